"""The steps from each version of the database to the next, in the order of their numbers."""
