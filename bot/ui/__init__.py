"""Tables as Discord messages and components. `presenter/` posts them."""
