"""The grid. A cell is a strip over a tile, so that names and news cover no part of a Pony.

The margins are only as wide as the names of the empty spots, or of the Ponies that the window leaves out.
"""

from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.games.shipfic.pictures.tiles import (
    CELL,
    GUTTER,
    RADIUS,
    STRIP,
    TILE,
    UNIT,
    Pony,
    cut,
    ground,
    naming,
    tile,
    write_tall,
)
from bot.games.shipfic.pictures.windows import Window
from bot.render import theme
from bot.render.badges import Pins, seat_colour
from bot.render.cache import cached, cached_wordless
from bot.render.lettering import Face, write
from bot.render.mosaic import Piece
from bot.render.shapes import HEART, around, figure, inset, panel, paste_rounded
from bot.render.theme import MINT, MIST, PINK, RAISED, TABLE, WHITE, Box, Colour, mix
from engine.shipfic.state.cells import Cell, Edge, Place, edge, place_name, sides

_HEART, _LEVEL = 28, 62
"""A Ship between neighbours in a row is this far down, where it covers least."""
_SPOT = mix(TABLE, RAISED, 0.7)
_plain = lru_cache(256)
"""For the small pieces, which are looked up so often that the shared cache's lock and keys would show."""
_ARROWS = {-1: "M50 10 L100 90 0 90", 1: "M0 10 L100 10 50 90"}


class Ship(NamedTuple):
    lasting: bool = False
    """What it did to one of its Ponies still holds."""
    marked: bool = False


class Square(NamedTuple):
    """A Pony, and whatever is drawn round it."""

    pony: Pony
    frame: Colour | None = None
    dimmed: bool = False
    left: Ship | None = None
    right: Ship | None = None


@dataclass(frozen=True, slots=True)
class Scene:
    ponies: Mapping[Cell, Pony]
    ships: Collection[Edge]
    marked: Collection[Place] = ()
    """The last move."""
    lasting: Collection[Edge] = ()
    pins: Mapping[Cell, Pins] = field(default_factory=dict)
    dimmed: Collection[Cell] = ()
    latest: int | None = None
    """The seat of the latest news. Only its Ponies are framed, or a full round would frame them all."""

    @property
    def key(self) -> Hashable:
        """Equal only for scenes that are drawn alike."""
        parts = self.ponies.items(), self.ships, self.marked, self.lasting, self.pins.items(), self.dimmed
        return *map(tuple, parts), self.latest

    def ship(self, one: Cell, other: Cell) -> Ship | None:
        ends = edge(one, other)
        return Ship(ends in self.lasting, ends in self.marked) if ends in self.ships else None

    def square(self, cell: Cell) -> Square:
        _, left, right, _ = sides(cell)
        frame = WHITE if (cell,) in self.marked else None
        if cell in self.pins and self.pins[cell][-1].seat == self.latest:
            frame = _pin_colour(self.latest)
        return Square(
            self.ponies[cell], frame, cell in self.dimmed, self.ship(left, cell), self.ship(cell, right)
        )

    def spot(self, cell: Cell) -> str:
        """The name of an empty cell, if a Pony could go there or news points to it."""
        near = cell in self.pins or not self.ponies.keys().isdisjoint(sides(cell))
        return place_name(cell) if near else ""


def _pin_colour(seat: int | None) -> Colour:
    return MIST if seat is None else seat_colour(seat)


