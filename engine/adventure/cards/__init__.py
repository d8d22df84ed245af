"""What cards are and can say. An ability is a verb in `verbs.py`, carried out by `rules/effects.py`."""
