"""Goals: measuring them, revealing them and winning them."""
