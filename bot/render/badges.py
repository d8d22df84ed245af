"""Small marks that mean the same in every game."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias, TypeVar

from PIL import Image

from bot.render import theme
from bot.render.lettering import Face, width, write
from bot.render.shapes import around, panel
from bot.render.theme import Box, Colour, Point
from engine.core.text import Words

P = TypeVar("P")


class Pin(NamedTuple):
    """The number of something that happened, and who did it."""

    number: int
    seat: int | None


Pins: TypeAlias = tuple[Pin, ...]


def pins_by_place(happenings: Iterable[tuple[int, int | None, Iterable[P]]]) -> dict[P, Pins]:
    found: dict[P, Pins] = {}
    for number, seat, places in happenings:
        for place in dict.fromkeys(places):
            found[place] = (*found.get(place, ()), Pin(number, seat))
    return found


def seat_colour(seat: int | None) -> Colour:
    """What nobody did is dark."""
    return theme.INK if seat is None else theme.SEAT_COLOURS[seat % len(theme.SEAT_COLOURS)]


def draw_pins(image: Image.Image, pins: Pins, centre: Point, size: int, room: int) -> None:
    """Numbers about `centre`, shrunk to fit `room`. Beyond two rows, the earliest give way."""
    across = max(1, room * 3 // (size * 2))
    pins = pins[-2 * across :]
    size = min(size, room // max(1, min(len(pins), across)))
    for at, pin in enumerate(pins):
        row, column = divmod(at, across)
        in_row = min(across, len(pins) - row * across)
        middle = centre[0] + (column - (in_row - 1) / 2) * size, centre[1] + row * size
        fill = seat_colour(pin.seat)
        # Square, so that it is not taken for one of a card's round symbols.
        panel(image, around(middle, size + 6), theme.WHITE if pin.seat is None else theme.INK, size // 5)
        panel(image, box := around(middle, size - 2), fill, size // 7)
        write(image, str(pin.number), box, size - 2, theme.ink_on(fill), face=Face.BOLD, least=size // 3)


def pill(image: Image.Image, label: Words, at: tuple[int, int], height: int, fill: Colour) -> Box:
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


def captioned(image: Image.Image, text: Words, index: int, count: int) -> Image.Image:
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
