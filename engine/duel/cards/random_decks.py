"""Legal decks made by chance, whose cards are related closely enough for their abilities to come up."""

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

_CHEAP, _LEAST_CHEAP = 3, 9
"""A deck begins with this many characters that can be played early."""
_SUPPLIES = (("a Treat", "a treat to"), (" move", "move "), ("turned face up", "scenes face up"))
"""Words of a card that needs something, and of one that provides it."""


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
    main: Counter[Card] = Counter()
    free = {card.number: card for card in pool}
    cheap = {card.number for card in pool if card.kind == "character" and card.cost <= _CHEAP}
    able = {card.number for card in pool if card.text}
    wanted = " ".join(card.text for card in story)
    while main.total() < MAIN_DECK:
        allowed = free.keys() & cheap if main.total() < _LEAST_CHEAP else free.keys()
        card = free.pop(chance.pick(sorted(allowed & _named(cards, wanted) or allowed & able or allowed)))
        main[card] = min(3 + chance.below(2), MAIN_DECK - main.total())
        # The next card is one that this card needs, another that the last one needed, or a fresh start.
        wanted = card.text if _named(cards, card.text) and chance.below(4) else wanted * chance.below(2)
    return main


@lru_cache(1024)
def _named(cards: CardSet, text: str) -> frozenset[str]:
    return frozenset(card.number for card in cards.values() if _is_named(card, text))


def _is_named(card: Card, text: str) -> bool:
    if any(need in text and gives in card.text.lower() for need, gives in _SUPPLIES):
        return True
    return any(tag in text for tag in card.tags) if card.kind == "character" else card.kind in text
