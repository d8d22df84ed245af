"""Whole cards: in a hand, among the Goals, on a pile, or alone."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageOps

from bot.games.kit.repertoire import translated
from bot.games.shipfic.art.gallery import Gallery, Scan
from bot.games.shipfic.cards.catalogue import TYPE_NAMES
from bot.games.shipfic.pictures.scripts import as_drawn
from bot.games.shipfic.pictures.tiles import Pony, draw_symbols, likeness, printed_pony
from bot.render import theme
from bot.render.cache import cached
from bot.render.emoji import emoji
from bot.render.encode import jpeg
from bot.render.lettering import Face, width, write
from bot.render.mosaic import Piece, mosaic, piece
from bot.render.portrait import sky
from bot.render.shapes import DIAMOND, HEART, STAR, around, figure, inset, panel, paste_rounded
from bot.render.theme import GOLD, INK, PAPER, TABLE, WHITE, Box, Colour, Point, mix
from engine.core.text import Text, Words
from engine.shipfic.cards.card import Card, CardType
from engine.shipfic.cards.library import pack_words
from engine.shipfic.cards.premises import premises

SIZE = 288, 400
COLUMNS = 4
_ART_SCALE = 4 / 3
"""A real card's print is small, so it is given more pixels."""
_CRACK = "M52 22 L42 42 58 54 45 70 51 92"
_TINTS = theme.PINK, theme.PURPLE, theme.BLUE, theme.MINT, theme.ORANGE
COLOURS: dict[CardType, Colour] = {
    "start": theme.rgb("#4a4458"),
    "pony": theme.PURPLE,
    "ship": theme.rgb("#dc3c88"),
    "goal": theme.BLUE,
    "shipwrecker": theme.rgb("#b8303c"),
}


class Front(NamedTuple):
    """All that a card's picture shows."""

    type: CardType
    title: str
    power: Words
    text: Words
    points: int | None
    pony: Pony | None
    scan: Scan | None
    power_name: str = ""
    keywords: str = ""
    """A translation's."""
    motif: str = ""
    premise: Words = ""
    """Takes the place of the text, on a Ship that has no power."""
    powerless: bool = False
    by_hand: bool = False


class Tag(NamedTuple):
    """A few words under a card."""

    text: Words = ""
    colour: Colour = theme.RAISED


def front(card: Card, gallery: Gallery) -> Front:
    card = as_drawn(card)
    pony = printed_pony(card, gallery) if card.pile == "pony" else None
    text = card.text if card.dealt else Text("Not playable. {reason}", reason=pack_words(card.unplayable))
    face = Front(card.type, card.title, card.power_label, text, card.points, pony, gallery.scan(card))
    face = face._replace(
        power_name="" if card.printed else card.power_name,
        keywords=card.translation.keywords if card.translation else "",
        powerless=card.powerless,
        by_hand=card.by_hand,
    )
    if premise := premises().get(card.id):
        blank = Text(translated(premise.lines)[0], a="___", b="___") if card.powerless else ""
        return face._replace(motif=premise.motif, premise=blank)
    return face


