"""Cards that cannot be enforced, which the players carry out and judge for themselves."""
