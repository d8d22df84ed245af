"""Damaged saves, and reports of the bot's own faults."""
