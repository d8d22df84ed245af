"""A little portrait for every card: a pony, an animal, a robot, or an emblem."""

import re

from PIL import Image

from bot.games.adventure.pictures.icons import CLOUD, HORSESHOE
from bot.render.animals import animal
from bot.render.cache import cached_wordless
from bot.render.characters import character, known
from bot.render.emblems import BOLT, BOOK, CARDS, GEM, LENS, Emblem
from bot.render.portrait import named_pony, sky
from bot.render.shapes import HEART, SPARKLE, figure, inset
from bot.render.theme import INK, WHITE, Colour, mix, rgb
from engine.adventure.cards import verbs
from engine.adventure.cards.card import AnyCard, Challenge, DeckCard, Situation
from engine.adventure.cards.currencies import CURRENCIES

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
    "Chrysalis": "alicorn",
    "Sombra": "unicorn",
}
_ANIMALS = {
    "Angel": "Rabbit",
    "Gummy": "Crocodile",
    "Opalescence": "Cat",
    "Owlowiscious": "Owl",
    "Peewee": "Phoenix",
    "Spike": "Dragon",
    "Tank": "Turtle",
    "Winona": "Dog",
}
_FOES = ("Chrysalis", "Sombra", "Spike")
_ROBOTS = {
    "Optimus": ("#2850b4", 0),
    "Bumblebee": ("#f4c21c", 1),
    "Arcee": ("#f08ab8", 2),
    "Ratchet": ("#e8542e", 1),
    "Windblade": ("#c82a3c", 0),
    "Grimlock": ("#b8a048", 2),
    "Soundwave": ("#2c3f9e", 1),
    "Knockout": ("#b01c30", 2),
    "Megatron": ("#8890a4", 2),
    "Starscream": ("#b83040", 2),
    "Devastator": ("#68b030", 0),
    "Shockwave's": ("#7840b0", 0),
}
"""By a word of the title: its paint and its helmet."""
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
_PAW = Emblem("O50 68 22 18 O20 46 9 12 O39 28 10 13 O61 28 10 13 O80 46 9 12")
_SPARKLE = Emblem(SPARKLE)
_BY_GOOD = {
    "help": Emblem(HEART),
    "info": BOOK,
    "move": Emblem(HORSESHOE),
    "energon": BOLT,
    "cube": Emblem("M50 4 L92 27 92 73 50 96 8 73 8 27", "M8 27 L50 50 92 27 M50 50 L50 96"),
}
_BY_VERB: dict[type[verbs.Verb], Emblem] = {
    verbs.Draw: CARDS,
    verbs.Clear: Emblem(CLOUD),
    verbs.Travel: Emblem(HORSESHOE),
    verbs.Charge: Emblem("M38 4 L62 4 62 14 78 14 78 96 22 96 22 14 38 14", "M50 42 L50 68 M37 55 L63 55"),
    verbs.Discount: Emblem("M34 4 L66 4 66 50 92 50 50 96 8 50 34 50"),
    verbs.Discover: LENS,
    verbs.Trade: Emblem(
        "M4 30 L34 4 34 20 92 20 92 40 34 40 34 52 M96 70 L66 96 66 80 8 80 8 60 66 60 66 48"
    ),
}


@cached_wordless
def likeness(name: str, size: int) -> Image.Image:
    if name in _ANIMALS:
        return animal((size, size), _ANIMALS[name])
    return named_pony((size, size), name, [_RACES.get(name, "earth")])


def _robot(title: str, size: int, *, friendly: bool) -> Image.Image:
    named = next((_ROBOTS[word] for word in re.findall(r"[\w']+", title) if word in _ROBOTS), None)
    paint, helmet = (rgb(named[0]), named[1]) if named else (character("", title).mane[0], len(title))
    image = sky((size, size), mix(paint, WHITE, 0.55), mix(paint, WHITE, 0.85))
    for path, colour in (
        (_SHOULDERS, mix(paint, INK, 0.35)),
        (_HELMETS[helmet % len(_HELMETS)], paint),
        (_FACE, rgb("#dfe3ee")),
        (_EYES, rgb("#0aa0e8" if friendly else "#e8202c")),
        (_MOUTH, rgb("#6a7088")),
    ):
        figure(image, path, (0, 0, size, size), colour)
    return image


def _emblem(card: DeckCard) -> Emblem:
    """What it does, or else what it gives most of."""
    if card.type == "artifact":
        return GEM
    if card.effects:
        return _BY_VERB.get(type(card.effects[0]), _SPARKLE)
    most = max(card.gives, key=lambda currency: (card.gives[currency], CURRENCIES.index(currency)))
    return _BY_GOOD.get(most.rpartition("_")[2], _SPARKLE)


def _foe(card: Challenge, size: int) -> Image.Image | None:
    for word in card.title.split():
        if word in _FOES:
            return likeness(word, size)
    return None if card.id.startswith("equestria/") else _robot(card.title, size, friendly=False)


def art(card: AnyCard, size: int, tint: Colour) -> Image.Image:
    emblem = Emblem(CLOUD)
    if isinstance(card, Challenge) and (face := _foe(card, size)):
        return face
    if isinstance(card, Situation) and (card.stowaway or card.ambush):
        return _robot(card.title, size, friendly=False)
    if isinstance(card, DeckCard) and card.type == "ally":
        name = card.title.removeprefix("Princess ")
        if {"autobot", "decepticon"} & set(card.marks):
            return _robot(card.title, size, friendly="decepticon" not in card.marks)
        pets = [verb.pony for verb in card.effects if isinstance(verb, verbs.Bonus)]
        if not pets or name in _ANIMALS or name in known():
            return likeness(name, size)
        emblem, tint = _PAW, mix(character("", pets[0]).mane[0], INK, 0.15)
    elif isinstance(card, DeckCard):
        emblem = _emblem(card)
        if card.type != "starter":
            tint = mix(character("", card.title).mane[0], tint, 0.25)
    image = sky((size, size), tint, mix(tint, WHITE, 0.4))
    emblem.draw(image, inset((0, 0, size, size), size // 6), mix(tint, INK, 0.4))
    return image
