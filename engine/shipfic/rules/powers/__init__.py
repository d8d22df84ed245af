"""What each verb does, by topic. `rules/effects.py` names the function for each."""
