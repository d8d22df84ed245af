"""The white shape on a card that shows no character. Those here serve more than one game."""

from typing import NamedTuple

from PIL import Image

from bot.render.shapes import figure
from bot.render.theme import WHITE, Box, Colour


class Emblem(NamedTuple):
    shape: str
    marks: str = ""
    """Stroked over the shape."""

    def draw(self, image: Image.Image, box: Box, ink: Colour) -> None:
        figure(image, self.shape, box, ink, line=6)
        figure(image, self.shape, box, WHITE)
        figure(image, self.marks, box, ink, line=3, solid=False)


BOLT = Emblem("M60 4 L20 56 45 56 38 96 80 40 54 40")
BOOK = Emblem(
    "M4 18 C20 10 38 12 50 20 C62 12 80 10 96 18 L96 86 C80 78 62 80 50 88 C38 80 20 78 4 86", "M50 20 L50 88"
)
CARDS = Emblem("M6 26 L46 12 66 76 26 92 M48 12 L94 20 82 90 36 82", "M48 12 L36 82 66 87")
GEM = Emblem(
    "M28 16 L72 16 94 42 50 92 6 42", "M6 42 L94 42 M28 16 L36 42 50 16 64 42 72 16 M36 42 L50 92 64 42"
)
LENS = Emblem("O 40 40 34 34 M56 68 L68 56 96 84 84 96", "O 40 40 22 22")
