"""Moving cards among the grid, the decks, the discard piles and the hands."""
