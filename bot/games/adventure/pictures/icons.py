"""A symbol for each currency and mark. Colours also carry their initial, so none is told by hue alone."""

from PIL import Image

from bot.render import theme
from bot.render.lettering import Face, width, write
from bot.render.shapes import HEART, SPARKLE, STAR, disc, figure, inset, panel
from bot.render.theme import INK, WHITE, Box, Colour, mix, rgb
from engine.adventure.cards.currencies import COLOURS, CUBE, CURRENCIES, ENERGON, Amounts, Currency
from engine.adventure.cards.verbs import Clear, Draw, Mark, Remove, Verb
from engine.core.text import Sense, Words

HUES: dict[str, Colour] = {"green": rgb("#2fae62"), "pink": rgb("#ee4f9b"), "blue": rgb("#3388e6")}
_INITIALS = {
    "green": Sense("initial of Green", "G"),
    "pink": Sense("initial of Pink", "P"),
    "blue": Sense("initial of Blue", "B"),
    "token": Sense("initial of Resource", "R"),
}
HELP, INFO, MOVE, STEEL = rgb("#f2762e"), rgb("#9660e0"), rgb("#0c9c9c"), rgb("#7c86a2")
CLOUD = "O28 62 24 20 O52 44 26 26 O76 62 22 20 M28 55 L76 55 76 82 28 82"
HORSESHOE = (
    "M14 4 L42 4 42 18 C22 50 30 72 50 72 C70 72 78 50 58 18 L58 4 86 4 86 16 83 18 "
    "C110 62 86 98 50 98 C14 98 -10 62 17 18 L14 16"
)
"""Move. An arrow would read as "gives" between two amounts."""
_NAILS = "O 23 35 4 4 O 19 59 4 4 O 34 81 4 4 O 66 81 4 4 O 81 59 4 4 O 77 35 4 4"
_BOOK = "M2 16 C18 8 34 10 47 20 L47 90 C34 80 18 78 2 86 M98 16 C82 8 66 10 53 20 L53 90 C66 80 82 78 98 86"
_BOLT = "M62 0 L14 58 44 58 36 100 86 38 55 38"
_HEXAGON = "M50 1 L94 25 94 75 50 99 6 75 6 25"
_TOP, _SIDE = "M50 1 L94 25 50 49 6 25", "M50 49 L94 25 94 75 50 99"
_CLAW = "M50 2 L62 48 92 22 76 72 50 98 24 72 8 22 38 48"
_MARKS: dict[Mark, tuple[str, Colour]] = {
    "moon": ("M62 4 C0 4 -6 96 62 96 C76 96 88 88 94 78 C40 88 28 26 62 4", rgb("#4c56a0")),
    "mountain": ("M0 90 L36 14 58 58 70 38 100 90", rgb("#8a6238")),
    "star": (STAR, rgb("#d99a06")),
    "autobot": ("M8 6 L92 6 92 58 50 98 8 58", theme.RED),
    "decepticon": ("M2 2 L30 16 70 16 98 2 86 66 50 100 14 66", rgb("#5b2a9c")),
}
_CARD, _MINUS = "M18 4 L82 4 82 96 18 96", "M30 46 L70 46 70 58 30 58"
_EFFECTS: dict[type[Verb], tuple[str, str]] = {
    Clear: (CLOUD, _MINUS),
    Remove: (_CARD, _MINUS),
    Draw: (_CARD, f"{_MINUS} M44 32 L56 32 56 72 44 72"),
}
_COLOURED: dict[Currency, str] = {table[colour]: colour for table in (CUBE, ENERGON) for colour in COLOURS}


