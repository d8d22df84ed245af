"""A character's head and shoulders, drawn from shapes."""

from collections.abc import Collection

from PIL import Image

from bot.render import theme
from bot.render.characters import Character, character
from bot.render.shapes import SPARKLE, around, figure, figure_mask, gradient
from bot.render.theme import INK, WHITE, Box, Colour, mix

_HEAD = (
    "M23 52 C21 33 35 23 50 24 C66 25 75 37 73 52 C72 64 74 82 82 104 L43 104 C46 95 47 86 45 78 "
    "C36 80 23 79 17 73 C12 68 10 62 13 59 C17 58 21 56 23 52"
)
_EAR = "M58 40 C57 28 62 19 70 14 C77 24 77 38 69 48"
_EAR_EDGE = f"{_EAR} M69 25 C71 30 70 36 68 40"
_HORN = "M30 31 L21 3 42 25"
_HORN_RINGS = "M27.5 22 L35 17.5 M25 14 L29.5 12"
_WING = (
    "M62 102 C62 86 78 76 96 66 C99 73 96 79 91 83 C95 82 97 83 98 84 C97 90 92 93 87 94 "
    "C90 94 92 95 93 97 C89 103 76 106 62 102"
)
_SMILE = "M19 71 C22 73 27 73 30 69 M16.5 63.5 L17.5 64.5"
_LID = "M31.5 51 C33 40 46 38 49 51"
_LASHES = "M46 44 L51 40.5 M48 48 L53.5 46"
_MANES = {
    "straight": (
        "M48 19 C72 14 88 32 88 56 C88 72 90 86 92 98 L62 98 56 50",
        "M16 46 C14 26 32 15 50 17 C58 18 64 22 66 28 L60 40 C46 37 30 39 16 46",
    ),
    "flowing": (
        "M48 19 C72 10 92 28 88 50 C86 62 98 68 97 82 C96 96 84 102 72 98 L56 50",
        "M64 26 C56 10 28 10 17 26 C10 36 14 48 6 52 C18 56 25 47 29 40 C38 33 54 42 64 26",
    ),
    "curly": (
        "O 66 26 14 13 O 80 40 13 13 O 84 59 12 13 O 85 77 12 12 O 79 92 11 10 O 68 60 14 30",
        "O 52 23 13 11 O 36 23 13 12 O 22 31 11 10 O 14 40 6 6",
    ),
    "spiky": (
        "M50 20 C66 14 80 20 90 32 L82 34 C90 42 93 50 94 58 L86 54 C90 64 91 74 89 84 L83 76 82 94 58 60",
        "M66 28 C62 14 48 8 32 11 L39 16 C28 16 18 22 10 33 L22 30 C18 35 16 41 16 47 C22 41 28 38 35 37 "
        "L33 42 C44 37 56 38 66 28",
    ),
    "crest": (
        "M36 30 C34 20 37 13 42 8 C48 12 51 16 53 20 C57 14 63 11 70 10 L72 28 C78 27 85 29 90 33 "
        "L78 46 C85 48 90 53 92 59 L78 64 C85 68 89 74 90 81 L79 83 88 98 70 98 56 50",
        "",
    ),
}
_ROCK = "M14 102 L10 68 26 36 54 24 80 38 92 72 86 102"
_FACETS = "M26 36 L40 56 54 24 M40 56 L30 102 M40 56 L70 62 80 38 M70 62 L86 102"
_TRUNK = "M36 104 C44 90 44 76 42 60 L58 60 C56 76 56 90 64 104"
_LEAVES = "O 50 30 24 21 O 28 48 20 18 O 72 48 20 18 O 50 54 22 17"
_APPLES = "O 32 46 5 5 O 54 26 5 5 O 70 52 5 5 O 50 54 5 5"
_IVORY, _STRIPE = theme.rgb("#f4ead0"), theme.rgb("#4c4854")
_FEATURES: dict[str, tuple[tuple[str, Colour], ...]] = {
    "beak": (
        ("M26 55 C12 52 2 60 3 76 C8 71 12 72 16 76 C24 80 32 76 34 70 C32 64 29 60 26 55", theme.GOLD),
    ),
    "fang": (("M21 73 L23.5 82 27 72.5", WHITE),),
    "stripes": (
        ("M47 84 L62 86 46 91 M74 72 L56 76 75 79 M72 55 L55 63 72 63 M79 94 L56 97 81 101", _STRIPE),
    ),
    "horns": (("M50 31 C50 20 46 12 37 7 C52 6 63 16 62 32", _IVORY),),
    "antler": (
        ("M48 29 L47 20 37 13 40 10 47 14 47 3 52 3 53 12 59 6 62 9 54 19 55 29", theme.rgb("#c8a070")),
    ),
    "hat": (
        ("M33 24 C31 12 35 5 42 6 C48 10 53 9 58 6 C66 7 69 16 68 27", theme.rgb("#c8945a")),
        ("M12 19 C28 25 62 24 88 22 C82 33 66 34 50 32 C34 32 18 29 12 19", theme.rgb("#b8824a")),
    ),
    "wizard": (
        ("M38 24 C46 12 58 3 80 3 C70 10 70 18 72 30", theme.rgb("#7a68c8")),
        ("M28 22 C46 19 72 24 90 38 C70 37 44 31 28 22", theme.rgb("#6452b0")),
    ),
}
_LINE = 3.2
_MALES = ("Big McIntosh", "Discord", "Sombra", "Shining Armor", "Starswirl", "Flim", "Flam", "Filthy Rich")


