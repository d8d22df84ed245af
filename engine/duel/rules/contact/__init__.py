"""The contact phase: characters meet or advance line by line, and scenes boost them."""
