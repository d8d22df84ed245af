"""A little portrait for every card: a pony, a robot, or an emblem."""

from PIL import Image

from bot.games.adventure.pictures.icons import CLOUD
from bot.render.cache import cached
from bot.render.characters import character, known
from bot.render.portrait import portrait, sky
from bot.render.shapes import SPARKLE, figure, inset
from bot.render.theme import INK, WHITE, Colour, mix, rgb
from engine.adventure.cards.kinds import AnyCard, DeckCard
from engine.adventure.cards.verbs import Bonus

_RACES = {
    "Twilight Sparkle": "alicorn",
    "Rarity": "unicorn",
    "Rainbow Dash": "pegasus",
    "Fluttershy": "pegasus",
    "Trixie": "unicorn",
    "Starlight Glimmer": "unicorn",
    "Celestia": "alicorn",
    "Luna": "alicorn",
    "Cadance": "alicorn",
}
_MALES = ("Spike", "Discord", "Big McIntosh")
_SPELLINGS = {"Big McIntosh": "Big Macintosh", "Starlight Glimmer": "Mistress of Equality, Starlight Glimmer"}
_PAINT = {
    "Optimus Prime": "#2850b4",
    "Bumblebee": "#f4c21c",
    "Arcee": "#f08ab8",
    "Ratchet": "#e8542e",
    "Windblade": "#c82a3c",
    "Grimlock": "#b8a048",
    "Soundwave": "#2c3f9e",
    "Knockout": "#b01c30",
}
_SHOULDERS = "M4 100 L10 84 36 78 64 78 90 84 96 100"
_HELMETS = (
    "M26 24 L40 14 60 14 74 24 76 64 62 82 38 82 24 64 M14 6 L22 6 26 58 14 54 M86 6 L78 6 74 58 86 54",
    "M22 50 C20 6 80 6 78 50 L74 68 60 82 40 82 26 68 M16 10 L36 22 26 34 M84 10 L64 22 74 34",
    "M22 22 L42 20 50 2 58 20 78 22 80 66 62 82 38 82 20 66 "
    "M12 38 L22 34 22 62 12 58 M88 38 L78 34 78 62 88 58",
)
_FACE = "M32 36 L50 42 68 36 68 62 58 76 42 76 32 62"
_EYES = "M35 45 L47 49 46 54 36 52 M65 45 L53 49 54 54 64 52"
_MOUTH = "M43 65 L57 65 55 68 45 68"
_PAW = "O50 68 22 18 O20 46 9 12 O39 28 10 13 O61 28 10 13 O80 46 9 12"
_HORSESHOE = "M30 88 L24 62 C8 6 92 6 76 62 L70 88"
_EMBLEMS = {"artifact": "M26 14 L74 14 96 40 50 94 4 40", "action": SPARKLE}


@cached
def pony(name: str, size: int) -> Image.Image:
    races = [_RACES[name]] if name in _RACES else []
    who = character(_SPELLINGS.get(name, name), name)
    return portrait((size, size), (who,), races, [] if name in _MALES else ["female"])


def _robot(title: str, size: int, *, friendly: bool) -> Image.Image:
    paint = rgb(_PAINT[title]) if title in _PAINT else character("", title).mane[0]
    image = sky((size, size), mix(paint, WHITE, 0.55), mix(paint, WHITE, 0.85))
    for path, colour in (
        (_SHOULDERS, mix(paint, INK, 0.35)),
        (_HELMETS[len(title) % len(_HELMETS)], paint),
        (_FACE, rgb("#dfe3ee")),
        (_EYES, rgb("#0aa0e8" if friendly else "#e8202c")),
        (_MOUTH, rgb("#6a7088")),
    ):
        figure(image, path, (0, 0, size, size), colour)
    return image


def art(card: AnyCard, size: int, tint: Colour) -> Image.Image:
    emblem = _EMBLEMS.get(card.type, CLOUD)
    if isinstance(card, DeckCard) and card.type == "ally":
        name = card.title.removeprefix("Princess ")
        if {"autobot", "decepticon"} & set(card.marks):
            return _robot(card.title, size, friendly="decepticon" not in card.marks)
        pets = [verb.pony for verb in card.effects if isinstance(verb, Bonus)]
        if not pets or name in known():
            return pony(name, size)
        emblem, tint = _PAW, mix(character("", pets[0]).coat, INK, 0.25)
    elif card.type in ("action", "artifact"):
        tint = mix(character("", card.title).mane[0], tint, 0.25)
    image = sky((size, size), tint, mix(tint, WHITE, 0.4))
    box = inset((0, 0, size, size), size // 6)
    if card.type == "starter":
        figure(image, _HORSESHOE, box, WHITE, line=18, solid=False)
    else:
        figure(image, emblem, box, WHITE)
    return image
