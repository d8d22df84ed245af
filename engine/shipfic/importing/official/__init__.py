"""Knowing the publisher's cards, and translations of them."""
