"""Dealing afresh whatever a seat does not know."""

from engine.core.chance import Chance
from engine.duel.state.position import RETURNED, REVEALED, Side, State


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
