"""Legal decks made by chance, whose cards are related closely enough for their abilities to come up."""

from collections import Counter
from collections.abc import Collection

from engine.core.chance import Chance
from engine.core.english import listed
from engine.core.errors import BadSetup
from engine.duel.cards.card import Card
from engine.duel.cards.decks import MAIN_DECK, MOST_COPIES, SCENE_DECK, Deck, build
from engine.duel.cards.library import CardSet
from engine.duel.cards.who import PLAYED

_CHEAP, _LEAST_CHEAP = 3, 12
"""A deck begins with this many characters that can be played early."""


def random_deck(cards: CardSet, sets: Collection[str], chance: Chance) -> Deck:
    pool = [card for card in cards.values() if card.pack in sets]
    scenes = [card for card in pool if card.kind == "scene"]
    if not scenes:
        raise BadSetup(f"No deck can be built from {listed(sets).upper()} alone, which has no scenes.")
    hero = chance.pick([card for card in pool if card.kind == "main character"])
    title = chance.pick([card.title for card in pool if card.stage == 1])
    story = [card for card in pool if card.stage and card.title == title]
    main = _main_deck([card for card in pool if card.kind in PLAYED], story, chance)
    suited = [scene for scene in scenes for card in main.elements() if card.tagged(scene.suits)] or scenes
    chosen: Counter[Card] = Counter()
    while chosen.total() < SCENE_DECK:
        scene = chance.pick(suited if chance.below(8) else scenes)
        room = SCENE_DECK if "Everyday" in scene.tags else MOST_COPIES - chosen[scene]
        chosen[scene] += min(4 + chance.below(8), room, SCENE_DECK - chosen.total())
    counts = Counter([hero, *story]) + main + chosen
    return build({card.number: count for card, count in counts.items()}, cards)


def _main_deck(pool: list[Card], story: list[Card], chance: Chance) -> Counter[Card]:
    main: Counter[Card] = Counter()
    wanted = " ".join(card.text for card in story)
    while main.total() < MAIN_DECK:
        free = [card for card in pool if card not in main]
        if main.total() < _LEAST_CHEAP:
            free = [card for card in free if card.kind == "character" and card.cost <= _CHEAP]
        card = chance.pick([each for each in free if _is_named(each, wanted)] or free)
        main[card] = min(2 + chance.below(3), MAIN_DECK - main.total())
        # Most often, the next card is one that this card names.
        wanted = card.text if chance.below(4) else ""
    return main


def _is_named(card: Card, text: str) -> bool:
    if card.kind != "character":
        return card.kind in text
    return any(tag in text for tag in card.tags) or ("Treat" in text and "a Treat to" in card.text)
