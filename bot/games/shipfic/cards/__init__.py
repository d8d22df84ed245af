"""Shipfic's cards, as they are listed and looked up."""
