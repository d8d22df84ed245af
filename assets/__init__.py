"""Ponytable's own theme files."""
