"""One Pony on the grid: large enough in every part that a Goal can be checked at a glance."""

import re
from typing import NamedTuple

from PIL import Image, ImageOps

from bot.games.shipfic.art.gallery import Gallery, Scan
from bot.games.shipfic.pictures.scripts import translated_naming
from bot.games.shipfic.pictures.symbols import symbol
from bot.render import theme
from bot.render.cache import cached
from bot.render.characters import Character, character, version_tint
from bot.render.lettering import Face, shorten, width, write
from bot.render.mosaic import Piece, pieces
from bot.render.portrait import portrait
from bot.render.shapes import panel
from bot.render.theme import INK, MINT, WHITE, Box, Colour, mix
from engine.core.text import Text, Words
from engine.shipfic.cards.base import PowerKind, Race
from engine.shipfic.cards.card import Card
from engine.shipfic.cards.look import Look
from engine.shipfic.state.view import PonyView, View

UNIT = 48
"""The width of a piece of the table's pictures. A cell is three pieces wide."""
CELL, STRIP = 3 * UNIT, 32
"""A cell is square. Its top strip holds its name, a Ship to the Pony above, and the numbers of news."""
TILE = 134, CELL - STRIP
GUTTER, RADIUS = (CELL - TILE[0]) // 2, 12
_PORTRAIT, _FACE, _SYMBOL = 58, 68, 32
_QUALITY = 36
_NARROWEST = 0.56
_POWERS = {
    PowerKind.SWAP: theme.rgb("#0b6f8a"),
    PowerKind.REPLACE: theme.rgb("#b3261e"),
    PowerKind.DRAW: theme.rgb("#1c7340"),
    PowerKind.SEARCH: theme.rgb("#8a5200"),
    PowerKind.NEW_GOAL: theme.rgb("#1d55b8"),
    PowerKind.COPY: theme.rgb("#7a2fb0"),
}
_START = theme.rgb("#15111f")
_SHORT = {"Twilight Sparkle": "Twilight", "Big Macintosh": "Big Mac", "Sonata Dusk": "Sonata"}


