"""What belongs to one person, at every table."""
