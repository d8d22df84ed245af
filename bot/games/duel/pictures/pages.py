"""The finished pictures, each with its alt text."""

from collections import Counter
from collections.abc import Mapping, Sequence

from PIL import Image

from bot.games.duel import words
from bot.games.duel.catalogue import headline
from bot.games.duel.pictures.board import board
from bot.games.duel.pictures.card_faces import CARD, front
from bot.games.duel.pictures.hand import with_hand
from bot.games.kit import Picture
from bot.render.badges import Pins
from bot.render.encode import jpeg
from bot.render.theme import TABLE
from engine.core.text import Text, Words, joined
from engine.duel.cards.card import Card
from engine.duel.state.view import View

_COLUMNS, _GAP, _PER_PICTURE, _MOST_PICTURES = 4, 12, 16, 4
_WIDTH = _COLUMNS * (CARD[0] + _GAP) + _GAP


def _picture(image: Image.Image, alt: Words) -> Picture:
    return Picture(jpeg(image), "jpg", alt)


def _sheet(fronts: Sequence[Image.Image]) -> Image.Image:
    across, down = CARD[0] + _GAP, CARD[1] + _GAP
    rows = [fronts[at : at + _COLUMNS] for at in range(0, len(fronts), _COLUMNS)]
    image = Image.new("RGB", (_WIDTH, _GAP + len(rows) * down), TABLE)
    for row, cards in enumerate(rows):
        left = (_WIDTH - len(cards) * across + _GAP) // 2
        for column, card in enumerate(cards):
            image.paste(card, (left + column * across, _GAP + row * down))
    return image


def _names(cards: Sequence[Card]) -> str:
    return ", ".join(card.title for card in cards)


def table(view: View) -> Picture:
    return _picture(board(view, {}), words.alt(view))


def spread(cards: Sequence[Card]) -> list[Picture]:
    """Copies of a card are stacked."""
    stacks = list(Counter(cards).items())
    pages = [stacks[at : at + _PER_PICTURE] for at in range(0, len(stacks), _PER_PICTURE)]
    return [
        _picture(
            _sheet([front(card, 1, copies) for card, copies in page]), _names([card for card, _ in page])
        )
        for page in pages[:_MOST_PICTURES]
    ]


def single(card: Card) -> Picture:
    face = front(card, 2)
    image = Image.new("RGB", (face.width + 2 * _GAP, face.height + 2 * _GAP), TABLE)
    image.paste(face, (_GAP, _GAP))
    return _picture(
        image, joined([Text("{title}. {facts}.", title=card.title, facts=headline(card)), card.text])
    )


def panel(view: View, pins: Mapping[int, Pins]) -> Picture:
    """The board above the hand. Before the first turn, the hand is all that there is to judge."""
    image = board(view, pins) if view.turn or not view.hand else None
    if view.hand or not image:
        image = with_hand(image, view)
    return _picture(image, words.panel_alt(view))
