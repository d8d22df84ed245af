"""Tables, prompts and menus as Discord messages, for any game. Nothing here waits or changes anything."""
