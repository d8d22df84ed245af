"""What cards are and can say. An ability is made of the verbs in `verbs.py`, which `rules/effects` runs."""
