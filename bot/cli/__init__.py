"""The `ponytable` command."""
