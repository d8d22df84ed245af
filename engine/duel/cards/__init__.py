"""What cards are and can say. A new ability starts in `verbs.py`, and is carried out in `rules/effects.py`."""
