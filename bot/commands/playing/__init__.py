"""Commands and controls for a game that has begun."""
