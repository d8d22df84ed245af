"""One Pony on the grid: large enough in every part that a Goal can be checked at a glance."""

import re
from typing import NamedTuple

from PIL import Image, ImageOps

from bot.games.shipfic.art.gallery import Gallery, Scan
from bot.games.shipfic.pictures.symbols import symbol
from bot.render import theme
from bot.render.cache import cached
from bot.render.characters import Character, character
from bot.render.portrait import portrait
from bot.render.shapes import panel
from bot.render.text import Face, width, write
from bot.render.theme import INK, MINT, WHITE, Box, Colour, mix
from engine.core.english import listed
from engine.shipfic.cards.base import Race
from engine.shipfic.cards.card import Card
from engine.shipfic.cards.look import Look
from engine.shipfic.state.view import PonyView, View

TILE, RADIUS = 196, 20
_PLATE = 110
"""Where the portrait ends and the name plate begins."""
_SYMBOL = 54
_NARROWEST = 0.72
_START = theme.rgb("#15111f")
_SHORT = {"Twilight Sparkle": "Twilight", "Big Macintosh": "Big Mac", "Sonata Dusk": "Sonata"}


class Pony(NamedTuple):
    """All that a tile shows."""

    printed: Look
    look: Look
    pool: Race | None = None
    """The race that a Changeling can imitate."""
    scan: Scan | None = None
    under: int = 0
    shipped_with_all: bool = False
    face_down: bool = False


def printed_pony(card: Card, gallery: Gallery) -> Pony:
    return Pony(card.look, card.look, card.changeling, gallery.scan(card))


def present_pony(view: View, pony: PonyView, gallery: Gallery) -> Pony:
    card = view.cards[pony.card]
    face_down = view.face_down and pony.card == view.start
    extras = len(pony.under), pony.shipped_with_all, face_down
    return Pony(card.look, pony.look, card.changeling, gallery.scan(card), *extras)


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
    title, names = _seeming(pony)
    name = listed((_SHORT.get(name, name) for name in names), "&")
    if len(pony.look.titles) > 1:
        return name, pony.printed.titles[0].partition(" (")[0] + " as"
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


def likeness(size: tuple[int, int], pony: Pony) -> Image.Image:
    """The illustration, or our own portrait, under the Pony's symbols."""
    art = pony.scan and pony.scan.illustration()
    if art:
        return ImageOps.fit(art, size, Image.Resampling.LANCZOS, centering=(0.5, 0.25))
    return portrait(size, cast(pony), pony.look.races, pony.look.genders)


def draw_symbols(image: Image.Image, pony: Pony, size: int) -> None:
    """Gender and timeline go down the left of a likeness, and race and count down the right."""
    look, printed = pony.look, pony.printed
    left: list[tuple[str, bool]] = []
    if look.genders:
        gender = "either" if len(set(look.genders)) > 1 else look.genders[0]
        left.append((gender, look.genders != printed.genders))
    left += [(timeline, timeline not in printed.timelines) for timeline in look.timelines]
    right: list[tuple[str, bool]] = [(race, race not in printed.races) for race in look.races]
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


def _one_line(text: str, face: Face, size: int) -> bool:
    return width(text, face, size) * _NARROWEST <= TILE - 10


def _write_tall(
    image: Image.Image, text: str, box: Box, sizes: tuple[int, int], ink: Colour, face: Face
) -> None:
    """Below the smaller size, a line is narrowed rather than shrunk: height keeps it legible."""
    size, readable = sizes
    room, needed = (box[2] - box[0], box[3] - box[1]), width(text, face, readable) + 2
    if needed <= room[0] or not _one_line(text, face, readable):
        write(image, text, box, size, ink, face=face, least=13)
        return
    wide = image.crop(box).resize((needed, room[1]), Image.Resampling.NEAREST)
    write(wide, text, (0, 0, *wide.size), readable, ink, face=face)
    image.paste(wide.resize(room, Image.Resampling.LANCZOS), box[:2])


def _keywords(image: Image.Image, pony: Pony, ink: Colour) -> int:
    """At the foot of the plate, on two lines if one would be too small to read. Returns their top."""
    gained = [word for word in pony.look.keywords if word not in pony.printed.keywords]
    words = ", ".join([*gained, *(word for word in pony.look.keywords if word not in gained)])
    bottom = TILE - 8
    if not words:
        return bottom
    top = bottom - (27 if _one_line(words, Face.BOLD, 23) else 47)
    box = 5, top, TILE - 5, bottom
    if gained:
        panel(image, box, MINT, 12)
    _write_tall(image, words, box, (25, 23), INK if gained else ink, Face.BOLD)
    return top


def _plate(image: Image.Image, pony: Pony) -> None:
    coat = cast(pony)[0].coat
    ground = _START if pony.look.start else mix(coat, WHITE, 0.6 if theme.lightness(coat) > 0.6 else 0.78)
    ink = theme.ink_on(ground)
    image.paste(ground, (0, _PLATE, TILE, TILE))
    name, rest = naming(pony)
    rest = "Face down" if pony.face_down else rest
    top, bottom = _PLATE + 2, _keywords(image, pony, mix(ink, ground, 0.12))
    # Goals ask for the name and keywords, so the rest of the title gives way to them.
    needed = 30 if _one_line(name, Face.TITLE, 27) else 56
    if rest and bottom - top - 18 >= needed:
        follows = trails(pony)
        at = bottom - 19 if follows else top
        write(image, rest, (6, at, TILE - 6, at + 19), 19, mix(ink, ground, 0.25), least=15)
        top, bottom = (top, bottom - 18) if follows else (top + 18, bottom)
    _write_tall(image, name, (5, top, TILE - 5, bottom), (34, 27), ink, Face.TITLE)
    if pony.look.start:
        panel(image, (0, 0, TILE, TILE), None, RADIUS, outline=theme.MIST, line=3)


@cached
def tile(pony: Pony) -> Image.Image:
    image = Image.new("RGB", (TILE, TILE))
    top = likeness((TILE, _PLATE), pony)
    if pony.face_down:
        top = ImageOps.grayscale(top).convert("RGB")
    draw_symbols(top, pony, _SYMBOL)
    image.paste(top)
    _plate(image, pony)
    return image
