"""Which part of the grid a picture shows."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from engine.core.text import Text, Words
from engine.shipfic.state.cells import Cell, place_name

_CLOSE_UP = 3
"""The cells across and down that a close-up holds."""
_MOST_REGIONS = 20
_MOST_PADDED = 16
"""Columns. Padding a tower of Ponies to a square would take hundreds of megapixels."""


class Window(NamedTuple):
    left: int
    top: int
    columns: int
    rows: int

    @classmethod
    def round(cls, cells: Iterable[Cell]) -> "Window":
        xs, ys = zip(*cells, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.left < self.columns and 0 <= cell[1] - self.top < self.rows

    def padded(self) -> "Window":
        """Never so narrow that a few tiles fill the screen, or so tall that a phone must scroll."""
        squarish = min(self.rows * 7 // 8, _MOST_PADDED)
        columns = max(self.columns, 5 if self.columns % 2 else 4, min(self.rows, 7), squarish)
        return self._replace(left=self.left - (columns - self.columns) // 2, columns=columns)

    @property
    def _corners(self) -> tuple[str, str]:
        return place_name((self.left, self.top)), place_name(
            (self.left + self.columns - 1, self.top + self.rows - 1)
        )

    @property
    def id(self) -> str:
        return " to ".join(dict.fromkeys(self._corners))

    @property
    def name(self) -> Words:
        first, last = self._corners
        return first if first == last else Text("{corner} to {opposite}", corner=first, opposite=last)


def _cuts(start: int, length: int, most: int) -> list[tuple[int, int]]:
    """Equal stretches that overlap by a cell, so that every Ship is whole in one of them."""
    count = max(1, -(-(length - 1) // (most - 1)))
    ends = [start + (length - 1) * cut // count for cut in range(count + 1)]
    return [(ends[cut], ends[cut + 1] - ends[cut] + 1) for cut in range(count)]


def regions(cells: Collection[Cell], most: int = _CLOSE_UP) -> list[Window]:
    """Parts that hold every Pony and every Ship between them. A sprawling grid has larger parts."""
    whole = Window.round(cells)
    parts = [
        frozenset(filter(Window(left, top, columns, rows).holds, cells))
        for top, rows in _cuts(whole.top, whole.rows, most)
        for left, columns in _cuts(whole.left, whole.columns, most)
    ]
    kept = [part for part in dict.fromkeys(parts) if part and not any(part < other for other in parts)]
    return list(map(Window.round, kept)) if len(kept) <= _MOST_REGIONS else regions(cells, most + 1)