def cut(image: Image.Image) -> tuple[Piece, ...]:
    """As pieces of the table's pictures. These are sent at every play, so they are encoded coarsely."""
    return pieces(image, image.width // UNIT, _QUALITY)


class Pony(NamedTuple):
    """All that a tile shows."""

    printed: Look
    look: Look
    pool: Race | None = None
    """The race that a Changeling can imitate."""
    scan: Scan | None = None
    power: PowerKind | None = None
    under: int = 0
    shipped_with_all: bool = False
    face_down: bool = False
    translated: tuple[str, str] | None = None
    """Its `naming`, in its own language."""


def printed_pony(card: Card, gallery: Gallery) -> Pony:
    return Pony(
        card.look,
        card.look,
        card.changeling,
        gallery.scan(card),
        card.power_kind,
        translated=translated_naming(card),
    )


def present_pony(view: View, pony: PonyView, gallery: Gallery) -> Pony:
    card = view.cards[pony.card]
    face_down = view.face_down and pony.card == view.start
    extras = len(pony.under), pony.shipped_with_all, face_down, translated_naming(card)
    return Pony(card.look, pony.look, card.changeling, gallery.scan(card), card.power_kind, *extras)


def _seeming(pony: Pony) -> tuple[str, tuple[str, ...]]:
    """The title and names that it goes by: a disguise's, if it has one."""
    gained = tuple(name for name in pony.look.names if name not in pony.printed.names)
    return pony.look.titles[-1], gained or pony.look.names


def cast(pony: Pony) -> tuple[Character, ...]:
    title, names = _seeming(pony)
    count = 2 if pony.look.ponies > 1 else 1
    return tuple(character(title, names[place % len(names)]) for place in range(count))


def naming(pony: Pony) -> tuple[str, str]:
    """The name that Goals ask for, and what the title adds to it."""
    if pony.translated and len(pony.look.titles) == 1:
        return pony.translated
    title, names = _seeming(pony)
    *before, last = (_SHORT.get(name, name) for name in names)
    name = f"{', '.join(before)} & {last}" if before else last
    if len(pony.look.titles) > 1:
        return name, str(Text("{changeling} as", changeling=pony.printed.titles[0].partition(" (")[0]))
    if names[0] == title:
        first, _, rest = title.replace(" (", ", ").removesuffix(")").partition(", ")
        if " of " in first and rest:  # A rank, then the name.
            first, rest = rest, first
        others = [_SHORT.get(name, name) for name in names[1:]]
        return " & ".join([first, *others]), rest
    spoken = "|".join(re.escape(word) for each in (name, *names) for word in each.split())
    left = re.sub(rf"(?<!\S)({spoken})(?![\w'’-]),?", "", title).split()
    return name, " ".join(left).replace(" :", ":").strip(",: ")


def trails(pony: Pony) -> bool:
    """Whether the rest of the title reads after the name, as in "Starswirl the Bearded"."""
    first, *others = pony.look.titles
    return not others and re.match(rf"{re.escape(naming(pony)[0])}\b", first) is not None


def _tint(pony: Pony) -> Colour | None:
    return version_tint(pony.printed.titles[0]) if naming(pony)[1] else None


def likeness(size: tuple[int, int], pony: Pony) -> Image.Image:
    """The illustration, or our own portrait, under the Pony's symbols."""
    art = pony.scan and pony.scan.illustration()
    if art:
        return ImageOps.fit(art, size, Image.Resampling.LANCZOS, centering=(0.5, 0.25))
    return portrait(size, cast(pony), pony.look.races, pony.look.genders, _tint(pony))


def _symbols(pony: Pony) -> tuple[list[tuple[str, bool]], list[tuple[str, bool]]]:
    """Gender and timeline, then race and count, each with whether something has changed it."""
    look, printed = pony.look, pony.printed
    left: list[tuple[str, bool]] = []
    if look.genders:
        gender = "either" if len(set(look.genders)) > 1 else look.genders[0]
        left.append((gender, look.genders != printed.genders))
    left += [(timeline, timeline not in printed.timelines) for timeline in look.timelines]
    right: list[tuple[str, bool]] = [(race, race not in printed.races) for race in dict.fromkeys(look.races)]
    extras = [("mask", len(look.titles) > 1)] * bool(pony.pool or len(look.titles) > 1)
    extras += [(f"×{look.ponies}", look.ponies != printed.ponies)] * (look.ponies > 1)
    extras += [("all", True)] * pony.shipped_with_all + [(f"+{pony.under}", False)] * bool(pony.under)
    pool = pony.pool if not look.races else None
    right += [(pool, False)] if pool else []
    for extra in extras:
        (left if len(left) < len(right) else right).append(extra)
    return left, right


def _hollow(pony: Pony, name: str) -> bool:
    return name == pony.pool and not pony.look.races


def draw_symbols(image: Image.Image, pony: Pony, size: int) -> None:
    """Down both sides of a likeness."""
    left, right = _symbols(pony)
    margin = size // 2 + size // 18
    for column, x, inward in ((left, margin, 1), (right, image.width - margin, -1)):
        for place, (name, changed) in enumerate(column):
            across, down = divmod(place, 2)
            centre = x + inward * across * (size - 4), margin + down * min(size, image.height - 2 * margin)
            symbol(image, name, centre, size, changed=changed, hollow=_hollow(pony, name))


def _one_line(text: Words, face: Face, size: int, room: int) -> bool:
    return width(text, face, size) * _NARROWEST <= room


def write_tall(
    image: Image.Image, text: Words, box: Box, sizes: tuple[int, int], ink: Colour, face: Face
) -> None:
    """Below the smaller size, a line is narrowed rather than shrunk: height keeps it legible."""
    size, readable = sizes
    room, needed = (box[2] - box[0], box[3] - box[1]), width(text, face, readable) + 2
    if needed <= room[0] or not _one_line(text, face, readable, room[0]):
        write(image, text, box, size, ink, face=face, least=9)
        return
    wide = Image.new("L", (needed, room[1]))
    write(wide, text, (0, 0, *wide.size), readable, 255, face=face)
    image.paste(ink, box[:2], wide.resize(room, Image.Resampling.HAMMING))


def _keywords(image: Image.Image, pony: Pony, ink: Colour) -> int:
    """At the foot of the plate. Returns their top."""
    gained = [word for word in pony.look.keywords if word not in pony.printed.keywords]
    words = ", ".join([*gained, *(word for word in pony.look.keywords if word not in gained)])
    if not words:
        return image.height - 2
    box = 3, image.height - 21, image.width - 3, image.height - 1
    if gained:
        panel(image, box, MINT, 8)
    write_tall(image, words, box, (20, 19), INK if gained else ink, Face.BOLD)
    return box[1] + 2


def ground(pony: Pony) -> Colour:
    if pony.look.start:
        return _START
    if tint := _tint(pony):
        return mix(tint, WHITE, 0.66)
    coat = cast(pony)[0].coat
    return mix(coat, WHITE, 0.6 if theme.lightness(coat) > 0.6 else 0.78)


def _plate(image: Image.Image, pony: Pony) -> None:
    ink, (name, rest) = theme.ink_on(ground(pony)), naming(pony)
    rest = str(Text("Face down")) if pony.face_down else rest
    top, bottom, right = _PORTRAIT, _keywords(image, pony, ink), image.width - 3
    if rest:
        follows, tall = trails(pony), 15 if pony.look.keywords else 20
        at = bottom - tall if follows else top
        rest = shorten(rest, Face.BODY, tall, int((right - 20) / _NARROWEST))
        write_tall(image, rest, (9, at, right - 6, at + tall), (tall, tall), ink, Face.BODY)
        top, bottom = (top, bottom - tall + 3) if follows else (top + tall - 3, bottom)
    size = min(30, bottom - top)
    readable = 27 if _one_line(name, Face.TITLE, 27, right - 3) else 21
    write_tall(image, name, (3, top, right, bottom), (size, min(size, readable)), ink, Face.TITLE)


def _power(image: Image.Image, power: PowerKind, box: Box) -> None:
    panel(image, box, _POWERS.get(power, INK), 8)
    write_tall(image, power.label, (box[0] + 3, box[1] - 1, box[2] - 3, box[3]), (22, 21), WHITE, Face.BOLD)


def _head(pony: Pony) -> Image.Image:
    """The face is on the left, and the symbols and the power keep to its right."""
    if pony.scan and pony.scan.illustration():
        head = Image.new("RGB", (TILE[0], _PORTRAIT), mix(ground(pony), INK, 0.3))
        head.paste(likeness((_FACE + _SYMBOL // 2, _PORTRAIT), pony))
    else:
        wide = likeness((2 * TILE[0] - _FACE, _PORTRAIT), pony)
        head = wide.crop((TILE[0] - _FACE, 0, *wide.size))
    if pony.face_down:
        head = ImageOps.grayscale(head).convert("RGB")
    if pony.power:
        _power(head, pony.power, (_FACE - 8, _SYMBOL + 2, TILE[0] - 7, _PORTRAIT - 1))
    left, right = _symbols(pony)
    row = [*left[1:], *right[1:], *left[:1], *right[:1]]
    size = max(22, min(_SYMBOL, 92 // max(1, len(row))))
    for place, (name, changed) in enumerate(reversed(row)):
        down, across = divmod(place, TILE[0] // size)
        centre = (
            (across + 0.5) * size if down else TILE[0] - 2 - (across + 0.5) * size,
            (down + 0.5) * size + 1,
        )
        symbol(head, name, centre, size, changed=changed, hollow=_hollow(pony, name))
    return head


@cached
def tile(pony: Pony) -> Image.Image:
    image = Image.new("RGB", TILE, ground(pony))
    image.paste(_head(pony))
    _plate(image, pony)
    if pony.look.start:
        panel(image, (0, 0, *TILE), None, RADIUS, outline=theme.MIST, line=2)
    return image
