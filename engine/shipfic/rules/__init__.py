"""Turns, menus and effects: all that asks a question, makes a move or logs an event."""