def star(image: Image.Image, points: int, centre: Point, size: int) -> None:
    box = around(centre, size)
    figure(image, STAR, inset(box, size // 14), mix(GOLD, INK, 0.45), line=5)
    figure(image, STAR, inset(box, size // 14), GOLD)
    number = around((centre[0], centre[1] + size * 0.04), size * 3 // 5)
    write(image, str(points), number, size // 2, INK, face=Face.TITLE, least=size // 4)


def _motif(motif: str, size: tuple[int, int]) -> Image.Image:
    across, down = size
    tint = _TINTS[sum(map(ord, motif)) % len(_TINTS)]
    image = sky(size, mix(tint, WHITE, 0.5), mix(tint, WHITE, 0.8))
    emoji(image, motif[0], (across / 2 - down * 0.27, down / 2), down * 8 // 10)
    emoji(image, motif[1], (across / 2 + down * 0.45, down * 0.62), down * 5 // 10)
    return image


def illustration(card: Front, size: tuple[int, int]) -> Image.Image:
    return likeness(size, card.pony) if card.pony else _emblem(card, size)


def _emblem(card: Front, size: tuple[int, int]) -> Image.Image:
    """The picture on a card that is not a Pony."""
    colour, (across, down) = COLOURS[card.type], size
    art = card.scan and card.scan.illustration()
    if card.motif and not art:
        return _motif(card.motif, size)
    image = ImageOps.fit(art, size) if art else sky(size, mix(colour, WHITE, 0.45), mix(colour, WHITE, 0.75))
    if card.points is not None:
        star(image, card.points, (down / 2 if art else across / 2, down / 2), down * 9 // 10)
    elif not art:
        hearts = (
            ((0.5, 0.52, 0.8),) if card.type == "shipwrecker" else ((0.61, 0.45, 0.6), (0.43, 0.55, 0.74))
        )
        for place, (x, y, share) in enumerate(hearts):
            box = around((across * x, down * y), round(down * share))
            figure(image, HEART, box, WHITE)
            fill = colour if place == len(hearts) - 1 else theme.PURPLE
            figure(image, HEART, inset(box, down // 28), fill)
            if card.type == "shipwrecker":
                figure(image, _CRACK, box, WHITE, line=6, solid=False)
    return image


def _built_in(card: Front, scale: float) -> Image.Image:
    def at(left: int, top: int, right: int, bottom: int) -> Box:
        return round(left * scale), round(top * scale), round(right * scale), round(bottom * scale)

    def px(length: int) -> int:
        return round(length * scale)

    colour = COLOURS[card.type]
    image = Image.new("RGB", (px(SIZE[0]), px(SIZE[1])), TABLE)
    panel(image, at(6, 6, 282, 394), colour, px(20))
    panel(image, at(13, 120, 275, 387), PAPER, px(14))
    write(image, card.title, at(16, 9, 272, 69), px(28), WHITE, face=Face.TITLE, least=px(13))
    window = at(13, 70, 275, 186)
    size = window[2] - window[0], window[3] - window[1]
    picture = illustration(card, size)
    if card.pony:
        draw_symbols(picture, card.pony, px(52))
    image.paste(picture, window[:2])
    top = 186
    if card.pony and (words := card.keywords or _keywords(card)):
        bottom = top + (30 if width(words, Face.BOLD, 18) <= 254 else 48)
        image.paste(mix(colour, INK, 0.55), at(13, top, 275, bottom))
        write(image, words, at(17, top, 271, bottom), px(24), WHITE, face=Face.BOLD, least=px(14))
        top = bottom
    heading = card.power or ("" if card.type == "pony" else TYPE_NAMES[card.type])
    heading = f"{card.power_name} ({heading})" if card.power_name and heading else heading
    if card.premise:
        write(image, card.premise, at(20, top + 3, 268, 355), px(25), theme.SOFT_INK, least=px(15))
        write(image, Text("Ship · no power"), at(20, 355, 268, 383), px(20), colour, face=Face.TITLE)
        return image
    if heading and len(str(card.text)) < 130:
        write(image, heading, at(18, top + 4, 270, top + 36), px(27), colour, face=Face.TITLE, least=px(13))
        top += 32
    ink = theme.SOFT_INK if card.powerless else INK
    write(image, card.text, at(20, top + 3, 268, 383), px(26), ink, least=px(15))
    return image


def _keywords(card: Front) -> str:
    assert card.pony
    look = card.pony.look
    hidden = [name for name in look.names if name.split()[0] not in card.title]
    return ", ".join([*hidden, *look.keywords])


def real_card(scan: Scan | None, size: tuple[int, int]) -> Image.Image | None:
    """The publisher's card on the table, if it is installed and sound."""
    printed = scan and scan.card()
    if not printed:
        return None
    image, margin = Image.new("RGB", size, TABLE), size[0] // 48
    fitted = printed.resize((size[0] - 2 * margin, size[1] - 2 * margin), Image.Resampling.LANCZOS)
    paste_rounded(image, fitted, (margin, margin), size[0] // 20)
    return image


def _size(scale: float) -> tuple[int, int]:
    return round(SIZE[0] * scale / 16) * 16, round(SIZE[1] * scale / 16) * 16


def draw_card(card: Front, scale: float) -> Image.Image:
    size = _size(scale)
    if real := real_card(card.scan, size):
        return real
    image = Image.new("RGB", size, TABLE)
    image.paste(_built_in(card, scale))
    return image


@cached
def card_jpeg(card: Front) -> bytes:
    return jpeg(draw_card(card, 2.5 if card.scan else 2))


@cached
def _card_piece(card: Front | None, scale: float) -> Piece:
    return piece(draw_card(card, scale) if card else Image.new("RGB", _size(scale), TABLE))


@cached
def _tag_piece(tag: Tag, scale: float) -> Piece:
    image = Image.new("RGB", (_size(scale)[0], 64), TABLE)
    if tag.text:
        box = 12, 8, image.width - 12, 52
        figure(image, DIAMOND, around((image.width / 2, 16), 32), tag.colour)
        panel(image, box, tag.colour, 24)
        write(image, tag.text, inset(box, 3), 34, theme.ink_on(tag.colour), face=Face.BOLD, least=20)
    return piece(image)


def spread_jpeg(cards: Sequence[tuple[Front, Tag]]) -> bytes:
    """Cards in rows of four. A real card's power is named beneath it, where its print is too small."""
    scale = _ART_SCALE if any(card.scan and card.scan.whole for card, _ in cards) else 1
    columns = min(COLUMNS, max(3, len(cards) if len(cards) <= COLUMNS else (len(cards) + 1) // 2))
    rows = []
    for first in range(0, len(cards), columns):
        row = cards[first : first + columns]
        spare = columns - len(row)
        rows.append([_card_piece(card, scale) for card, _ in row] + [_card_piece(None, scale)] * spare)
        tags = [tag if tag.text or scale == 1 else Tag(card.power) for card, tag in row]
        if any(tag.text for tag in tags):
            rows.append([_tag_piece(tag, scale) for tag in (*tags, *[Tag()] * spare)])
    return mosaic(rows)
