"""Which line a story tells next: none twice in a game, and first those that the server has not heard."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from hashlib import blake2s

from engine.core.language import reader

Slot = tuple[int, str]
"""A turn, and a place in it that takes a line."""


@cache
def line_id(template: str) -> str:
    """It is stored, so that a line is known however the lists round it change. A reworded line is new."""
    return blake2s(template.encode(), digest_size=6).hexdigest()


def translated(lines: Collection[str]) -> list[str]:
    """Those that the reader's catalogue has, or else all of them."""
    return [line for line in lines if reader().catalogue.gettext(line) != line] or list(lines)


@dataclass(slots=True)
class Repertoire:
    seed: int
    told: Mapping[Slot, str] = field(default_factory=dict)
    """The ids of the lines that this game has told. They are told again in the same places."""
    heard: Mapping[str, int] = field(default_factory=dict)
    """By id, a number that is higher the more lately the server heard the line."""
    new: dict[Slot, str] = field(default_factory=dict)
    """Those chosen here. They must be stored before they are shown."""

    def line(self, slot: Slot, *pools: Sequence[str]) -> str | None:
        """A template, or None if the game has told them all. Of unheard lines, an earlier pool's go first."""
        pool_of = {line: number for number, pool in enumerate(pools) for line in pool}
        told = {**self.told, **self.new}
        if again := next((line for line in pool_of if line_id(line) == told.get(slot)), None):
            return again
        used = set(told.values())

        def rank(line: str) -> tuple[int, int, bytes]:
            shuffled = blake2s(f"{self.seed} {line}".encode()).digest()
            return self.heard.get(line_id(line), 0), pool_of[line], shuffled

        fresh = (each for each in translated(pool_of) if line_id(each) not in used)
        line = min(fresh, key=rank, default=None)
        if line:
            self.new[slot] = line_id(line)
        return line
