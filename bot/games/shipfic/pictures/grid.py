"""The grid. A cell is a strip, with its name and any Ship to the Pony above, over a tile.

Cells are encoded in halves. Each half of a tile has one Ship to draw, and a margin is half a cell wide.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from PIL import Image

from bot.games.shipfic.pictures.tiles import FAR, NEAR, Pony, Scale, tile, write_tall
from bot.games.shipfic.pictures.windows import Window
from bot.render import theme
from bot.render.badges import Pins, draw_pins
from bot.render.cache import cached, cached_wordless
from bot.render.lettering import Face, write
from bot.render.mosaic import Piece, mosaic, pieces
from bot.render.shapes import HEART, around, figure, inset, panel, paste_rounded
from bot.render.theme import MINT, MIST, PINK, RAISED, TABLE, WHITE, Colour, mix
from engine.shipfic.state.cells import Cell, Edge, Place, column_name, edge, place_name, row_name, sides

NEAR_UP_TO = 7
"""A wider grid has plainer tiles, whose larger words a phone can still read."""
_RULER = 48


class Ship(NamedTuple):
    lasting: bool = False
    """What it did to one of its Ponies still holds."""
    marked: bool = False


class Square(NamedTuple):
    """A Pony, and whatever is drawn over it."""

    pony: Pony
    marked: bool = False
    pins: Pins = ()
    dimmed: bool = False
    left: Ship | None = None
    right: Ship | None = None


class Blank(NamedTuple):
    """A cell with no Pony."""

    label: str = ""
    spot: bool = False
    """It is beside a Pony."""
    pins: Pins = ()


@dataclass(frozen=True, slots=True)
class Scene:
    ponies: Mapping[Cell, Pony]
    ships: Collection[Edge]
    marked: Collection[Place] = ()
    """The last move."""
    lasting: Collection[Edge] = ()
    pins: Mapping[Cell, Pins] = field(default_factory=dict)
    dimmed: Collection[Cell] = ()

    def ship(self, one: Cell, other: Cell) -> Ship | None:
        ends = edge(one, other)
        return Ship(ends in self.lasting, ends in self.marked) if ends in self.ships else None

    def square(self, cell: Cell) -> Square:
        _, left, right, _ = sides(cell)
        ships = self.ship(left, cell), self.ship(cell, right)
        return Square(
            self.ponies[cell], (cell,) in self.marked, self.pins.get(cell, ()), cell in self.dimmed, *ships
        )

    def blank(self, cell: Cell, otherwise: str = "") -> Blank:
        pins = self.pins.get(cell, ())
        spot = bool(pins) or not self.ponies.keys().isdisjoint(sides(cell))
        return Blank(place_name(cell) if spot else otherwise, spot, pins)


@cached_wordless
def _heart(ship: Ship, size: int) -> Image.Image:
    image, box = Image.new("RGBA", (size, size)), (0, 0, size, size)
    figure(image, HEART, box, WHITE if ship.marked else TABLE)
    figure(image, HEART, inset(box, 3 if ship.marked else 2), MINT if ship.lasting else PINK)
    if ship.lasting:
        write(image, "!", (0, 0, size, size * 9 // 10), size * 2 // 3, theme.INK, face=Face.TITLE)
    return image


def _bridge(ship: Ship) -> Colour:
    return mix(MINT if ship.lasting else PINK, WHITE, 0.55)


def draw_strip(name: str, ship: Ship | None, scale: Scale) -> Image.Image:
    image, middle = Image.new("RGB", (scale.width, scale.strip), TABLE), scale.width // 2
    if ship:
        image.paste(_bridge(ship), (middle - scale.heart // 2, 0, middle + scale.heart // 2, scale.strip))
        heart = _heart(ship, scale.strip if scale is NEAR else scale.heart)
        image.paste(heart, around((middle, scale.strip / 2), heart.width)[:2], heart)
    box = scale.gutter, 2, middle - scale.heart // 2 - 1, scale.strip + 2
    if name:
        write_tall(image, name, box, (28, 28), WHITE, Face.BOLD)
    return image


def draw_square(square: Square, scale: Scale) -> Image.Image:
    image = Image.new("RGB", (scale.width, scale.tile[1]), TABLE)
    box = scale.gutter, 0, scale.width - scale.gutter, image.height
    ships = [(ship, x) for ship, x in ((square.left, 0), (square.right, scale.width)) if ship]
    level, reach = scale.portrait - scale.heart // 8, scale.heart // 2
    for ship, x in ships:
        image.paste(_bridge(ship), (x - reach, level - reach, x + reach, level + reach))
    face = tile(square.pony, scale)
    if square.dimmed:
        face = Image.blend(face, Image.new("RGB", face.size, TABLE), 0.72)
    paste_rounded(image, face, box[:2], scale.radius)
    if square.marked:
        line = scale.gutter // 2 + 2
        panel(
            image,
            (box[0] - line + 2, 0, box[2] + line - 2, box[3]),
            None,
            scale.radius,
            outline=WHITE,
            line=line,
        )
    for ship, x in ships:
        heart = _heart(ship, scale.heart)
        image.paste(heart, around((x, level), heart.width)[:2], heart)
    # Numbers keep clear of the symbols, which Goals ask about. A plain tile has room there for only one.
    high = len(square.pins) if scale is NEAR else 1
    draw_pins(image, square.pins[:high], (scale.width / 2, scale.pin / 2 + 3), scale.pin, scale.pin * 3 // 2)
    draw_pins(image, square.pins[high:][-3:], (scale.width / 2, box[3] - 15), 30, scale.tile[0])
    return image


@cached_wordless
def _strip(name: str, ship: Ship | None, scale: Scale) -> tuple[Piece, ...]:
    return pieces(draw_strip(name, ship, scale), 2)


@cached
def _square(square: Square, scale: Scale) -> tuple[Piece, ...]:
    return pieces(draw_square(square, scale), 2)


@cached_wordless
def _blank(blank: Blank, size: tuple[int, int], scale: Scale) -> tuple[Piece, ...]:
    image, (across, down) = Image.new("RGB", size, TABLE), size
    whole = across == scale.width
    side = scale.gutter if whole else 0
    box = side, 0, across - side, down
    if blank.spot:
        panel(image, box, RAISED, scale.radius)
    pin, flat = min(scale.pin, down - 4), down == _RULER
    if len(blank.pins) > 1:  # The rulers and the neighbours still give its name.
        draw_pins(image, blank.pins, (across / 2, pin / 2 + 2), pin, across)
    elif blank.label:
        if blank.pins:
            draw_pins(image, blank.pins, (pin / 2 + 2 if flat else across / 2, pin / 2 + 2), pin, across)
            box = (pin + 4, 0, across, down) if flat else (side, pin, box[2], down)
        write_tall(image, blank.label, box, (40, 34), MIST if blank.spot else WHITE, Face.BOLD)
    return pieces(image, 2 if whole else 1)


def scale_for(window: Window) -> Scale:
    return NEAR if window.columns <= NEAR_UP_TO else FAR


def _rows(scene: Scene, window: Window) -> Iterator[list[Piece]]:
    """The margins name the spots round the grid, and where there is none, the row or the column."""
    scale, half = scale_for(window), scale_for(window).width // 2
    xs = range(window.left, window.left + window.columns)

    plain = _strip("", None, scale)
    empty = _blank(Blank(), (scale.width, scale.tile[1]), scale)

    def ruler(y: int) -> list[Piece]:
        corner = _blank(Blank(), (half, _RULER), scale)
        cells = (_blank(scene.blank((x, y), column_name(x)), (scale.width, _RULER), scale) for x in xs)
        return [*corner, *(part for cell in cells for part in cell), *corner]

    def strips(y: int) -> list[Piece]:
        row = [plain[0]]
        for x in xs:
            name = place_name((x, y)) if (x, y) in scene.ponies and scale is NEAR else ""
            ship = scene.ship((x, y - 1), (x, y))
            row += _strip(name, ship, scale) if name or ship else plain
        return [*row, row[0]]

    def margin(x: int, y: int) -> tuple[Piece, ...]:
        return _blank(scene.blank((x, y), row_name(y)), (half, scale.tile[1]), scale)

    yield ruler(window.top - 1)
    for y in range(window.top, window.top + window.rows):
        yield strips(y)
        row = [*margin(xs[0] - 1, y)]
        for x in xs:
            if (x, y) in scene.ponies:
                row += _square(scene.square((x, y)), scale)
            elif (blank := scene.blank((x, y))).spot:
                row += _blank(blank, (scale.width, scale.tile[1]), scale)
            else:
                row += empty
        yield [*row, *margin(xs[-1] + 1, y)]
    yield [*_blank(Blank(), (half, 16), scale)] * (2 * window.columns + 2)
    yield ruler(window.top + window.rows)


def grid_jpeg(scene: Scene) -> bytes:
    return mosaic(list(_rows(scene, Window.round(scene.ponies).padded())))


def draw_cell(square: Square, above: Ship | None) -> Image.Image:
    """One Pony with its Ships, for a picture that is not a mosaic."""
    image = Image.new("RGB", NEAR.cell)
    image.paste(draw_strip("", above, NEAR))
    image.paste(draw_square(square, NEAR), (0, NEAR.strip))
    return image
