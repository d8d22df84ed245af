"""The illustration on a card."""

from itertools import chain

from PIL import Image

from bot.games.duel.pictures.animals import FACES, draw_face
from bot.games.duel.pictures.emblems import emblem
from bot.render import theme
from bot.render.cache import cached
from bot.render.characters import character
from bot.render.portrait import portrait, sky
from bot.render.shapes import around, figure
from bot.render.text import Face, write
from bot.render.theme import INK, WHITE, Colour, mix, rgb
from engine.duel.cards import STAGES, Card
from engine.duel.vocabulary import Inspire, Kind, Protect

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


def hue(card: Card) -> Colour:
    """The colour of the character that a card shows or is meant for."""
    aims = [
        verb.to.tags for each in card.abilities for verb in each.do if isinstance(verb, Inspire | Protect)
    ]
    named = chain(card.tags, card.suits, *aims, card.needs.tags if card.needs else ())
    code = next((_HUES[tag] for tag in named if tag in _HUES), None)
    return rgb(code) if code else KINDS[card.kind]


@cached
def illustration(card: Card, size: tuple[int, int]) -> Image.Image:
    animal = next((tag for tag in card.tags if tag in FACES), None)
    if not (sign := emblem(card)) and not animal:
        name = _SPELLINGS.get(card.title, card.title)
        genders = () if name == "Big Macintosh" else ("female",)
        return portrait(size, (character(name, name),), tuple(tag.lower() for tag in card.tags), genders)
    colour, (across, down) = hue(card), size
    image = sky(size, mix(colour, WHITE, 0.3), mix(colour, WHITE, 0.68))
    if not sign:
        assert animal
        draw_face(image, around((across / 2, down / 2), down), animal)
        return image
    box, dark = around((across / 2, down / 2), down * 3 // 4), mix(KINDS[card.kind], INK, 0.2)
    figure(image, sign.shape, box, dark, line=6)
    figure(image, sign.shape, box, WHITE)
    figure(image, sign.marks, box, dark, line=3, solid=False)
    if card.kind == "story":
        write(image, STAGES[card.stage], box, down * 2 // 5, dark, face=Face.TITLE)
    return image
