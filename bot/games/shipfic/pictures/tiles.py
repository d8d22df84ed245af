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
from bot.render.portrait import portrait
from bot.render.shapes import panel
from bot.render.theme import INK, MINT, WHITE, Box, Colour, mix
from engine.core.text import Text, Words
from engine.shipfic.cards.base import PowerKind, Race
from engine.shipfic.cards.card import Card
from engine.shipfic.cards.look import Look
from engine.shipfic.state.view import PonyView, View


class Scale(NamedTuple):
    """How large the grid is drawn. A cell's half-width and both its heights are whole JPEG blocks."""

    width: int
    strip: int
    """The height of the gap above a tile."""
    tile: tuple[int, int]
    portrait: int
    symbol: int
    heart: int
    pin: int
    radius: int

    @property
    def gutter(self) -> int:
        return (self.width - self.tile[0]) // 2

    @property
    def cell(self) -> tuple[int, int]:
        return self.width, self.strip + self.tile[1]


NEAR = Scale(width=160, strip=32, tile=(144, 144), portrait=72, symbol=36, heart=32, pin=52, radius=14)
FAR = Scale(width=96, strip=16, tile=(84, 96), portrait=44, symbol=28, heart=26, pin=34, radius=9)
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


def draw_symbols(image: Image.Image, pony: Pony, size: int) -> None:
    """Gender and timeline go down the left of a likeness, and race and count down the right."""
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
    margin = size // 2 + size // 18
    for column, x, inward in ((left, margin, 1), (right, image.width - margin, -1)):
        for place, (name, changed) in enumerate(column):
            across, down = divmod(place, 2)
            centre = x + inward * across * (size - 4), margin + down * min(size, image.height - 2 * margin)
            symbol(image, name, centre, size, changed=changed, hollow=name == pool)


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
    """At the foot of the plate, on two lines if one would be too small to read. Returns their top."""
    gained = [word for word in pony.look.keywords if word not in pony.printed.keywords]
    words = ", ".join([*gained, *(word for word in pony.look.keywords if word not in gained)])
    bottom = image.height - 3
    if not words:
        return bottom
    top = bottom - (22 if _one_line(words, Face.BOLD, 19, image.width - 8) else 30)
    box = 4, top, image.width - 4, bottom
    if gained:
        panel(image, box, MINT, 8)
    write_tall(image, words, box, (21, 19), INK if gained else ink, Face.BOLD)
    return top


def _ground(pony: Pony) -> Colour:
    if pony.look.start:
        return _START
    if tint := _tint(pony):
        return mix(tint, WHITE, 0.66)
    coat = cast(pony)[0].coat
    return mix(coat, WHITE, 0.6 if theme.lightness(coat) > 0.6 else 0.78)


def _plate(image: Image.Image, pony: Pony) -> None:
    ink, (name, rest) = theme.ink_on(_ground(pony)), naming(pony)
    rest = str(Text("Face down")) if pony.face_down else rest
    top, bottom, right = NEAR.portrait + 1, _keywords(image, pony, ink), image.width - 6
    if rest:
        follows = trails(pony)
        at = bottom - 18 if follows else top
        rest = shorten(rest, Face.BODY, 17, int((right - 8) / _NARROWEST))
        write_tall(image, rest, (6, at, right, at + 19), (18, 17), ink, Face.BODY)
        top, bottom = (top, bottom - 17) if follows else (top + 17, bottom)
    size = min(30, bottom - top)
    write_tall(image, name, (4, top, right + 2, bottom), (size, min(size, 25)), ink, Face.TITLE)


def _power(image: Image.Image, power: PowerKind, box: Box, radius: int) -> None:
    panel(image, box, _POWERS.get(power, INK), radius)
    write_tall(image, power.label, (box[0] + 3, box[1] - 1, box[2] - 3, box[3]), (21, 20), WHITE, Face.BOLD)


@cached
def tile(pony: Pony, scale: Scale) -> Image.Image:
    across, down = scale.tile
    image = Image.new("RGB", scale.tile, _ground(pony))
    top = likeness((across, scale.portrait), pony)
    if pony.face_down:
        top = ImageOps.grayscale(top).convert("RGB")
    if pony.power and scale is NEAR:
        _power(top, pony.power, (35, top.height - 21, across - 35, top.height), 8)
    draw_symbols(top, pony, scale.symbol)
    image.paste(top)
    if scale is NEAR:
        _plate(image, pony)
    else:
        foot = down - 20 * bool(pony.power)
        name = naming(pony)[0]
        if width(name, Face.BOLD, 25) * 0.72 > across and "&" not in name:
            # "Sweetie" can be read, where two lines could not.
            name = max(name.split(), key=len)
        write_tall(
            image, name, (2, top.height, across - 2, foot), (28, 25), theme.ink_on(_ground(pony)), Face.BOLD
        )
        if pony.power:
            _power(image, pony.power, (0, foot, across, down), 0)
    if pony.look.start:
        panel(image, (0, 0, across, down), None, scale.radius, outline=theme.MIST, line=2)
    return image
