"""Fans' packs, from a server or from the operator."""
