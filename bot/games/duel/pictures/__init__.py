"""The duel's pictures, drawn from shapes. No printed art is used."""
