"""What organisers choose and check for a channel."""
