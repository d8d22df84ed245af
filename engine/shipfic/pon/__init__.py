"""Packs in the publisher's `cards.pon` format, compiled into cards that the engine enforces."""
