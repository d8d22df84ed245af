"""Dealing afresh whatever a seat does not know."""

from engine.core.chance import Chance
from engine.duel.state.position import RETURNED, REVEALED, SEEN, Side, State


def redeal(state: State, seat: int | None, chance: Chance) -> None:
    """Deck lists count as known, so each side keeps its own cards."""
    for whose, side in enumerate(state.sides):
        _redeal_cards(side, seat, whose == seat, chance)
        unseen = _unseen(side.scenes_known, whose == seat)
        _deal(side.scene_deck, unseen, _shuffled([side.scene_deck[at] for at in unseen], chance))


def _shuffled(cards: list[str], chance: Chance) -> list[str]:
    cards.sort()
    if cards and cards[0] != cards[-1]:
        chance.shuffle(cards)
    return cards


def _unseen(known: list[int], mine: bool) -> list[int]:
    seen = (REVEALED, SEEN, RETURNED) if mine else (REVEALED,)
    return [at for at, by in enumerate(known) if by not in seen]


def _deal(deck: list[str], places: list[int], cards: list[str]) -> None:
    for at in places:
        deck[at] = cards.pop()


def _redeal_cards(side: Side, seat: int | None, mine: bool, chance: Chance) -> None:
    secret = [] if mine else side.hand.copy()
    for card in () if mine else side.shown:
        secret.remove(card)
    returned = [at for at, known in enumerate(side.known) if mine and known == RETURNED]
    unseen = _unseen(side.known, mine)
    plans = {at: plan for at, plan in enumerate(side.plans) if plan and seat not in plan.seen_by}
    pool = [*secret, *(plan.card for plan in plans.values()), *(side.deck[at] for at in unseen)]
    _deal(side.deck, unseen, _shuffled(pool, chance))
    _deal(side.deck, returned, _shuffled([side.deck[at] for at in returned], chance))
    for at, plan in plans.items():
        side.plans[at] = plan._replace(card=pool.pop())
    if not mine:
        side.hand = side.shown + pool
