"""Computer players and hints. They see a game only through `Match.sample`."""
