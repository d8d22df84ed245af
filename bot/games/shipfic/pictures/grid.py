"""The grid. A cell is a tile and half of each gutter round it, so two cells each draw half of a Ship."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from PIL import Image

from bot.games.shipfic.pictures.tiles import RADIUS, TILE, Pony, tile
from bot.games.shipfic.pictures.windows import Window
from bot.render import theme
from bot.render.badges import badge
from bot.render.cache import cached
from bot.render.mosaic import Piece, mosaic, piece, stacked
from bot.render.shapes import HEART, SPARKLE, around, figure, inset, panel, paste_rounded
from bot.render.theme import GOLD, PINK, TABLE, WHITE, Point, mix
from engine.shipfic.state.cells import Cell, Edge

CELL = 224
_GUTTER = (CELL - TILE) // 2
_SIDES = (CELL // 2, 0), (0, CELL // 2), (CELL, CELL // 2), (CELL // 2, CELL)
"""Above, left, right and below."""
_TOP, _MIDDLE, _BOTTOM = (0, 64), (64, 160), (160, CELL)
"""Bands of a cell. What lies above it reaches into the first alone, and what lies below into the last."""
_FULL_SIZE_UP_TO = 9
"""A wider grid is drawn at half size: still readable when opened, and a quarter of the upload."""


class Join(NamedTuple):
    """What lies between two cells."""

    shipped: bool = False
    marked: bool = False
    letter: str = ""


class Square(NamedTuple):
    pony: Pony | None = None
    marked: bool = False
    letter: str = ""
    joins: tuple[Join | None, ...] = (None,) * 4


_EMPTY = Square()
_SHIP = Join(shipped=True)


@dataclass(frozen=True, slots=True)
class Scene:
    ponies: Mapping[Cell, Pony]
    ships: Collection[Edge]
    marked: Collection[tuple[Cell, ...]] = ()
    """Places, each one cell or the two ends of an edge: the last move, or the draft so far."""
    letters: Mapping[tuple[Cell, ...], str] = field(default_factory=dict)

    def squares(self, window: Window) -> Iterator[list[Square]]:
        joins: dict[tuple[Cell, ...], Join] = dict.fromkeys(self.ships, _SHIP)
        for place in (*self.marked, *self.letters):
            if len(place) == 2:
                joins[place] = Join(place in self.ships, place in self.marked, self.letters.get(place, ""))

        def square(x: int, y: int) -> Square:
            cell = x, y
            pony, marked, letter = (
                self.ponies.get(cell),
                (cell,) in self.marked,
                self.letters.get((cell,), ""),
            )
            if not (pony or marked or letter):
                return _EMPTY
            edges = ((x, y - 1), cell), ((x - 1, y), cell), (cell, (x + 1, y)), (cell, (x, y + 1))
            return Square(pony, marked, letter, tuple(map(joins.get, edges)))

        for y in range(window.top, window.top + window.rows):
            yield [square(x, y) for x in range(window.left, window.left + window.columns)]


@cached
def _heart(marked: bool) -> Image.Image:
    size = 60 if marked else 52
    image = Image.new("RGBA", (size, size))
    for by, colour in ((0, WHITE if marked else TABLE), (5 if marked else 3, PINK)):
        figure(image, HEART, inset((0, 0, size, size), by), colour)
    return image


@cached
def _letter(letter: str, size: int) -> Image.Image:
    image = Image.new("RGBA", (size, size), (*theme.INK, 0))
    badge(image, letter, (size / 2, size / 2), size)
    return image


def _lay(image: Image.Image, mark: Image.Image, centre: Point) -> None:
    image.paste(mark, around(centre, mark.width)[:2], mark)


def _bridge(image: Image.Image, x: int, y: int) -> None:
    across, down = (36, _GUTTER + 2) if x == CELL // 2 else (_GUTTER + 2, 36)
    image.paste(mix(PINK, WHITE, 0.62), (x - across, y - down, x + across, y + down))


def draw_square(square: Square, band: tuple[int, int] = (0, CELL)) -> Image.Image:
    top, bottom = band
    image = Image.new("RGB", (CELL, bottom - top), TABLE)
    middle = CELL / 2, CELL / 2 - top
    box = around(middle, TILE)
    joins = [(join, x, y - top) for join, (x, y) in zip(square.joins, _SIDES, strict=True) if join]
    for join, x, y in joins:
        if join.shipped:
            _bridge(image, x, y)
    if square.letter or square.marked:
        ring = GOLD if square.letter else WHITE
        if square.pony:
            panel(image, inset(box, -9), ring, RADIUS + 9)
            panel(image, inset(box, -2), TABLE, RADIUS + 2)
        else:
            panel(image, inset(box, 8), theme.RAISED, RADIUS, outline=mix(ring, TABLE, 0.35))
    if square.pony:
        paste_rounded(image, tile(square.pony), box[:2], RADIUS)
    elif not square.letter:
        figure(image, SPARKLE, around(middle, 28), theme.RAISED)
    for join, x, y in joins:
        if join.letter:
            # Between two rows it sits low, over a mane rather than over keywords.
            _lay(image, _letter(join.letter, 84), (x, y + 20 * (x == CELL // 2)))
        else:
            _lay(image, _heart(join.marked), (x, y + 1))
    if square.letter:
        centre, size = ((CELL / 2, 62 - top), 92) if square.pony else (middle, 124)
        _lay(image, _letter(square.letter, size), centre)
    return image


@cached
def _band(square: Square, band: tuple[int, int], shrink: int) -> Piece:
    image = draw_square(square, band)
    return piece(image.reduce(shrink) if shrink > 1 else image)


def _piece(square: Square, shrink: int) -> Piece:
    """Bands are kept apart, or every Pony would fill the cache with sixteen patterns of Ships."""
    pony, marked, letter, (above, left, right, below) = square
    ringed = "A" if pony and letter else letter  # A Pony's letter does not reach its last band.
    return stacked(
        _band(Square(pony, marked, letter, (above, None, None, None)), _TOP, shrink),
        _band(Square(pony, marked, letter, (None, left, right, None)), _MIDDLE, shrink),
        _band(Square(pony, marked, ringed, (None, None, None, below)), _BOTTOM, shrink),
    )


def grid_jpeg(scene: Scene, window: Window) -> bytes:
    window = window.padded()
    shrink = 1 if window.span <= _FULL_SIZE_UP_TO else 2
    empty = _piece(_EMPTY, shrink)
    rows = scene.squares(window)
    return mosaic([[empty if square is _EMPTY else _piece(square, shrink) for square in row] for row in rows])
