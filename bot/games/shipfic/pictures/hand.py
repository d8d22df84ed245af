"""A hand on a tray: its Ponies as tiles, and its Ships stacked beside them, or else beneath."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageOps

from bot.games.shipfic.art.gallery import Scan
from bot.games.shipfic.pictures.card_faces import COLOURS
from bot.games.shipfic.pictures.grid import filler
from bot.games.shipfic.pictures.tiles import (
    CELL,
    GUTTER,
    RADIUS,
    STRIP,
    TILE,
    UNIT,
    Pony,
    cut,
    tile,
    write_tall,
)
from bot.render import theme
from bot.render.cache import cached
from bot.render.lettering import Face
from bot.render.mosaic import BLOCK, Piece, stacked
from bot.render.shapes import HEART, around, figure, panel, paste_rounded
from bot.render.theme import INK, PAPER, WHITE, mix
from engine.core.text import Text, Words
from engine.shipfic.cards.card import CardType

TRAY = theme.LINE
_SHIP, _STACK = 48, 3
"""A Ship's height, and how many are as tall as a Pony."""
_NARROW, _WIDE = 4, 8
"""The pieces across a Ship."""


class HeldShip(NamedTuple):
    title: str
    type: CardType
    power: Words
    scan: Scan | None
    borrowed: bool


class Hand(NamedTuple):
    ponies: list[tuple[Pony, bool]]
    """Each with whether it is held for this turn only."""
    ships: list[HeldShip]


@cached
def _pony(pony: Pony) -> tuple[Piece, ...]:
    image = Image.new("RGB", (CELL, TILE[1]), TRAY)
    paste_rounded(image, tile(pony), (GUTTER, 0), RADIUS)
    return cut(image)


@cached
def _label(*, first: bool, borrowed: bool) -> tuple[Piece, ...]:
    image, box = Image.new("RGB", (CELL, STRIP), TRAY), (GUTTER, 2, CELL - GUTTER, STRIP - 1)
    if borrowed:
        panel(image, box, theme.ORANGE, 8)
        write_tall(image, Text("This turn only"), box, (24, 23), INK, Face.BOLD)
    elif first:
        write_tall(image, Text("Your hand"), box, (27, 26), WHITE, Face.TITLE)
    return cut(image)


@cached
def _ship(ship: HeldShip, count: int) -> tuple[Piece, ...]:
    across, down = size = count * UNIT - 6, _SHIP - 3
    colour = theme.ORANGE if ship.borrowed else mix(COLOURS[ship.type], INK, 0.12)
    face, ink = Image.new("RGB", size, colour), theme.ink_on(colour)
    if art := ship.scan and ship.scan.illustration():
        face = Image.blend(ImageOps.fit(art, size), face, 0.72)
    if not ship.power:
        figure(face, HEART, around((17, down / 2), 22), mix(colour, WHITE, 0.7))
        write_tall(face, ship.title, (31, 0, across - 5, down), (28, 26), ink, Face.BOLD)
    elif count < _WIDE - 1:
        face.paste(PAPER, (0, 25, across, down))
        write_tall(face, ship.title, (5, 0, across - 5, 25), (25, 24), ink, Face.BOLD)
        write_tall(face, ship.power, (5, 24, across - 5, down), (21, 20), INK, Face.BOLD)
    else:
        split = across * 3 // 5
        face.paste(PAPER, (split, 0, across, down))
        write_tall(face, ship.title, (6, 0, split - 4, down), (28, 26), ink, Face.BOLD)
        write_tall(face, ship.power, (split + 4, 0, across - 4, down), (26, 24), INK, Face.BOLD)
    image = Image.new("RGB", (count * UNIT, _SHIP), TRAY)
    paste_rounded(image, face, (2, 2), RADIUS)
    return cut(image)


def _filled(row: Sequence[Piece], units: int, height: int) -> list[Piece]:
    return [*row, *[filler(height, TRAY)] * (units - len(row))]


def _ship_rows(ships: Sequence[HeldShip], across: int, units: int) -> list[list[Piece]]:
    count = min(_WIDE, units // across)
    rows = (ships[first : first + across] for first in range(0, len(ships), across))
    return [_filled([part for ship in row for part in _ship(ship, count)], units, _SHIP) for row in rows]


def hand_rows(hand: Hand, units: int) -> list[list[Piece]]:
    bands: list[list[Piece]] = []
    for at, (pony, borrowed) in enumerate(hand.ponies):
        if at % (units // 3) == 0:
            bands.append([])
        bands[-1] += map(stacked, zip(_label(first=not at, borrowed=borrowed), _pony(pony), strict=True))
    beneath: list[list[Piece]] = []
    room, stacks = units - len(bands[-1]) if bands else 0, -(-len(hand.ships) // _STACK)
    if stacks and stacks * _NARROW <= room:
        rows = _ship_rows(hand.ships, stacks, room)
        bands[-1] += map(stacked, zip(*[_filled([], room, _SHIP)] * (_STACK - len(rows)), *rows, strict=True))
    elif stacks:
        beneath = _ship_rows(hand.ships, min(len(hand.ships), units // _NARROW), units)
    rows = [*(_filled(band, units, CELL) for band in bands), *beneath]
    return [*rows, _filled([], units, BLOCK)] if rows else []
