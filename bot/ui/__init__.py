"""Tables as Discord messages. `panels/` are private, `posts/` are not, and `presenter/` sends them."""
