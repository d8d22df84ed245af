"""`/card`: a member's own cards."""
