"""What players and onlookers are shown during a game."""
