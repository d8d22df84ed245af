"""Revealing Goals and winning them."""
