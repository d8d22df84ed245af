"""What an undo can take back, as the log says it."""

from enum import StrEnum


class Undone(StrEnum):
    PLAY = "their last play"
    ENDING = "the ending of their turn"
    CHOICE = "their last choice"
    """Anything else, which leaves every card that was played where it is."""
