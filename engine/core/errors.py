"""Refusals. Each message is written for a player, and nothing has changed when one is raised."""

from engine.core.text import Words


class Refusal(Exception):
    """Something that the rules do not allow."""

    def __init__(self, words: Words) -> None:
        super().__init__(words)

    @property
    def words(self) -> Words:
        words: Words = self.args[0]
        return words


class IllegalAnswer(Refusal):
    """An answer from the wrong seat, or one that was not offered."""


class BadSetup(Refusal):
    """Lobby choices that cannot make a game."""


class BadSave(Refusal):
    """A save that is damaged, or that a newer version wrote."""


class NewerSave(BadSave):
    """A sound save that this version is too old to read. It must be left as it is."""


class BrokenInvariant(Exception):
    """A position that the rules should never have reached: always a bug."""


def require(holds: bool, fault: str) -> None:
    if not holds:
        raise BrokenInvariant(fault)


class Unforeseeable(Exception):
    """Stops a glimpse where the rules reach for a hidden card or for chance."""
