"""What the team is up against: Hurdles, the Final Challenge, Chaos and Clouds."""
