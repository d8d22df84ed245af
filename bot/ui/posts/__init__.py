"""What the bot posts: a lobby, a table, its scenes and result, and the alerts that call a player."""
