"""The illustration on a card."""

from itertools import chain

from PIL import Image

from bot.games.duel.pictures.emblems import emblem
from bot.render import theme
from bot.render.animals import ANIMALS, animal
from bot.render.cache import cached
from bot.render.lettering import Face, write
from bot.render.portrait import named_pony, pale_sky
from bot.render.shapes import around
from bot.render.theme import INK, Colour, mix, rgb
from engine.duel.cards.card import STAGES, Card
from engine.duel.cards.verbs import Aimed
from engine.duel.cards.who import COSTUME, Kind

KINDS: dict[Kind, Colour] = {
    "character": theme.PURPLE,
    "main character": theme.PURPLE,
    "event": rgb("#d43c84"),
    "item": rgb("#17867c"),
    "scene": theme.BLUE,
    "story": rgb("#b8621c"),
}
_HUES = {
    "Twilight Sparkle": rgb("9560dc"),
    "Fluttershy": rgb("f09cc0"),
    "Pinkie Pie": rgb("ee4b92"),
    "Applejack": rgb("f08a2c"),
    "Rainbow Dash": rgb("38a8e8"),
    "Rarity": rgb("7c7ce0"),
    COSTUME: rgb("5a48b8"),
    **ANIMALS,
}
_DRAWN_AS = {
    "Princess Luna": "Luna",
    "Princess Cadance": "Cadance",
    "Queen Chrysalis": "Chrysalis",
    "King Sombra": "Sombra",
    "Star Swirl the Bearded": "Starswirl",
    "Muffins": "Derpy",
}


def hue(card: Card) -> Colour:
    """The colour of the character that a card shows or is meant for."""
    aims = [verb.to.tags for each in card.abilities for verb in each.do if isinstance(verb, Aimed)]
    named = chain(card.tags, card.suits, *aims, card.needs.tags if card.needs else ())
    return next((_HUES[tag] for tag in named if tag in _HUES), KINDS[card.kind])


@cached
def illustration(card: Card, size: tuple[int, int]) -> Image.Image:
    if not (sign := emblem(card)):
        if kind := next((tag for tag in card.tags if tag in ANIMALS), None):
            return animal(size, kind)
        return named_pony(size, _DRAWN_AS.get(card.title, card.title), [tag.lower() for tag in card.tags])
    image, (across, down) = pale_sky(size, hue(card)), size
    box, dark = around((across / 2, down / 2), down * 3 // 4), mix(KINDS[card.kind], INK, 0.2)
    sign.draw(image, box, dark)
    if card.kind == "story":
        write(image, STAGES[card.stage], box, down * 2 // 5, dark, face=Face.TITLE)
    return image
