"""The rules of every game. No Discord, pictures, database, clock or global randomness."""
