"""Small marks that mean the same in every game."""

from PIL import Image

from bot.render import theme
from bot.render.shapes import around, disc, inset, panel
from bot.render.text import Face, width, write
from bot.render.theme import Box, Colour, Point


def badge(image: Image.Image, label: str, centre: Point, size: int = 64, fill: Colour = theme.GOLD) -> None:
    """A spot's letter, or a number, on a disc. Keep it above a twentieth of the picture's width."""
    disc(image, centre, size, fill, outline=theme.INK, line=max(2, size // 16))
    box = inset(around(centre, size), size // 8)
    write(image, label, box, size * 2 // 3, theme.ink_on(fill), face=Face.TITLE, least=size // 4)


def pill(image: Image.Image, label: str, at: tuple[int, int], height: int, fill: Colour) -> Box:
    """A short label with its top left corner at `at`. Returns the box that it took."""
    size = height * 3 // 4
    box = (*at, at[0] + width(label, Face.BOLD, size) + height * 2 // 3, at[1] + height)
    panel(image, box, fill, height)
    write(image, label, box, size, theme.ink_on(fill), face=Face.BOLD)
    return box


def meter(image: Image.Image, box: Box, have: int, need: int, fill: Colour, empty: Colour) -> None:
    """Progress: a pip for each step while there is room, and a bar beyond that."""
    left, top, right, bottom = box
    height, gap = bottom - top, 6
    pitch = (right - left + gap) / max(need, 1)
    if pitch - gap < height:
        panel(image, box, empty, height)
        panel(image, (left, top, left + (right - left) * min(have, need) // need, bottom), fill, height)
        return
    for step in range(need):
        pip = round(left + step * pitch), top, round(left + (step + 1) * pitch) - gap, bottom
        panel(image, pip, fill if step < have else empty, height)


def captioned(image: Image.Image, text: str, index: int, count: int) -> Image.Image:
    """A replay's frame, above a line of words and a bar of how far the replay has got."""
    across, down = image.size
    framed = Image.new("RGB", (across, down + 80), theme.TABLE)
    framed.paste(image)
    write(framed, text, (16, down + 6, across - 16, down + 58), 40, theme.WHITE, face=Face.TITLE, least=24)
    meter(
        framed,
        (16, down + 62, across - 16, down + 72),
        1000 * (index + 1) // count,
        1000,
        theme.PINK,
        theme.LINE,
    )
    return framed
