"""From a new table to a dealt game."""
