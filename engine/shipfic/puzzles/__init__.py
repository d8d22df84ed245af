"""Positions in which one turn must score so many points, and how they are found."""
