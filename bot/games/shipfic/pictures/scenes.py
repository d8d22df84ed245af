"""A turn's pairings, each as Pony, Ship and Pony."""

from collections.abc import Sequence

from PIL import Image

from bot.games.kit import Picture
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.pictures.card_faces import COLOURS, Front, draw_card, front, illustration
from bot.render.encode import webp
from bot.render.lettering import Face, write
from bot.render.shapes import panel, paste_rounded
from bot.render.theme import TABLE, WHITE
from engine.core.text import Text
from engine.shipfic.cards.card import Card

MOST_BYTES = 50_000
_SCALE = 3 / 4
_WIDTH, _SHORT, _WINDOW = 216, 176, 108
MOST_ROWS = 2


def _printed(card: Front) -> bool:
    return bool(card.scan and card.scan.whole)


def _cameo(card: Front) -> Image.Image:
    """A built-in card without its rules, which are no part of the story."""
    image = Image.new("RGB", (_WIDTH, _SHORT), TABLE)
    panel(image, (4, 4, _WIDTH - 4, _SHORT - 4), COLOURS[card.type], 18)
    paste_rounded(image, illustration(card, (_WIDTH - 18, _WINDOW)), (9, 9), 14)
    write(
        image, card.title, (10, _WINDOW + 10, _WIDTH - 10, _SHORT - 6), 24, WHITE, face=Face.TITLE, least=14
    )
    return image


def pairings(rows: Sequence[Sequence[Card]], gallery: Gallery) -> Picture:
    fronts = [[front(card, gallery) for card in row] for row in rows]
    printed = any(_printed(card) for row in fronts for card in row)
    drawn = [[draw_card(card, _SCALE) if printed else _cameo(card) for card in row] for row in fronts]
    across, down = drawn[0][0].size
    image = Image.new("RGB", (3 * across, len(drawn) * down))
    for y, row in enumerate(drawn):
        for x, card in enumerate(row):
            image.paste(card, (x * across, y * down))
    said = (
        str(
            Text(
                "{pony} and {partner}, shipped by {ship}",
                pony=one.title,
                partner=other.title,
                ship=ship.title,
            )
        )
        for one, ship, other in fronts
    )
    alt = " ".join(each if each[-1] in ".!?" else f"{each}." for each in said)
    return Picture(webp(image, MOST_BYTES), "webp", alt)


def alone(card: Card, gallery: Gallery) -> Picture:
    face = front(card, gallery)
    image = draw_card(face, 1) if _printed(face) else _cameo(face)
    return Picture(webp(image, MOST_BYTES // 3), "webp", card.title)
