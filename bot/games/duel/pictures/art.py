"""The illustration on a card."""

from PIL import Image

from bot.games.duel.pictures.animals import FACES, draw_face
from bot.render import theme
from bot.render.cache import cached
from bot.render.characters import character
from bot.render.portrait import portrait, sky
from bot.render.shapes import SPARKLE, around, figure
from bot.render.text import Face, write
from bot.render.theme import INK, WHITE, Colour, mix, rgb
from engine.duel.cards import STAGES, Card
from engine.duel.vocabulary import Kind

KINDS: dict[Kind, Colour] = {
    "character": theme.PURPLE,
    "main character": theme.PURPLE,
    "event": rgb("#d43c84"),
    "item": rgb("#17867c"),
    "scene": theme.BLUE,
    "story": rgb("#b8621c"),
}
_HUES = {
    "Twilight Sparkle": "9560dc",
    "Fluttershy": "f09cc0",
    "Pinkie Pie": "ee4b92",
    "Applejack": "f08a2c",
    "Rainbow Dash": "38a8e8",
    "Rarity": "7c7ce0",
    "Dragon": "58b848",
    "Cat": "9878d0",
    "Dog": "88b848",
    "Rabbit": "58b8a8",
    "Owl": "5868b8",
    "Turtle": "48a0d0",
    "Crocodile": "e878b0",
    "Phoenix": "7858b0",
}
_SPELLINGS = {"Mrs.Cake": "Mrs. Cake", "Big McIntosh": "Big Macintosh"}
_EMBLEMS: dict[Kind, str] = {
    "event": "M60 4 L20 56 45 56 38 96 80 40 54 40",
    "item": "M28 16 L72 16 94 42 50 92 6 42",
    "scene": "M50 8 L96 50 82 50 82 92 59 92 59 62 41 62 41 92 18 92 18 50 4 50",
    "story": "M4 18 C20 10 38 12 50 20 C62 12 80 10 96 18 L96 86 C80 78 62 80 50 88 C38 80 20 78 4 86",
}
_FACETS = "M6 42 L94 42 M28 16 L36 42 50 16 64 42 72 16 M36 42 L50 92 64 42"


def hue(card: Card) -> Colour:
    """The colour of the character that a card shows or is meant for."""
    code = next((_HUES[tag] for tag in (*card.tags, *card.suits) if tag in _HUES), None)
    return rgb(code) if code else KINDS[card.kind]


@cached
def illustration(card: Card, size: tuple[int, int]) -> Image.Image:
    animal = next((tag for tag in card.tags if tag in FACES), None)
    if card.kind not in _EMBLEMS and not animal:
        name = _SPELLINGS.get(card.title, card.title)
        genders = () if name == "Big Macintosh" else ("female",)
        return portrait(size, (character(name, name),), tuple(tag.lower() for tag in card.tags), genders)
    colour, (across, down) = hue(card), size
    image = sky(size, mix(colour, WHITE, 0.3), mix(colour, WHITE, 0.68))
    if animal:
        draw_face(image, around((across / 2, down / 2), down), animal)
        return image
    box, dark = around((across / 2, down / 2), down * 3 // 4), mix(KINDS[card.kind], INK, 0.2)
    figure(image, _EMBLEMS[card.kind], box, dark, line=6)
    figure(image, _EMBLEMS[card.kind], box, WHITE)
    if card.kind == "item":
        figure(image, _FACETS, box, dark, line=2.5, solid=False)
    elif card.kind == "story":
        write(image, STAGES[card.stage], box, down * 2 // 5, dark, face=Face.TITLE)
    else:
        figure(image, SPARKLE, around((box[2], box[1] + down / 8), down // 4), WHITE)
    return image
