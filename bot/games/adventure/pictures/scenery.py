"""The landscape that a Location's standees stand in, and the colour that goes with it."""

from typing import NamedTuple

from PIL import Image

from bot.render.shapes import figure, gradient
from bot.render.theme import WHITE, Colour, mix, rgb

_SPAN = 132
"""The width of one repeat."""
_FIELDS = "M0 100 L0 78 C20 60 34 66 50 78 C66 88 84 88 100 78 L100 100"
_ORCHARD = f"{_FIELDS} O 24 42 12 24 M22 50 L26 50 27 80 21 80 O 70 56 9 18 M68 60 L72 60 72 90 68 90"
_FOREST = "M0 100 L16 16 32 100 M24 100 L44 36 62 100 M52 100 L70 8 88 100 M78 100 L90 48 100 100"
_VILLAGE = (
    "M0 100 L0 92 10 92 10 58 5 58 24 22 43 58 38 58 38 92 56 92 56 68 52 68 60 54 60 36 65 36 65 46 "
    "70 38 88 68 84 68 84 92 100 92 100 100"
)
_SPIRES = (
    "M0 100 L0 76 12 76 12 48 20 18 28 48 28 68 33 68 33 60 38 60 38 68 42 68 42 38 51 2 60 38 60 68 "
    "64 68 64 60 69 60 69 68 74 68 74 56 81 30 88 56 88 76 100 76 100 100"
)
_CITY = (
    "M0 100 L0 70 8 70 8 36 22 36 22 78 27 78 27 22 33 22 35 4 37 22 43 22 43 62 52 62 52 44 66 44 66 82 "
    "72 82 72 28 86 38 86 70 100 70 100 100"
)
_CLOUDS = "M0 100 L0 84 100 84 100 100 O 17 80 16 30 O 44 68 19 42 O 68 84 14 26 O 87 80 13 24"
_MESAS = "M0 100 L0 88 10 86 16 36 40 34 48 86 66 88 69 56 82 56 87 86 100 88 100 100"
_CRAGS = "M0 100 L0 80 12 44 20 66 36 8 50 62 58 48 68 78 82 30 92 64 100 80 100 100"


class Land(NamedTuple):
    skyline: str
    colour: Colour


_HILLS = Land(_FIELDS, rgb("#23805a"))
_BY_WORD = {
    "HQ": Land(_CITY, rgb("#4a5a86")),
    "Acres": Land(_ORCHARD, rgb("#3c8428")),
    "Forest": Land(_FOREST, rgb("#1c6650")),
    "Corner": Land(_VILLAGE, rgb("#c03c80")),
    "Square": Land(_VILLAGE, rgb("#23805a")),
    "Canterlot": Land(_SPIRES, rgb("#8848b0")),
    "Crystal": Land(_SPIRES, rgb("#1c80a8")),
    "Cloudsdale": Land(_CLOUDS, rgb("#3078d0")),
    "Pegasus": Land(_CLOUDS, rgb("#b04498")),
    "Appleloosa": Land(_MESAS, rgb("#b05c20")),
    "Manehattan": Land(_CITY, rgb("#8c5048")),
    "Metro": Land(_CITY, rgb("#147888")),
    "Titans": Land(_CRAGS, rgb("#64589c")),
    "Outskirts": Land(_MESAS, rgb("#547080")),
    "Wastelands": Land(_CRAGS, rgb("#86682c")),
}


def land(title: str) -> Land:
    return next((_BY_WORD[word] for word in title.split() if word in _BY_WORD), _HILLS)


def scenery(place: Land, size: tuple[int, int]) -> Image.Image:
    """Pale, so that whatever stands in it can be read."""
    across, down = size
    image = gradient(size, mix(place.colour, WHITE, 0.93), mix(place.colour, WHITE, 0.8))
    for start, top, paleness in ((-_SPAN // 3, 2, 0.74), (0, down // 3, 0.5)):
        for left in range(start, across, _SPAN):
            figure(image, place.skyline, (left, top, left + _SPAN, down), mix(place.colour, WHITE, paleness))
    return image