def letter(image: Image.Image, text: Words, box: Box, colour: Colour = WHITE) -> None:
    write(image, text, box, (box[3] - box[1]) * 3 // 5, colour, face=Face.TITLE)


def icon(image: Image.Image, currency: Currency, box: Box) -> None:
    size, name = box[2] - box[0], _COLOURED.get(currency, "")
    centre = (box[0] + size / 2, box[1] + size / 2)
    if currency.endswith("cube"):
        hue = HUES.get(name, STEEL)
        figure(image, _HEXAGON, box, hue)
        figure(image, _TOP, box, mix(hue, WHITE, 0.35))
        figure(image, _SIDE, box, mix(hue, INK, 0.22))
        letter(image, _INITIALS.get(name, "?"), box)
    elif currency.endswith("energon"):
        disc(image, centre, size, HUES.get(name, rgb("#0c0a12")), outline=None if name else STEEL, line=2)
        shift = size // 7 if name else 0
        bolt = inset(box, size // 6)
        figure(image, _BOLT, (bolt[0] - shift, bolt[1], bolt[2] - shift, bolt[3]), WHITE)
        if name:
            corner = (box[0] + size * 2 // 5, box[1] + size // 4, box[2], box[3])
            letter(image, _INITIALS[name], corner)
    elif currency == "token":
        disc(image, centre, size, rgb("#f6c453"), outline=rgb("#b57a12"), line=max(2, size // 12))
        letter(image, _INITIALS[currency], box, rgb("#7a4c00"))
    elif currency == "dinobot":
        disc(image, centre, size, STEEL)
        figure(image, _CLAW, inset(box, size // 5), WHITE)
    else:
        path, colour = {"help": (HEART, HELP), "info": (_BOOK, INFO), "move": (HORSESHOE, MOVE)}[currency]
        figure(image, path, box, colour)
        if currency == "move":
            figure(image, _NAILS, box, WHITE)


def span(counts: Amounts, size: int) -> int:
    """The width of `amounts`."""
    return sum(width(str(count), Face.TITLE, size) + size + size // 3 for count in counts.values())


def fitting(counts: Amounts, size: int, room: int) -> int:
    """The largest size, up to this one, at which `amounts` fits."""
    while size > 12 and span(counts, size) > room:
        size -= 2
    return size


def amounts(image: Image.Image, counts: Amounts, left: int, middle: int, size: int, ink: Colour = INK) -> int:
    """A number and a symbol for each currency. Returns where they end."""
    top = middle - size // 2
    for currency in CURRENCIES:
        if currency in counts:
            across = width(str(counts[currency]), Face.TITLE, size)
            number = (left - 2, top - 4, left + across + 2, top + size + 4)
            write(image, str(counts[currency]), number, size, ink, face=Face.TITLE)
            left += across + size // 12
            icon(image, currency, (left, top, left + size, top + size))
            left += size + size // 3 - size // 12
    return left


def centred(
    image: Image.Image, counts: Amounts, between: tuple[int, int], middle: int, size: int, ink: Colour = INK
) -> None:
    """`amounts`, as large as fits, up to `size`."""
    left, right = between
    size = fitting(counts, size, right - left + size // 4)
    amounts(image, counts, (left + right - span(counts, size) + size // 4) // 2, middle, size, ink)


def effect(image: Image.Image, verb: Verb, box: Box) -> None:
    """A Task's reward that is no currency. Its button says it in words."""
    path, detail = _EFFECTS.get(type(verb), (SPARKLE, ""))
    figure(image, path, box, theme.SOFT_INK)
    if detail:
        figure(image, detail, box, WHITE)


def mark(image: Image.Image, which: Mark, box: Box) -> None:
    path, colour = _MARKS[which]
    figure(image, path, box, colour)
    if which in ("autobot", "decepticon"):
        letter(image, which[0].upper(), (box[0], box[1] - 2, box[2], box[3] - 2))


def battery(image: Image.Image, colour: str, left: int, top: int, *, complete: bool) -> None:
    hue = HUES[colour] if complete else mix(HUES[colour], theme.RAISED, 0.5)
    panel(image, (left + 12, top, left + 28, top + 10), hue, 3)
    body = (left, top + 6, left + 40, top + 62)
    panel(image, body, hue if complete else None, 8, outline=hue, line=4)
    write(image, _INITIALS[colour], body, 28, WHITE if complete else hue, face=Face.TITLE)


def cassette(image: Image.Image, left: int, top: int) -> None:
    panel(image, (left, top, left + 54, top + 36), rgb("#33448c"), 6)
    panel(image, (left + 7, top + 8, left + 47, top + 26), WHITE, 9)
    for x in (17, 37):
        disc(image, (left + x, top + 17), 10, INK)
