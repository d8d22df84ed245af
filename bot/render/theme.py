"""The colours that every game shares, so that they look like one product."""

from typing import TypeAlias

Colour: TypeAlias = tuple[int, int, int]
Box: TypeAlias = tuple[int, int, int, int]
"""Left, top, right, bottom."""
Point: TypeAlias = tuple[float, float]


def rgb(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red, green, blue


TABLE = rgb("#241b3a")
"""The ground of every picture. It sits well in Discord's dark and light themes."""
RAISED = rgb("#33284f")
LINE = rgb("#54467c")
PAPER = rgb("#fffaf2")
WHITE = rgb("#ffffff")
INK = rgb("#261a3c")
SOFT_INK = rgb("#62557c")
"""Lesser words on paper."""
MIST = rgb("#c3b7e2")
"""Lesser words on the table."""
GOLD = rgb("#ffd23f")
"""Kept for what a player may choose now, and for points."""
PINK = rgb("#f0569c")
PURPLE = rgb("#8552cc")
BLUE = rgb("#2f7fd6")
MINT = rgb("#4fe0b5")
GREEN = rgb("#2f9e5b")
ORANGE = rgb("#f08a2c")
RED = rgb("#dc3f4f")
SEAT_EMOJI = ("🔴", "🔵", "🟢", "🟡", "🟣", "🟠", "⚪", "🟤")
SEAT_COLOURS = tuple(
    map(rgb, ("#dd2e44", "#55acee", "#78b159", "#fdcb58", "#aa8ed6", "#f4900c", "#e6e7e8", "#c1694f"))
)
"""As Discord draws `SEAT_EMOJI`."""


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """`colour`, moved this share of the way to `other`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def lightness(colour: Colour) -> float:
    """From 0 for black to 1 for white."""
    return (0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]) / 255


def ink_on(ground: Colour) -> Colour:
    return INK if lightness(ground) > 0.58 else WHITE
