"""Slash commands and controls: check who is asking, change a table, reply."""
