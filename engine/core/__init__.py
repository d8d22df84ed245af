"""What every game shares: prompts, events, chance, matches and simulation."""
