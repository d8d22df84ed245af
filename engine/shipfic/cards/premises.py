"""What each official Ship is about. It is kept apart from the cards, which games store."""

import tomllib
from functools import cache
from typing import NamedTuple

from engine.core.packs import built_in


class Premise(NamedTuple):
    motif: str
    """Two emoji: the subject, and a detail."""
    line: str
    """A template, with the slots {a} and {b}."""


@cache
def premises() -> dict[str, Premise]:
    """By card id."""
    packs = tomllib.loads(built_in("shipfic", "premises"))
    return {f"{pack}/{name}": Premise(*each) for pack, ships in packs.items() for name, each in ships.items()}
