"""What an undo can take back. Each is a sort of the "undo" event."""

from enum import StrEnum


class Undone(StrEnum):
    PLAY = "play"
    ENDING = "ending"
    """The ending of the turn."""
    CHOICE = "choice"
    """Anything else, which leaves every card that was played where it is."""
