"""Each character's own colours."""

import colorsys
import hashlib
import tomllib
from functools import cache
from typing import NamedTuple

from bot.render.theme import Colour, rgb
from engine.core.shipped import shipped

_STYLES = ("straight", "flowing", "curly", "spiky")
_SPELLINGS = {
    "Big McIntosh": "Big Macintosh",
    "Mrs.Cake": "Mrs. Cake",
    "Starlight Glimmer": "Mistress of Equality, Starlight Glimmer",
}
"""Other names for those in the table."""


class Character(NamedTuple):
    style: str
    coat: Colour
    eye: Colour
    mane: tuple[Colour, ...]
    """Its stripes, from the head outward."""
    features: tuple[str, ...] = ()
    """What it is known by, such as a beak or a hat."""


@cache
def known() -> dict[str, Character]:
    table = tomllib.loads((shipped("bot", "assets") / "characters.toml").read_text("utf-8"))
    return {name: _read(*row.split()) for name, row in table.items()}


def _read(shape: str, coat: str, eye: str, *mane: str) -> Character:
    style, *features = shape.split("+")
    return Character(style, rgb(coat), rgb(eye), tuple(map(rgb, mane)), tuple(features))


def _colour(hue: float, light: float, vivid: float) -> Colour:
    red, green, blue = (round(255 * part) for part in colorsys.hls_to_rgb(hue % 1, light, vivid))
    return red, green, blue


def version_tint(title: str) -> Colour:
    """A colour that sets one card apart from others of the same character."""
    hue, light = hashlib.sha256(title.encode()).digest()[:2]
    return _colour(hue / 256, 0.3 + light / 256 * 0.25, 0.85)


def character(title: str, name: str) -> Character:
    if found := known().get(title) or known().get(_SPELLINGS.get(name, name)):
        return found
    style, coat, turn, eye = hashlib.sha256(name.encode()).digest()[:4]
    hue = coat / 256
    other = hue + 0.15 + turn / 256 * 0.6
    mane = _colour(other, 0.42, 0.55)
    stripes = mane, _colour(other + 0.06, 0.62, 0.7), mane
    return Character(_STYLES[style % 4], _colour(hue, 0.79, 0.62), _colour(eye / 256, 0.42, 0.65), stripes)
