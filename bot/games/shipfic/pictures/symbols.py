"""Gender, race, timeline and count, each with a shape of its own as well as a colour."""

from typing import NamedTuple

from PIL import Image

from bot.render.cache import cached
from bot.render.lettering import Face, write
from bot.render.shapes import DIAMOND, around, disc, figure, inset, rounded
from bot.render.theme import INK, MINT, WHITE, Colour, Point, rgb
from engine.core.text import Text, Words


class Symbol(NamedTuple):
    colour: Colour
    solid: str = ""
    stroke: str = ""
    line: float = 13
    label: Words = ""


_MASK = (
    "M2 30 C20 20 38 26 50 34 C62 26 80 20 98 30 C98 62 84 78 68 76 "
    "C60 75 55 68 50 64 C45 68 40 75 32 76 C16 78 2 62 2 30"
)
_EYES = "M16 42 C26 38 38 44 41 55 C30 60 19 54 16 42 M84 42 C74 38 62 44 59 55 C70 60 81 54 84 42"
SYMBOLS = {
    "female": Symbol(rgb("#dc2a7e"), stroke="O 50 33 25 25 M50 60 L50 93 M31 77 L69 77"),
    "male": Symbol(rgb("#1c66c8"), stroke="O 39 61 26 26 M59 41 L87 13 M60 12 L88 12 88 40"),
    "either": Symbol(
        rgb("#7a3cc0"),
        stroke="O 44 46 20 20 M44 68 L44 95 M30 82 L58 82 M59 31 L81 9 M62 8 L82 8 82 28",
        line=11,
    ),
    "earth": Symbol(
        rgb("#a85a1c"), stroke="M12 85 L31 85 C8 58 14 13 50 13 C86 13 92 58 69 85 L88 85", line=18
    ),
    "unicorn": Symbol(
        rgb("#1f8a3c"), "M92 2 L70 46 52 32 M48 36 L67 51 56 71 29 52 M25 56 L53 76 42 98 C26 96 10 86 4 74"
    ),
    "pegasus": Symbol(
        rgb("#0a86a0"),
        "M6 76 C2 44 34 26 98 8 C98 26 86 38 66 44 L90 44 C86 58 74 64 56 64 L74 68 C64 86 20 98 6 76",
    ),
    "alicorn": Symbol(
        rgb("#54289c"),
        "M50 0 L62 72 50 96 38 72 M34 82 C12 80 0 58 0 26 C10 40 22 46 34 50 "
        "M66 82 C88 80 100 58 100 26 C90 40 78 46 66 50",
    ),
    "dystopian": Symbol(
        rgb("#c8401c"),
        "M18 4 L82 4 82 16 C82 34 64 42 57 50 C64 58 82 66 82 84 L82 96 18 96 18 84 "
        "C18 66 36 58 43 50 C36 42 18 34 18 16",
    ),
    "eqg": Symbol(rgb("#b0348c"), "O 50 22 19 19 M16 94 C16 36 84 36 84 94"),
    "mirror": Symbol(rgb("#506080"), stroke="O 50 38 26 31 M50 70 L50 95 M42 44 L56 28", line=11),
    "reflections": Symbol(rgb("#3c7890"), DIAMOND),
    "mask": Symbol(INK, _MASK),
    "all": Symbol(rgb("#dc2a7e"), label=Text("ALL")),
}


def _written(name: str) -> Symbol:
    """A count, or the initials of a fan's own race or timeline."""
    if not name[0].isalpha():
        return Symbol(INK, label=name)
    first, *rest = name.split()
    return Symbol(rgb("#6a5a14"), label=first[0] + rest[-1][0] if rest else first[:2])


@cached
def _drawn(name: str, size: int, changed: bool, hollow: bool) -> Image.Image:
    look = SYMBOLS.get(name) or _written(name)
    ground, mark = (MINT, INK) if changed else (INK if hollow else look.colour, WHITE)
    rim = INK if changed else WHITE
    image = Image.new("RGB", (size, size), rim)
    centre = size / 2, size / 2
    disc(image, centre, size - 2 * max(2, size // 22), ground)
    box = around(centre, round(size * 0.68))
    if look.solid:
        figure(image, look.solid, box, mark)
    if look.stroke:
        figure(image, look.stroke, box, mark, line=look.line, solid=False)
    if name == "mask":
        figure(image, _EYES, box, ground)
    if look.label:
        room = inset((0, 0, size, size), size // 9)
        write(image, look.label, room, size * 3 // 5, mark, face=Face.TITLE, least=size // 4)
    image.putalpha(rounded(image.size, size))
    return image


def symbol(
    image: Image.Image, name: str, centre: Point, size: int, *, changed: bool = False, hollow: bool = False
) -> None:
    """A name that is not in `SYMBOLS` is written out, as a count is. `hollow` is for a Changeling's pool."""
    drawn = _drawn(name, size, changed, hollow)
    image.paste(drawn, around(centre, size)[:2], drawn)
