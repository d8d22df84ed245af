"""Finding, opening and setting up a table."""
