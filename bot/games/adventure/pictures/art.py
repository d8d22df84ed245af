"""A little portrait for every card: a pony, a robot, or an emblem."""

import re

from PIL import Image

from bot.games.adventure.pictures.icons import BOLT, BOOK, CLOUD, HORSESHOE
from bot.render.cache import cached
from bot.render.characters import character, known
from bot.render.portrait import portrait, sky
from bot.render.shapes import HEART, SPARKLE, figure, inset
from bot.render.theme import INK, WHITE, Colour, mix, rgb
from engine.adventure.cards import verbs
from engine.adventure.cards.kinds import AnyCard, Challenge, DeckCard, Situation
from engine.adventure.goods import GOODS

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
_MALES = ("Discord", "Big McIntosh", "Sombra")
_FOES = ("Chrysalis", "Sombra", "Spike")
_SPELLINGS = {"Big McIntosh": "Big Macintosh", "Starlight Glimmer": "Mistress of Equality, Starlight Glimmer"}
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
_PAW = "O50 68 22 18 O20 46 9 12 O39 28 10 13 O61 28 10 13 O80 46 9 12"
_GEM = "M26 14 L74 14 96 40 50 94 4 40"
_CUBE = "M50 2 L90 24 50 45 10 24 M6 30 L47 52 47 98 6 75 M94 30 L53 52 53 98 94 75"
_BY_GOOD = {"help": HEART, "info": BOOK, "move": HORSESHOE, "energon": BOLT, "cube": _CUBE}
_BY_VERB: dict[type[verbs.Verb], str] = {
    verbs.Draw: "M2 24 L40 10 34 86 24 90 M48 8 L98 16 86 94 40 86",
    verbs.Clear: CLOUD,
    verbs.Travel: HORSESHOE,
    verbs.Charge: "M38 2 L62 2 62 14 78 14 78 98 22 98 22 14 38 14",
    verbs.Discount: "M34 4 L66 4 66 50 92 50 50 98 8 50 34 50",
    verbs.Discover: "O 40 40 34 34 M56 68 L68 56 96 84 84 96",
    verbs.Trade: "M4 30 L34 4 34 20 92 20 92 40 34 40 34 52 M96 70 L66 96 66 80 8 80 8 60 66 60 66 48",
}
_DRAGON = (
    (
        "M34 30 C32 18 38 8 46 4 C52 12 54 18 54 24 C60 16 70 14 76 16 L74 36 90 44 76 56 88 72 70 76",
        "55c040",
    ),
    ("M40 104 C42 92 44 84 42 76 L70 66 C72 80 76 92 84 104", "c290d4"),
    ("M40 104 C42 92 44 84 42 76 L54 76 C58 86 58 96 57 104", "d8ecac"),
    (
        "M22 54 C20 32 36 24 50 24 C68 24 78 38 76 54 C74 72 60 80 42 80 "
        "C24 80 10 74 10 63 C10 57 16 56 22 54",
        "c290d4",
    ),
    ("M62 50 L86 38 81 49 90 53 80 57 84 67 62 62", "b8e070"),
    ("M27 72 L34 72 31 80", "ffffff"),
)
_DRAGON_EYE = (
    ("O 40 50 10 12", "ffffff"),
    ("O 38 51 7 10", "4aa53c"),
    ("O 37.5 51 3 8", "261a3c"),
    ("O 35.5 46 2.4 3", "ffffff"),
)
_DRAGON_SMILE = "M14 69 C24 74 36 73 44 68 M15.5 61 L16.5 62"


@cached
def pony(name: str, size: int) -> Image.Image:
    if name == "Spike":
        return _dragon(size)
    races = [_RACES[name]] if name in _RACES else []
    who = character(_SPELLINGS.get(name, name), name)
    return portrait((size, size), (who,), races, [] if name in _MALES else ["female"])


def _dragon(size: int) -> Image.Image:
    image, box = sky((size, size), rgb("#f4b850"), rgb("#fce4a8")), (0, 0, size, size)
    for path, code in _DRAGON:
        figure(image, path, box, mix(rgb(code), INK, 0.45), line=3.2)
        figure(image, path, box, rgb(code))
    for path, code in _DRAGON_EYE:
        figure(image, path, box, rgb(code))
    figure(image, _DRAGON_SMILE, box, rgb("#64407c"), line=1.8, solid=False)
    return image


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


def _emblem(card: DeckCard) -> str:
    """What it does, or else what it gives most of."""
    if card.type == "artifact":
        return _GEM
    if card.effects:
        return _BY_VERB.get(type(card.effects[0]), SPARKLE)
    most = max(card.gives, key=lambda good: (card.gives[good], GOODS.index(good)))
    return _BY_GOOD.get(most.rpartition("_")[2], SPARKLE)


def _foe(card: Challenge, size: int) -> Image.Image | None:
    for word in card.title.split():
        if word in _FOES:
            return pony(word, size)
    return None if card.id.startswith("equestria/") else _robot(card.title, size, friendly=False)


def art(card: AnyCard, size: int, tint: Colour) -> Image.Image:
    emblem = CLOUD
    if isinstance(card, Challenge) and (face := _foe(card, size)):
        return face
    if isinstance(card, Situation) and (card.stowaway or card.ambush):
        return _robot(card.title, size, friendly=False)
    if isinstance(card, DeckCard) and card.type == "ally":
        name = card.title.removeprefix("Princess ")
        if {"autobot", "decepticon"} & set(card.marks):
            return _robot(card.title, size, friendly="decepticon" not in card.marks)
        pets = [verb.pony for verb in card.effects if isinstance(verb, verbs.Bonus)]
        if not pets or name in known():
            return pony(name, size)
        emblem, tint = _PAW, mix(character("", pets[0]).mane[0], INK, 0.15)
    elif isinstance(card, DeckCard):
        emblem = _emblem(card)
        if card.type != "starter":
            tint = mix(character("", card.title).mane[0], tint, 0.25)
    image = sky((size, size), tint, mix(tint, WHITE, 0.4))
    figure(image, emblem, inset((0, 0, size, size), size // 5), WHITE)
    return image
