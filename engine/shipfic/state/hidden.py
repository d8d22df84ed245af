"""Dealing afresh whatever a seat does not know."""

from engine.core.chance import Chance
from engine.shipfic.state.position import EVERYONE, PILES, State


def redeal(state: State, seat: int | None, chance: Chance) -> None:
    """Card backs show which deck a card came from, so each place gets another of the same kind."""
    seen, piles = state.seen, state.cards.piles

    def hidden(card: str) -> bool:
        mask = seen.get(card, 0)
        return mask != EVERYONE and (seat is None or not mask >> seat & 1)

    secret = [i for i, slot in enumerate(state.goals) if slot.card and slot.owner not in (None, seat)]
    goals = [state.goals[i].card or "" for i in secret]
    hands = [player.hand for other, player in enumerate(state.players) if other != seat]
    for hand in hands:
        hand.sort(key=lambda card: (piles[card], "" if hidden(card) else card))
    for pile in PILES:
        deck = state.decks[pile]
        places = [(deck, i) for i, card in enumerate(deck) if card not in seen or hidden(card)]
        for zone in (*hands, goals):
            places += [(zone, i) for i, card in enumerate(zone) if piles[card] == pile and hidden(card)]
        unknown = chance.scrambled([zone[i] for zone, i in places])
        for (zone, i), card in zip(places, unknown, strict=True):
            zone[i] = card
        for card in seen.keys() & unknown:
            del seen[card]
    dealt = dict(zip(secret, goals, strict=True))
    state.goals = tuple(slot._replace(card=dealt.get(i, slot.card)) for i, slot in enumerate(state.goals))


def drop_secret_goals(state: State) -> None:
    """Those that the current player cannot see."""
    state.goals = tuple(s if s.owner in (None, state.active) else s._replace(card=None) for s in state.goals)
