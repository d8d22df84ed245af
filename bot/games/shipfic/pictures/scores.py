"""Names and scores in the seats' colours, and how the game ends. Also any other line across a picture."""

from typing import NamedTuple

from PIL import Image

from bot.games.shipfic.pictures.tiles import UNIT, cut, write_tall
from bot.names import COMPUTER_MARK
from bot.render import theme
from bot.render.badges import seat_colour
from bot.render.cache import cached
from bot.render.lettering import Face, shorten, undrawable, write
from bot.render.mosaic import Piece
from bot.render.shapes import STAR, around, figure, panel
from bot.render.theme import MIST, TABLE, Colour
from engine.core.text import Text, Words

_HEIGHT = 48
_OWN, _WIDEST, _FINISH = 3, 5, 5
"""In pieces: the reader's score, a rival's at most, and what is kept for how the game ends."""
_LETTERS = {2: 1, 3: 3}


class Scores(NamedTuple):
    points: tuple[tuple[int, str, int], ...]
    """Each seat, its player's name, and its score."""
    own: int | None
    finish: Words


def _called(name: str, count: int) -> str:
    """As much of a name as fits in `count` pieces: in the fewest, its initial."""
    left_out = {COMPUTER_MARK, *undrawable(name)}
    name = "".join(letter for letter in name if letter not in left_out).strip()
    return name[: _LETTERS[count]] if count in _LETTERS else shorten(name, Face.BOLD, 26, count * UNIT - 94)


@cached
def _score(seat: int, name: Words, points: int, count: int) -> tuple[Piece, ...]:
    image, fill = Image.new("RGB", (count * UNIT, _HEIGHT), TABLE), seat_colour(seat)
    ink, right = theme.ink_on(fill), image.width - 2
    star, digits = (28, 40) if count > 2 else (20, 28)
    split = right - 8 - digits - star
    panel(image, (4, 4, right, _HEIGHT), fill, _HEIGHT)
    write_tall(image, name, (12, 4, split, _HEIGHT), (32, 30), ink, Face.BOLD)
    figure(image, STAR, around((split + star // 2, 25), star), ink)
    write_tall(image, str(points), (split + star, 4, right - 8, _HEIGHT), (36, 34), ink, Face.TITLE)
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
    rivals = len(scores.points) - 1
    each = min(max((units - _OWN - _FINISH) // max(rivals, 1), 2), _WIDEST)
    for seat, name, points in sorted(scores.points, key=lambda one: one[0] != scores.own):
        if seat == scores.own:
            row += _score(seat, Text("You"), points, min(_OWN, units - each * rivals))
        else:
            row += _score(seat, _called(name, each), points, each)
    spare = units - len(row)
    return [*row, *line(scores.finish if spare > 2 else "", spare)] if spare else row
