"""What a host chooses before the deal."""