@cached_wordless
def _heart(ship: Ship, size: int) -> Image.Image:
    image, box = Image.new("RGBA", (size, size)), (0, 0, size, size)
    figure(image, HEART, box, WHITE if ship.marked else TABLE)
    figure(image, HEART, inset(box, 3 if ship.marked else 2), MINT if ship.lasting else PINK)
    if ship.lasting:
        write(image, "!", (0, 0, size, size * 9 // 10), size * 2 // 3, theme.INK, face=Face.TITLE)
    return image


def _draw_ship(image: Image.Image, ship: Ship, centre: tuple[int, int], size: int) -> None:
    heart = _heart(ship, size)
    image.paste(heart, around(centre, size)[:2], heart)


def _bridge(ship: Ship) -> Colour:
    return mix(MINT if ship.lasting else PINK, WHITE, 0.55)


def _draw_link(ship: Ship | None) -> Image.Image:
    image = Image.new("RGB", (UNIT, STRIP), TABLE)
    if ship:
        image.paste(_bridge(ship), (UNIT // 2 - 7, 0, UNIT // 2 + 7, STRIP))
        _draw_ship(image, ship, (UNIT // 2, STRIP // 2), STRIP)
    return image


def _draw_pins(image: Image.Image, pins: Pins, box: Box) -> None:
    """Square, so that a number is not taken for one of a card's round symbols."""
    left, top, right, bottom = box
    each = min(36, (right - left) // max(1, len(pins)))
    for at, pin in enumerate(reversed(pins)):
        fill, place = _pin_colour(pin.seat), (right - (at + 1) * each + 1, top, right - at * each, bottom)
        panel(image, place, fill, 6)
        write_tall(image, str(pin.number), place, (30, 28), theme.ink_on(fill), Face.BOLD)


def draw_square(square: Square) -> Image.Image:
    image = Image.new("RGB", (CELL, TILE[1]), TABLE)
    ships = [(ship, x) for ship, x in ((square.left, 0), (square.right, CELL)) if ship]
    face = tile(square.pony)
    if square.dimmed:
        face = Image.blend(face, Image.new("RGB", face.size, TABLE), 0.72)
    if square.frame:  # The tile shrinks, so that its frame covers nothing.
        panel(image, (0, 0, *image.size), square.frame, RADIUS + 4)
        face = face.resize((TILE[0] - 4, TILE[1] - 10), Image.Resampling.BICUBIC)
    paste_rounded(image, face, ((CELL - face.width) // 2, (TILE[1] - face.height) // 2), RADIUS)
    for ship, x in ships:
        _draw_ship(image, ship, (x, _LEVEL), _HEART)
    return image


@cached
def _square(square: Square) -> tuple[Piece, ...]:
    return cut(draw_square(square))


@_plain
def filler(height: int, colour: Colour = TABLE) -> Piece:
    return cut(Image.new("RGB", (UNIT, height), colour))[0]


@_plain
def _link(ship: Ship) -> Piece:
    return cut(_draw_link(ship))[0]


@_plain
def _name(name: str) -> Piece:
    image = Image.new("RGB", (UNIT, STRIP), TABLE)
    write_tall(image, name, (2, 3, UNIT, STRIP + 3), (27, 27), WHITE, Face.BOLD)
    return cut(image)[0]


@cached_wordless
def _news(pins: Pins) -> Piece:
    image = Image.new("RGB", (UNIT, STRIP), TABLE)
    _draw_pins(image, pins, (0, 2, UNIT - 2, STRIP))
    return cut(image)[0]


@_plain
def _empty(name: str, size: tuple[int, int]) -> tuple[Piece, ...]:
    image, (across, down) = Image.new("RGB", size, TABLE), size
    if name:
        side = GUTTER if across == CELL else 1
        box = side, 3 * (down == STRIP), across - side, down
        panel(image, box, _SPOT, RADIUS)
        write_tall(image, name, box, (30, 26), MIST, Face.BOLD)
    return cut(image)


@cached
def _beyond(pony: Pony, toward: int, ship: Ship | None, *, sideways: bool) -> tuple[Piece, ...]:
    """The edge of a Pony that the window leaves out, with its name and an arrow."""
    across, down = (TILE[1], UNIT - GUTTER) if sideways else (TILE[0], STRIP - 3)
    fill = ground(pony)
    ink, tab = theme.ink_on(fill), Image.new("RGB", (across, down), fill)
    figure(tab, _ARROWS[toward], around((14, down / 2), 18), ink)
    end = across - 4 - _HEART * bool(ship and not sideways)
    write_tall(tab, naming(pony)[0], (26, 0, end, down), (26, 24), ink, Face.BOLD)
    image = Image.new("RGB", (UNIT, across) if sideways else (CELL, STRIP), TABLE)
    if sideways:
        paste_rounded(image, tab.rotate(90, expand=True), (GUTTER * (toward > 0), 0), RADIUS)
    else:
        paste_rounded(image, tab, (GUTTER, 3), RADIUS)
    if ship:
        beside = (UNIT * (toward < 0), _LEVEL)
        _draw_ship(image, ship, beside if sideways else (CELL - 22, STRIP // 2 + 2), _HEART)
    return cut(image)


def grid_rows(scene: Scene, window: Window) -> list[list[Piece]]:
    """Three pieces for each of the window's columns, and one for each margin."""
    xs, ponies = range(window.left, window.left + window.columns), scene.ponies
    plain, bottom = filler(STRIP), window.top + window.rows

    def news(cell: Cell, *, earlier: bool = False) -> Piece:
        if cell not in scene.pins:
            return plain
        return _news(scene.pins[cell][-4:-2] if earlier else scene.pins[cell][-2:])

    def end(y: int, toward: int) -> list[Piece]:
        row = [plain]
        for x in xs:
            if (x, y) in ponies:
                ship = scene.ship((x, y - 1), (x, y)) if toward > 0 else None
                row += _beyond(ponies[x, y], toward, ship, sideways=False)
            elif (x, y) in scene.pins:
                row += news((x, y), earlier=True), _name(place_name((x, y))), news((x, y))
            else:
                row += _empty(scene.spot((x, y)), (CELL, STRIP))
        return [*row, plain]

    def side(x: int, y: int, toward: int) -> tuple[Piece, ...]:
        if (x, y) in ponies:
            return _beyond(ponies[x, y], toward, scene.ship((x - toward, y), (x, y)), sideways=True)
        return _empty(scene.spot((x, y)), (UNIT, TILE[1]))

    rows = [end(window.top - 1, -1)]
    for y in range(window.top, bottom):
        strip, row = [news((xs[0] - 1, y))], [*side(xs[0] - 1, y, -1)]
        for x in xs:
            cell = x, y
            if cell in ponies:
                ship = scene.ship((x, y - 1), cell)
                strip += _name(place_name(cell)), _link(ship) if ship else plain, news(cell)
                row += _square(scene.square(cell))
            else:
                strip += plain, news(cell, earlier=True), news(cell)
                row += _empty(scene.spot(cell), (CELL, TILE[1]))
        rows += [*strip, news((xs[-1] + 1, y))], [*row, *side(xs[-1] + 1, y, 1)]
    return [*rows, end(bottom, 1)]


def draw_cell(square: Square, above: Ship | None) -> Image.Image:
    """One Pony with its Ships, for a picture that is not a mosaic."""
    image = Image.new("RGB", (CELL, CELL), TABLE)
    image.paste(_draw_link(above), (UNIT, 0))
    image.paste(draw_square(square), (0, STRIP))
    return image
