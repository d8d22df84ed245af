"""Dealing a duel, and dealing afresh whatever a seat does not know."""

from engine.core.chance import Chance
from engine.core.errors import BadSetup
from engine.core.game import Setup
from engine.duel.cards.card import library, pack
from engine.duel.cards.decks import Deck, find_deck, starters
from engine.duel.state.position import RETURNED, REVEALED, UNSEEN, Side, State

DECKS, RANDOM = "decks", "random"


def deal(setup: Setup) -> State:
    if setup.seats != 2:
        raise BadSetup(f"The duel seats exactly 2 players, not {setup.seats}.")
    for key, values in setup.choices.items():
        if values and key != DECKS and (key, list(values)) != ("packs", [pack().id]):
            raise BadSetup(
                f"The duel has no choice of {key}: {', '.join(values)}. Its one choice is {DECKS}."
            )
    wanted = [*setup.choices.get(DECKS, ())]
    if len(wanted) > 2:
        raise BadSetup(f"Choose one deck for each of the 2 seats, not {len(wanted)} decks.")
    chance, cards = Chance(setup.seed), library()
    one, other = (
        _side(find_deck(chance.pick(list(starters())) if name == RANDOM else name, cards), chance)
        for name in [*wanted, RANDOM, RANDOM][:2]
    )
    first = chance.below(2)
    return State(chance=chance, cards=cards, sides=(one, other), first=first, active=first)


def _side(deck: Deck, chance: Chance) -> Side:
    main, scenes = list(deck.main), list(deck.scenes)
    chance.shuffle(main)
    chance.shuffle(scenes)
    return Side(deck.hero, deck.stories, main, [UNSEEN] * len(main), scenes)


def redeal(state: State, seat: int | None, chance: Chance) -> None:
    """Deck lists count as known, so each side keeps its own cards."""
    for whose, side in enumerate(state.sides):
        _redeal_cards(side, whose == seat, chance)
        # Nobody has seen the scene that the first player began with.
        blind = side.scenes[:1] if whose == state.first and side.scenes and side.scenes[0].down else []
        side.scene_deck = _shuffled([*side.scene_deck, *(scene.card for scene in blind)], chance)
        side.scenes[: len(blind)] = [scene._replace(card=side.scene_deck.pop()) for scene in blind]


def _shuffled(cards: list[str], chance: Chance) -> list[str]:
    cards.sort()
    if cards and cards[0] != cards[-1]:
        chance.shuffle(cards)
    return cards


def _redeal_cards(side: Side, mine: bool, chance: Chance) -> None:
    secret = [] if mine else side.hand.copy()
    for card in () if mine else side.shown:
        secret.remove(card)
    returned = [at for at, known in enumerate(side.known) if mine and known == RETURNED]
    unseen = [at for at, known in enumerate(side.known) if known != REVEALED and at not in returned]
    pool = _shuffled([*secret, *filter(None, side.plans), *(side.deck[at] for at in unseen)], chance)
    for places, cards in ((unseen, pool), (returned, _shuffled([side.deck[at] for at in returned], chance))):
        for at in places:
            side.deck[at] = cards.pop()
    side.plans = [plan and pool.pop() for plan in side.plans]
    if not mine:
        side.hand = side.shown + pool
