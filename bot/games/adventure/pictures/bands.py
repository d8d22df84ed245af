"""Strips of one width. Each is drawn and encoded once, so a click redraws only the strips that it changed."""

from typing import NamedTuple, Protocol

from PIL import Image

from bot.games.adventure.pictures import icons, tiles
from bot.games.adventure.pictures.art import likeness
from bot.games.adventure.pictures.tiles import TALL, WIDE
from bot.render import theme
from bot.render.badges import Pins, draw_pins, pill
from bot.render.cache import cached
from bot.render.lettering import Face, width, write
from bot.render.mosaic import Piece, piece
from bot.render.shapes import SPARKLE, around, disc, figure, gradient, panel, paste_rounded
from bot.render.theme import MIST, RAISED, TABLE, WHITE
from engine.adventure.cards.currencies import COLOURS, FLEETING, Colour, Currency
from engine.adventure.cards.library import CardSet
from engine.core.text import Text, Words

WIDTH, GAP = 1104, 16
_KEY: dict[Currency, Text] = {
    "help": Text("Help"),
    "info": Text("Info"),
    "move": Text("Move"),
    "energon": Text("Energon"),
    "cube": Text("Sugar Cube"),
    "token": Text("Resource token"),
    "dinobot": Text("Dinobot"),
}


class Tile(Protocol):
    """All that one tile shows. It must be hashable."""

    def draw(self) -> Image.Image: ...


class Space(NamedTuple):
    size: tuple[int, int]
    text: Words = ""

    def draw(self) -> Image.Image:
        image = Image.new("RGB", self.size, RAISED)
        write(image, self.text, (20, 0, image.width - 20, image.height), 34, MIST, face=Face.TITLE)
        return image


NO_HURDLE = Space(TALL, Text("Every Hurdle is overcome!"))


class CardTile(NamedTuple):
    cards: CardSet
    card: str
    note: Words = ""

    def draw(self) -> Image.Image:
        image = tiles.card_tile(self.cards, self.card).copy()
        if self.note:
            pill(image, self.note, (12, tiles.HEAD + 76), 36, theme.INK)
        return image


class SiteTile(NamedTuple):
    cards: CardSet
    site: str
    closed: tuple[int, ...]
    bridged: bool
    ponies: tuple[str, ...]
    cassettes: int
    pins: Pins = ()

    def draw(self) -> Image.Image:
        image = tiles.location_tile(self.cards, self.site, self.closed, self.bridged).copy()
        left, top = 12, WIDE[1] - 59
        for name in self.ponies:
            tiles.standee(image, name, (left, top), 56)
            left += 62
        for at in range(self.cassettes):
            icons.cassette(image, left + 44 * at, top + 10)
        draw_pins(image, self.pins[-3:], (left + 44 * self.cassettes + 66, top + 28), 52, 124)
        return image


class ChallengeTile(NamedTuple):
    cards: CardSet
    card: str
    players: int
    held: tuple[tuple[Currency, int], ...]
    clouds: int
    setback: bool = False
    pins: Pins = ()

    def draw(self) -> Image.Image:
        image = tiles.challenge_tile(*self[:-1]).copy()
        draw_pins(image, self.pins, (72, TALL[1] - 100), 52, 124)
        return image


def _blank(height: int) -> Image.Image:
    return Image.new("RGB", (WIDTH, height), TABLE)


@cached
def margin() -> Piece:
    return piece(_blank(GAP))


@cached
def heading(title: Words, aside: Words) -> Piece:
    image = _blank(48)
    write(image, title, (GAP + 4, 0, 500, 40), 32, WHITE, face=Face.TITLE, align="left")
    write(image, aside, (420, 0, WIDTH - GAP - 4, 40), 28, MIST, align="right")
    return piece(image)


