"""Finding cards and rules by whatever somebody types."""
