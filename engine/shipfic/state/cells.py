"""Places on the grid. x grows rightward and y downward, from the Start card's first cell."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from string import ascii_uppercase

from engine.core.text import Text
from engine.shipfic.cards.areas import Area

Cell = tuple[int, int]
Edge = tuple[Cell, Cell]
Links = Mapping[Cell, Sequence[Cell]]
Place = tuple[Cell, ...]
"""One cell, or the two ends of an edge."""
ORIGIN: Cell = (0, 0)
_COLUMNS = (*ascii_uppercase, *(one + other for one in ascii_uppercase for other in ascii_uppercase))
_FIRST_COLUMN, _FIRST_ROW = _COLUMNS.index("M"), 20
"""The origin is M20, which leaves room to grow on every side."""


@lru_cache(4096)
def read_cell(text: str) -> Cell:
    x, y = text.split(",")
    return int(x), int(y)


@lru_cache(4096)
def place(*cells: Cell) -> str:
    """ "x,y" for a cell, and "x,y x,y" for the edge between two."""
    return " ".join(f"{x},{y}" for x, y in cells)


def read_place(text: str) -> Place:
    return tuple(sorted(map(read_cell, text.split())))


def column_name(x: int) -> str:
    """AA follows Z, and ZZ comes before A."""
    return _COLUMNS[(_FIRST_COLUMN + x) % len(_COLUMNS)]


def row_name(y: int) -> str:
    return str(_FIRST_ROW + y)


@lru_cache(4096)
def place_name(*cells: Cell) -> str:
    """What players call it: "M20" for a cell, and "M20-N20" for an edge."""
    return "-".join(column_name(x) + row_name(y) for x, y in sorted(cells))


def read_edge(text: str) -> Edge:
    one, other = text.split()
    return edge(read_cell(one), read_cell(other))


def edge(one: Cell, other: Cell) -> Edge:
    return (one, other) if one < other else (other, one)


@lru_cache(4096)
def sides(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    x, y = cell
    return (x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)


def beside(cell: Cell, of: Cell, title: str) -> Text:
    """Where a cell lies from its neighbour, who has this title."""
    if cell[0] == of[0]:
        return Text("above {pony}", pony=title) if cell < of else Text("below {pony}", pony=title)
    return Text("left of {pony}", pony=title) if cell < of else Text("right of {pony}", pony=title)


def lies_in(area: Area, cell: Cell, seen_from: Cell) -> bool:
    x, y = cell[0] - seen_from[0], cell[1] - seen_from[1]
    if bool(x) == bool(y):
        return False
    side, near = ("left" if x < 0 else "right") if x else ("above" if y < 0 else "below"), abs(x + y) == 1
    line, pair = ("row", "left-right") if x else ("column", "above-below")
    return area in (f"all-{side}", line, "cross") or (near and area in (side, pair, "adjacent"))


def reading_order(cell: Cell) -> tuple[int, int]:
    return cell[1], cell[0]


def reach(links: Links, roots: Iterable[Cell], within: "Mapping[Cell, object] | set[Cell]") -> list[Cell]:
    """The cells joined to the roots through cells that are all `within`."""
    found = [root for root in roots if root in within]
    seen = set(found)
    for cell in found:
        for partner in links[cell]:
            if partner not in seen and partner in within:
                seen.add(partner)
                found.append(partner)
    return found


def chains(links: Links, within: "Mapping[Cell, object] | set[Cell]") -> list[list[Cell]]:
    found: list[list[Cell]] = []
    seen: set[Cell] = set()
    for cell in within:
        if cell not in seen:
            found.append(reach(links, (cell,), within))
            seen.update(found[-1])
    return found
