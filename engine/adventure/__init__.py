"""Adventures in Equestria with Collision Course: a cooperative deck-builder."""
