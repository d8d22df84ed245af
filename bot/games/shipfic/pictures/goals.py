"""The Goals in play. Progress is a piece of its own, so a play never redraws a Goal's words."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageOps

from bot.games.shipfic.pictures.card_faces import Front, star
from bot.games.shipfic.playing.words import progress
from bot.render import theme
from bot.render.badges import meter
from bot.render.cache import cached
from bot.render.lettering import Face, write
from bot.render.mosaic import Piece, mosaic, piece
from bot.render.shapes import SPARKLE, around, figure, panel, paste_rounded
from bot.render.theme import INK, PAPER, TABLE, WHITE
from engine.core.text import Text, Words

COLUMNS = 3
_WIDTH, _HEIGHT, _HEAD, _FOOT = 320, 176, 60, 48


class Goal(NamedTuple):
    card: Front
    """With the points that it is worth now."""
    have: int
    need: int
    note: Words = ""


@cached
def _face(card: Front | None) -> Piece:
    image = Image.new("RGB", (_WIDTH, _HEIGHT), TABLE)
    box = 6, 6, _WIDTH - 6, _HEIGHT
    if card is None:
        panel(image, box, None, 16, outline=theme.RAISED)
        figure(image, SPARKLE, around((_WIDTH / 2, _HEIGHT / 2), 48), theme.RAISED)
        return piece(image)
    panel(image, box, theme.BLUE, 16)
    right = _WIDTH - 12
    if art := card.scan and card.scan.illustration():
        right -= 64
        paste_rounded(image, ImageOps.fit(art, (64, _HEAD - 8)), (right + 2, 10), 10)
    panel(image, (10, _HEAD + 4, _WIDTH - 10, _HEIGHT - 4), PAPER, 12)
    star(image, card.points or 0, (38, 34), 64)
    write(image, card.title, (72, 8, right, _HEAD + 2), 28, WHITE, face=Face.TITLE, least=10, align="left")
    write(image, card.text, (15, _HEAD + 6, _WIDTH - 15, _HEIGHT - 6), 29, INK, least=12)
    return piece(image)


@cached
def _progress(have: int, need: int, note: Words, by_hand: bool = False) -> Piece:
    image = Image.new("RGB", (_WIDTH, _FOOT), TABLE)
    if by_hand:
        box = 8, 6, _WIDTH - 8, 40
        panel(image, box, theme.ORANGE, 20)
        label = Text("{note} · by hand", note=note) if note else Text("Claim by hand")
        write(image, label, box, 26, INK, face=Face.BOLD, least=18)
    elif need:
        left = 16
        if note:
            panel(image, (8, 6, 132, 40), theme.ORANGE, 20)
            write(image, note, (12, 6, 128, 40), 24, INK, face=Face.BOLD)
            left = 140
        meter(image, (left, 14, _WIDTH - 108, 32), have, need, theme.MINT, theme.LINE)
        box = _WIDTH - 104, 4, _WIDTH - 12, 42
        write(image, progress(have, need), box, 30, WHITE, face=Face.BOLD, least=18, align="right")
    return piece(image)


def goals_jpeg(goals: Sequence[Goal]) -> bytes:
    rows = []
    for first in range(0, len(goals), COLUMNS):
        row = goals[first : first + COLUMNS]
        spare = COLUMNS - len(row)
        rows.append([_face(goal.card) for goal in row] + [_face(None)] * spare)
        feet = [_progress(*goal[1:], goal.card.by_hand) for goal in row]
        rows.append(feet + [_progress(0, 0, "")] * spare)
    return mosaic(rows)
