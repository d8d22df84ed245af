"""Who sits at a table, who may do what, and what is kept of them."""
