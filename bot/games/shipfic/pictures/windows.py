"""Which part of the grid a picture shows."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from engine.shipfic.state.cells import Cell, sides

READABLE = 6
"""The most cells across or down at which names can be read on a desktop."""
_LETTERS_READABLE = 8
_MOST_PICTURES = 4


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
        columns = max(
            self.columns, 5 if self.columns % 2 else 4, min(self.rows, READABLE), self.rows * 3 // 4
        )
        return self._replace(left=self.left - (columns - self.columns) // 2, columns=columns)

    @property
    def span(self) -> int:
        return max(self.columns, self.rows)


def _cuts(start: int, length: int) -> Iterator[tuple[int, int]]:
    """Equal stretches that overlap by a cell, so that every Ship is whole in one of them."""
    count = max(1, -(-(length - 1) // (READABLE - 1)))
    ends = [start + (length - 1) * cut // count for cut in range(count + 1)]
    return ((ends[cut], ends[cut + 1] - ends[cut] + 1) for cut in range(count))


def _name(place: int, count: int, three: tuple[str, str, str], noun: str) -> str:
    if count > len(three):
        return f"{noun} {place + 1}"
    return "" if count == 1 else three[place * 2 // (count - 1)]


def regions(cells: Collection[Cell]) -> dict[str, Window]:
    """Readable parts of a large grid, by name. A small grid has none."""
    whole = Window.round(cells)
    if whole.span <= READABLE:
        return {}
    across, down = list(_cuts(whole.left, whole.columns)), list(_cuts(whole.top, whole.rows))
    found = {}
    for row, (top, rows) in enumerate(down):
        for column, (left, columns) in enumerate(across):
            if inside := list(filter(Window(left, top, columns, rows).holds, cells)):
                high = _name(row, len(down), ("top", "middle", "bottom"), "row")
                wide = _name(column, len(across), ("left", "centre", "right"), "part")
                found[f"{high} {wide}".strip()] = Window.round(inside)
    return found


def zoom(ponies: Collection[Cell], places: Collection[tuple[Cell, ...]]) -> list[Window]:
    """The whole grid if its letters could be read, or else up to four close-ups that hold every place."""
    whole = Window.round([*ponies, *(cell for place in places for cell in place)])
    if whole.span <= _LETTERS_READABLE or not places:
        return [whole]

    def close_up(group: list[tuple[Cell, ...]]) -> Window:
        cells = [cell for place in group for cell in place]
        return Window.round([*cells, *(side for cell in cells for side in sides(cell) if side in ponies)])

    groups = [list(places)]
    while len(groups) < _MOST_PICTURES:
        widest = max(groups, key=lambda group: close_up(group).span)
        window = close_up(widest)
        if window.span <= _LETTERS_READABLE:
            break
        axis, middle = (0, window.left) if window.columns >= window.rows else (1, window.top)
        middle += window.span // 2
        groups.remove(widest)
        groups.append([place for place in widest if place[0][axis] < middle])
        groups.append([place for place in widest if place[0][axis] >= middle])
    return sorted(map(close_up, groups), key=lambda window: window.left + window.top)
