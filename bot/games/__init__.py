"""How each game looks in Discord. `kit` says what a game provides, and `registry` lists the games."""
