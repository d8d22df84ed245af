"""Reading Goals: how near each is to being met, what it is worth, and whether it ever can be."""
