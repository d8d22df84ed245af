"""Carrying out abilities. `resolve` holds the order of things, and the rest the verbs, by what they touch."""
