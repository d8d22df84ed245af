"""The Goals in play. Progress is a piece of its own, so a play never redraws a Goal's words."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from bot.games.shipfic.pictures.cards import Front, real_card, star
from bot.render import theme
from bot.render.badges import meter
from bot.render.cache import cached
from bot.render.mosaic import Piece, mosaic, piece
from bot.render.shapes import SPARKLE, around, figure, panel
from bot.render.text import Face, write
from bot.render.theme import INK, PAPER, TABLE, WHITE
from engine.shipfic.cards.verbs import ByHand

COLUMNS = 3
_WIDTH, _HEIGHT, _ART_HEIGHT, _FOOT = 384, 272, 528, 64


class Goal(NamedTuple):
    card: Front
    """With the points that it is worth now."""
    have: int
    need: int
    note: str = ""


@cached
def _face(card: Front | None, height: int) -> Piece:
    image = Image.new("RGB", (_WIDTH, height), TABLE)
    box = 8, 8, _WIDTH - 8, height - 4
    if card is None:
        panel(image, box, None, 22, outline=theme.RAISED)
        figure(image, SPARKLE, around((_WIDTH / 2, height / 2), 56), theme.RAISED)
    elif real := real_card(card.scan, image.size):
        image = real
        star(image, card.points or 0, (52, height * 0.545), 104)
    else:
        panel(image, box, theme.BLUE, 22)
        panel(image, (15, 100, _WIDTH - 15, height - 11), PAPER, 16)
        star(image, card.points or 0, (58, 53), 92)
        write(
            image, card.title, (106, 13, _WIDTH - 18, 96), 34, WHITE, face=Face.TITLE, least=14, align="left"
        )
        write(image, card.text, (24, 104, _WIDTH - 24, height - 15), 32, INK, least=16)
    return piece(image)


@cached
def _progress(have: int, need: int, note: str, by_hand: bool = False) -> Piece:
    image = Image.new("RGB", (_WIDTH, _FOOT), TABLE)
    if by_hand:
        box = 12, 8, _WIDTH - 12, 48
        panel(image, box, theme.ORANGE, 20)
        write(image, f"{note} · by hand" if note else "Claim by hand", box, 32, INK, face=Face.BOLD, least=22)
    elif need:
        left = 16
        if note:
            panel(image, (12, 8, 160, 48), theme.ORANGE, 20)
            write(image, note, (16, 8, 156, 48), 27, INK, face=Face.BOLD)
            left = 170
        meter(image, (left, 17, _WIDTH - 124, 39), have, need, theme.MINT, theme.LINE)
        box = _WIDTH - 118, 6, _WIDTH - 14, 50
        write(image, f"{have} of {need}", box, 34, WHITE, face=Face.BOLD, least=22, align="right")
    return piece(image)


def goals_jpeg(goals: Sequence[Goal]) -> bytes:
    height = _ART_HEIGHT if any(goal.card.scan and goal.card.scan.whole for goal in goals) else _HEIGHT
    rows = []
    for first in range(0, len(goals), COLUMNS):
        row = goals[first : first + COLUMNS]
        spare = COLUMNS - len(row)
        rows.append([_face(goal.card, height) for goal in row] + [_face(None, height)] * spare)
        feet = [_progress(*goal[1:], goal.card.power == ByHand.label) for goal in row]
        rows.append(feet + [_progress(0, 0, "")] * spare)
    return mosaic(rows)
