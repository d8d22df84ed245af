"""What cards are and can say. A power is a verb in `verbs.py`, carried out by `rules/effects.py`."""