@cached
def side_by_side(*shown: Tile) -> Piece:
    faces = [tile.draw() for tile in shown]
    image, pitch = _blank(faces[0].height + GAP), faces[0].width + GAP
    for at, face in enumerate(faces):
        paste_rounded(image, face, ((WIDTH + GAP - len(faces) * pitch) // 2 + at * pitch, 0), 18)
    return piece(image)


@cached
def notice(label: Words, text: Words) -> Piece:
    image = _blank(80 + GAP)
    panel(image, (GAP, 0, WIDTH - GAP, 80), theme.mix(theme.RED, TABLE, 0.62), 16)
    write(image, label, (GAP + 16, 4, 320, 76), 30, WHITE, face=Face.TITLE, least=20, align="left")
    write(image, text, (330, 4, WIDTH - GAP - 12, 76), 28, WHITE, least=18, align="left")
    return piece(image)


@cached
def supplies(
    name: str,
    note: Words,
    batteries: tuple[Colour, ...] | None,
    supply: frozenset[tuple[Currency, int]],
    playing: bool,
) -> Piece:
    image, held = _blank(96 + GAP), dict(supply)
    panel(image, (GAP, 0, WIDTH - GAP, 96), RAISED, 18, outline=theme.MINT if playing else None)
    paste_rounded(image, likeness(name, 80), (GAP + 8, 8), 14)
    write(image, name, (116, 8, 410, 52 if note else 88), 34, WHITE, face=Face.TITLE, align="left")
    write(image, note, (116, 48, 416, 92), 25, theme.MINT, least=18, align="left")
    if batteries is not None:
        for at, colour in enumerate(COLOURS):
            icons.battery(image, colour, 422 + at * 46, 16, complete=colour in batteries)
    room, rows = WIDTH - 586 - GAP, {48: held}
    if icons.fitting(held, 46, room) < 36:
        fleeting = {currency: count for currency, count in held.items() if currency in FLEETING}
        rows = {
            27: fleeting,
            69: {currency: count for currency, count in held.items() if currency not in FLEETING},
        }
    for middle, row in rows.items():
        icons.amounts(image, row, 580, middle, icons.fitting(row, 36 if len(rows) > 1 else 46, room), WHITE)
    return piece(image)


def celebration(ponies: tuple[str, ...], final: str) -> Image.Image:
    image, size, pitch = _blank(416), 200, 224
    paste_rounded(image, gradient((WIDTH - 2 * GAP, 400), theme.PURPLE, theme.PINK), (GAP, 0), 24)
    for x, y, across in ((120, 64, 64), (190, 36, 28), (64, 150, 32)):
        for centre in ((x, y), (WIDTH - x, y)):
            figure(image, SPARKLE, around(centre, across), theme.GOLD)
    write(image, Text("Friendship wins!"), (GAP, 14, WIDTH - GAP, 104), 76, WHITE, face=Face.TITLE)
    write(
        image,
        Text("Overcome: {card}", card=final),
        (2 * GAP, 104, WIDTH - 2 * GAP, 154),
        38,
        WHITE,
        face=Face.BOLD,
    )
    for at, name in enumerate(ponies):
        middle = (WIDTH - (len(ponies) - 1) * pitch) // 2 + at * pitch
        paste_rounded(image, likeness(name, size), (middle - size // 2, 174), size)
        disc(image, (middle, 274), size + 8, None, outline=WHITE, line=6)
    return image


@cached
def victory(ponies: tuple[str, ...], final: str) -> Piece:
    return piece(celebration(ponies, final))


@cached
def key() -> Piece:
    image, left = _blank(48), GAP + 10
    room = WIDTH - left - 62 * len(_KEY) + 24
    size = next(
        (n for n in range(24, 12, -1) if sum(width(name, Face.BODY, n) for name in _KEY.values()) <= room), 12
    )
    for currency, name in _KEY.items():
        icons.icon(image, currency, (left, 2, left + 32, 34))
        across = width(name, Face.BODY, size)
        write(image, name, (left + 38, 0, left + 42 + across, 36), size, MIST, align="left")
        left += across + 62
    return piece(image)
