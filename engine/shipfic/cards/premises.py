"""What each official Ship is about. It is kept apart from the cards, which games store."""

import tomllib
from functools import cache
from typing import NamedTuple

from engine.core.packs import built_in


class Premise(NamedTuple):
    motif: str
    """Two emoji: the subject, and a detail."""
    lines: tuple[str, ...]
    """Templates, with the slots {a} and {b}."""

    @property
    def line(self) -> str:
        """The one on the card."""
        return self.lines[0]


@cache
def premises() -> dict[str, Premise]:
    """By card id."""
    packs = tomllib.loads(built_in("shipfic", "premises"))
    return {
        f"{pack}/{name}": Premise(motif, tuple(lines))
        for pack, ships in packs.items()
        for name, (motif, *lines) in ships.items()
    }
