"""Everybody's score in their seat's colour, and how the game ends. Also any other line across a picture."""

from typing import NamedTuple

from PIL import Image

from bot.games.shipfic.pictures.tiles import UNIT, cut, write_tall
from bot.render import theme
from bot.render.badges import seat_colour
from bot.render.cache import cached
from bot.render.lettering import Face, write
from bot.render.mosaic import Piece
from bot.render.shapes import STAR, around, figure, panel
from bot.render.theme import MIST, TABLE, Colour
from engine.core.text import Text, Words

_HEIGHT = 48


class Scores(NamedTuple):
    points: tuple[tuple[int, int], ...]
    """Each seat, and its score."""
    own: int | None
    finish: Words


@cached
def _score(seat: int, points: int, *, own: bool, count: int) -> tuple[Piece, ...]:
    image, fill = Image.new("RGB", (count * UNIT, _HEIGHT), TABLE), seat_colour(seat)
    ink, right = theme.ink_on(fill), image.width - 2
    panel(image, (4, 4, right, _HEIGHT), fill, _HEIGHT)
    if own:
        write_tall(image, Text("You"), (14, 4, right - 80, _HEIGHT), (32, 30), ink, Face.TITLE)
    figure(image, STAR, around((right - 65, 25), 28), ink)
    write_tall(image, str(points), (right - 50, 4, right - 10, _HEIGHT), (36, 34), ink, Face.TITLE)
    return cut(image)


@cached
def line(text: Words, count: int, colour: Colour = MIST) -> tuple[Piece, ...]:
    """Words at the right of `count` pieces."""
    image = Image.new("RGB", (count * UNIT, _HEIGHT), TABLE)
    write(image, text, (4, 4, image.width - 10, _HEIGHT), 31, colour, face=Face.BOLD, least=14, align="right")
    return cut(image)


def score_row(scores: Scores, units: int) -> list[Piece]:
    """The reader's comes first."""
    row: list[Piece] = []
    wide = min(4, units - 2 * (len(scores.points) - 1))
    for seat, points in sorted(scores.points, key=lambda each: each[0] != scores.own):
        own = seat == scores.own
        row += _score(seat, points, own=own, count=wide if own else 2)
    spare = units - len(row)
    return [*row, *line(scores.finish if spare > 2 else "", spare)] if spare else row
