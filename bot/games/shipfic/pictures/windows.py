"""Which part of the grid a picture shows."""

from collections.abc import Collection, Iterable, Sequence
from itertools import product
from typing import NamedTuple

from engine.core.text import Text, Words
from engine.shipfic.state.cells import Cell, place_name

_CLOSE_UP = 3
"""The cells across and down that a close-up holds."""
_MOST_REGIONS = 20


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

    def shows(self, cell: Cell, whole: "Window") -> bool:
        """As `holds`, but the margin shows a spot just outside the whole grid."""
        x = min(max(cell[0], whole.left), whole.left + whole.columns - 1)
        return self.holds((x, min(max(cell[1], whole.top), whole.top + whole.rows - 1)))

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


def part(cells: Collection[Cell], columns: int, rows: int, wishes: Sequence[Collection[Cell]]) -> Window:
    """The window of at most this size that holds most of the first wish, then of the next, then of `cells`.

    A wish may lie just outside the grid, where the margin shows it.
    """
    whole = Window.round(cells)
    columns, rows = min(columns, whole.columns), min(rows, whole.rows)
    scores = {
        (left, top): [0] * (len(wishes) + 1)
        for top in range(whole.top, whole.top + whole.rows - rows + 1)
        for left in range(whole.left, whole.left + whole.columns - columns + 1)
    }
    last_left, last_top = max(scores)
    for rank, wish in enumerate((*wishes, cells)):
        for x, y in wish:
            lefts = range(
                min(max(x - columns + 1, whole.left), last_left), max(min(x, last_left), whole.left) + 1
            )
            tops = range(min(max(y - rows + 1, whole.top), last_top), max(min(y, last_top), whole.top) + 1)
            for corner in product(lefts, tops):
                scores[corner][rank] += 1
    return Window(*max(scores, key=scores.__getitem__), columns, rows)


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
    kept = [each for each in dict.fromkeys(parts) if each and not any(each < other for other in parts)]
    return list(map(Window.round, kept)) if len(kept) <= _MOST_REGIONS else regions(cells, most + 1)
