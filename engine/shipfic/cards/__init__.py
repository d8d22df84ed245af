"""What cards are and can say. A power is a verb in `verbs/`, carried out by `rules/effects.py`."""
