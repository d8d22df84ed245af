"""Card data: a folder per game, a TOML file per pack."""
