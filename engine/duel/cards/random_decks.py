"""Legal decks made by chance, whose cards are related closely enough for their abilities to come up."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache

from engine.core.chance import Chance
from engine.core.data import Data
from engine.core.errors import BadSetup
from engine.core.text import Text, listed
from engine.duel.cards.abilities import Ability
from engine.duel.cards.card import Card, parts_in
from engine.duel.cards.decks import MAIN_DECK, MOST_COPIES, SCENE_DECK, Deck, build
from engine.duel.cards.library import CardSet
from engine.duel.cards.verbs import Turn
from engine.duel.cards.who import PLAYED, Count, Placed, Who

_CHEAP, _LEAST_CHEAP = 3, 8
"""A deck begins with this many characters that can be played early."""
_DEAR = 5
"""Such a card is seldom played, so it is dealt as often as one that needs others."""
_CAUSES = {"treat": "treat", "untreat": "treat", "move": "move", "discard": "discard"}
"""The verb that brings about a moment."""
_KINDS = {"event": "event", "item-lost": "item"}
"""The kind of card that a moment needs."""


def random_deck(cards: CardSet, sets: Collection[str], chance: Chance) -> Deck:
    pool = [card for card in cards.values() if card.pack in sets]
    scenes = [card for card in pool if card.kind == "scene"]
    if not scenes:
        raise BadSetup(
            Text(
                "No deck can be built from {sets} alone, which has no scenes.",
                sets=listed(map(str.upper, sets)),
            )
        )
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
    """Cards come in groups: a lead, most often one that needs others, then a card for each thing it needs."""
    main: Counter[Card] = Counter()
    free = {card.number: card for card in pool}
    cheap = {card.number for card in pool if card.kind == "character" and card.cost <= _CHEAP}
    calls_for = _needs(cards)
    needy = {number for number, needs in calls_for.items() if needs or cards[number].cost >= _DEAR}
    needs = [need for card in story for need in calls_for[card.number]][:1]
    while main.total() < MAIN_DECK:
        leads = cheap if main.total() < _LEAST_CHEAP else needy if chance.below(3) else free
        wanted = needs.pop() if (follows := bool(needs)) else leads
        card = free.pop(chance.pick(sorted(free.keys() & wanted or free)))
        main[card] = min(3 + chance.below(2), MAIN_DECK - main.total())
        needs += [] if follows else calls_for[card.number]
    return main


def _doing(verb: str) -> Callable[[Card], bool]:
    return lambda card: any(step.verb == verb for ability in card.abilities for step in ability.do)


def _wants(part: Data) -> Iterator[Callable[[Card], bool]]:
    """A test for each kind of card that would let this part do something."""
    if isinstance(part, Ability):
        if cause := "treat" if part.spends_treat else _CAUSES.get(part.on):
            yield _doing(cause)
        if kind := _KINDS.get(part.on):
            yield lambda card: card.kind == kind
        if part.on == "own-pre-plan" and (about := part.about):
            yield lambda card: card.fits(about) and any(each.on == "pre-plan" for each in card.abilities)
    if isinstance(part, Placed):
        if part.rival:
            return
        yield from [_doing("treat")] * bool(part.treat) + [_doing("move")] * part.moved
        if part.adorned:
            yield lambda card: card.kind == "item"
    if isinstance(part, Count) and part.zone == "scenes turned up":
        yield lambda card: any(isinstance(each, Turn) and each.face == "up" for each in parts_in(card))
    if isinstance(part, Who) and part.model_fields_set & Who.model_fields.keys():
        yield lambda card: card.fits(part)


@lru_cache(8)
def _needs(cards: CardSet) -> dict[str, list[frozenset[str]]]:
    """For each card, and each thing that it calls for, the cards that would do."""
    played = [card for card in cards.values() if card.kind in PLAYED]

    def needs(card: Card) -> Iterator[frozenset[str]]:
        for part in parts_in(card):
            for wanted in _wants(part):
                yield frozenset(other.number for other in played if wanted(other))

    return {card.number: list(dict.fromkeys(needs(card))) for card in cards.values()}