def _edge(colour: Colour) -> Colour:
    return mix(colour, INK, 0.5)


def _part(image: Image.Image, path: str, box: Box, colour: Colour) -> None:
    figure(image, path, box, _edge(colour), line=_LINE)
    figure(image, path, box, colour)


def _stripes(mane: tuple[Colour, ...], size: int) -> Image.Image:
    """Rings round the cheek, which follow any mane's sweep."""
    cloth = Image.new("RGB", (size, size), mane[-1])
    for ring in reversed(range(len(mane) - 1)):
        radius = 27 + 25 * (ring + 1) / len(mane)
        figure(cloth, f"O 42 64 {radius:.1f} {radius * 1.04:.1f}", (0, 0, size, size), mane[ring])
    return cloth


def _hair(image: Image.Image, path: str, box: Box, who: Character, cloth: Image.Image) -> None:
    if path:
        figure(image, path, box, _edge(who.mane[0]), line=_LINE)
        image.paste(cloth, box[:2], figure_mask(path, cloth.size, 0, solid=True))


def bust(
    image: Image.Image, box: Box, who: Character, races: Collection[str], genders: Collection[str]
) -> None:
    """In a square box, which the neck runs out of at the bottom."""
    if who.style == "rock":
        _part(image, _ROCK, box, who.coat)
        figure(image, _FACETS, box, who.mane[0], line=1.6, solid=False)
        return
    if who.style == "tree":
        for path, colour in ((_TRUNK, who.coat), (_LEAVES, who.mane[0]), (_APPLES, who.eye)):
            _part(image, path, box, colour)
        return
    back, fringe = _MANES[who.style]
    cloth = _stripes(who.mane, box[2] - box[0])
    _hair(image, back, box, who, cloth)
    _part(image, _HEAD, box, who.coat)
    for path, colour in (
        ("O 40 53 9 11.5", WHITE),
        ("O 38.5 54 6.5 9.5", who.eye),
        ("O 37.5 54 4.2 6.8", INK),
        ("O 36.5 50 2.4 3.2 O 40 58 1.1 1.4", WHITE),
    ):
        figure(image, path, box, colour)
    figure(image, _LID + f" {_LASHES}" * ("female" in genders), box, INK, line=1.8, solid=False)
    figure(image, _SMILE, box, _edge(who.coat), line=1.6, solid=False)
    _hair(image, fringe, box, who, cloth)
    figure(image, _EAR, box, who.coat)
    figure(image, _EAR_EDGE, box, _edge(who.coat), line=1.6, solid=False)
    for feature in who.features:
        for path, colour in _FEATURES[feature]:
            figure(image, path, box, _edge(colour), line=_LINE / 2)
            figure(image, path, box, colour)
    if "unicorn" in races or "alicorn" in races:
        _part(image, _HORN, box, who.coat)
        figure(image, _HORN_RINGS, box, _edge(who.coat), line=1.2, solid=False)
    if "pegasus" in races or "alicorn" in races:
        _part(image, _WING, box, who.coat)


def sky(size: tuple[int, int], top: Colour, bottom: Colour) -> Image.Image:
    image = gradient(size, top, bottom)
    for x, y, share in (
        (0.09, 0.72, 0.16),
        (0.2, 0.88, 0.09),
        (0.9, 0.68, 0.12),
        (0.3, 0.12, 0.09),
        (0.75, 0.1, 0.08),
    ):
        spot = around((x * size[0], y * size[1]), round(share * size[1]))
        figure(image, SPARKLE, spot, mix(bottom, WHITE, 0.55))
    return image


def pale_sky(size: tuple[int, int], colour: Colour) -> Image.Image:
    return sky(size, mix(colour, WHITE, 0.3), mix(colour, WHITE, 0.68))


def portrait(
    size: tuple[int, int],
    cast: tuple[Character, ...],
    races: Collection[str],
    genders: Collection[str],
    tint: Colour | None = None,
) -> Image.Image:
    """One character, or a pair, against a sky of `tint`, or else of their own colours.

    "unicorn", "pegasus" and "alicorn" add a horn, a wing or both, and "female" adds lashes.
    """
    lead = cast[0]
    tint = tint or (lead.mane[0] if theme.lightness(lead.mane[0]) < 0.75 else lead.eye)
    dark = theme.lightness(lead.coat) < 0.45
    image = sky(size, mix(tint, WHITE, 0.55 if dark else 0.25), mix(tint, WHITE, 0.8 if dark else 0.62))
    side = size[1] if len(cast) == 1 else size[1] * 7 // 8
    for place, who in reversed(list(enumerate(cast))):
        left = (size[0] - side) // 2 + round((place - (len(cast) - 1) / 2) * side * 0.5)
        bust(image, (left, size[1] - side, left + side, size[1]), who, races, genders)
    return image


def named_pony(size: tuple[int, int], name: str, races: Collection[str]) -> Image.Image:
    """For a game whose cards print no gender."""
    return portrait(size, (character(name, name),), races, () if name in _MALES else ("female",))
