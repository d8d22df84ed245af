"""The position as plain data, what may be seen of it, and what always holds. No move is made here."""
