"""Legal decks made by chance, whose cards are related closely enough for their abilities to come up."""

import re
from collections import Counter
from collections.abc import Collection
from functools import lru_cache

from engine.core.chance import Chance
from engine.core.english import listed
from engine.core.errors import BadSetup
from engine.duel.cards.card import Card
from engine.duel.cards.decks import MAIN_DECK, MOST_COPIES, SCENE_DECK, Deck, build
from engine.duel.cards.library import CardSet
from engine.duel.cards.who import PLAYED

_CHEAP, _LEAST_CHEAP = 3, 8
"""A deck begins with this many characters that can be played early."""
_CONDITION = re.compile(r"\b(if|while|when)\b", re.IGNORECASE)
_SUPPLIES = {
    "Treat": "a treat to",
    "moves": "move ",
    "moved": "move ",
    "turned face up": "scenes face up",
    "Pre-plan of": "pre-plan:",
}
"""Words of a card that needs something, and those of a card that provides it."""


def random_deck(cards: CardSet, sets: Collection[str], chance: Chance) -> Deck:
    pool = [card for card in cards.values() if card.pack in sets]
    scenes = [card for card in pool if card.kind == "scene"]
    if not scenes:
        raise BadSetup(f"No deck can be built from {listed(sets).upper()} alone, which has no scenes.")
    hero = chance.pick([card for card in pool if card.kind == "main character"])
    title = chance.pick([card.title for card in pool if card.stage == 1])
    story = [card for card in pool if card.stage and card.title == title]
    main = _main_deck(cards, [card for card in pool if card.kind in PLAYED], story, chance)
    suited = [scene for scene in scenes for card in main.elements() if card.tagged(scene.suits)] or scenes
    chosen: Counter[Card] = Counter()
    while chosen.total() < SCENE_DECK:
        scene = chance.pick(suited if chance.below(8) else scenes)
        room = SCENE_DECK if "Everyday" in scene.tags else MOST_COPIES - chosen[scene]
        chosen[scene] += min(4 + chance.below(8), room, SCENE_DECK - chosen.total())
    counts = Counter([hero, *story]) + main + chosen
    return build({card.number: count for card, count in counts.items()}, cards)


def _main_deck(cards: CardSet, pool: list[Card], story: list[Card], chance: Chance) -> Counter[Card]:
    """Cards come in groups: a lead, most often one with a condition, then a card for each thing it needs."""
    main: Counter[Card] = Counter()
    free = {card.number: card for card in pool}
    cheap = {card.number for card in pool if card.kind == "character" and card.cost <= _CHEAP}
    needs = [need for card in story for need in _needs(cards, card.text)][:1]
    while main.total() < MAIN_DECK:
        leads = cheap if main.total() < _LEAST_CHEAP else _conditional(cards) if chance.below(3) else free
        wanted = needs.pop() if (follows := bool(needs)) else leads
        card = free.pop(chance.pick(sorted(free.keys() & wanted or free)))
        main[card] = min(3 + chance.below(2), MAIN_DECK - main.total())
        needs += [] if follows else _needs(cards, card.text)
    return main


@lru_cache(8)
def _conditional(cards: CardSet) -> frozenset[str]:
    return frozenset(card.number for card in cards.values() if _CONDITION.search(card.text))


@lru_cache(1024)
def _needs(cards: CardSet, text: str) -> tuple[frozenset[str], ...]:
    """For each tag, kind or effect that a text calls for, the cards that would do."""
    needs: dict[str, set[str]] = {}
    for card in cards.values():
        names = card.tags if card.kind == "character" else (card.kind,) * (card.kind in PLAYED)
        supplied = (need for need, words in _SUPPLIES.items() if need in text and words in card.text.lower())
        for need in (*(name for name in names if name in text), *supplied):
            needs.setdefault(need, set()).add(card.number)
    return tuple(map(frozenset, needs.values()))
