"""How many cards a hand holds, and the order that they are shown in."""

from engine.core.text import Plural, Words, listed
from engine.shipfic.cards.standing import HandSize
from engine.shipfic.state.position import State

HAND_LIMIT = 7


def hand_limit(state: State, seat: int) -> int:
    cards = (state.start, *state.players[seat].rewards)
    rules = (rule for card in cards for rule in state.cards[card].standing)
    return HAND_LIMIT + sum(rule.extra for rule in rules if isinstance(rule, HandSize))


def opening_ponies(size: int) -> int:
    return (size + 1) // 2


def sorted_hand(state: State, seat: int) -> list[str]:
    cards = state.cards
    return sorted(state.players[seat].hand, key=lambda card: (cards[card].pile, cards[card].title, card))


def ponies_and_ships(ponies: int, ships: int) -> Words:
    parts = (Plural("{count} Pony", "{count} Ponies", ponies), Plural("{count} Ship", "{count} Ships", ships))
    return listed(part for part in parts if part.count)
