"""Moving cards among decks, discard piles and hands, and keeping track of who has seen them."""

from engine.shipfic.cards.base import Pile
from engine.shipfic.cards.standing import Rebound, Trigger
from engine.shipfic.rules.action import Action, Source
from engine.shipfic.state.position import EVERYONE, State


def rebounds(state: State, card: str, only: str | None = None) -> bool:
    """With `only`, whether it does so in just that case."""
    return any(isinstance(rule, Rebound) and rule.only == only for rule in state.cards[card].standing)


def discard(act: Action, card: str, by: int | None = None) -> None:
    """The card must already have left wherever it was. `by` is the cause, if not the current player."""
    act.state.seen.pop(card, None)
    if rebounds(act.state, card):
        seat = act.seat if by is None else by
        act.say("rebound", seat, cards=[card])
        give(act, seat, card)
    else:
        act.state.discards[act.cards[card].pile].append(card)


def trigger_discarded(act: Action, card: str, seat: int, *, held: bool = False) -> None:
    for rule in act.cards[card].standing:
        if isinstance(rule, Trigger) and (rule.on == "discarded" or (held and rule.on == "hand-discard")):
            act.pending.append((rule.power, Source(card, seat)))


def give(act: Action, seat: int, card: str) -> None:
    """Put a card that everyone has seen into a hand."""
    act.state.players[seat].hand.append(card)
    act.state.seen[card] = EVERYONE


def from_hand(act: Action, card: str, seat: int | None = None) -> str:
    if seat not in (None, act.seat):
        act.log.seal()  # The current player could not see it there.
    act.state.players[act.seat if seat is None else seat].hand.remove(card)
    act.state.seen.pop(card, None)
    ledger = act.state.ledger
    if card in ledger.borrowed:
        ledger.borrowed = tuple(other for other in ledger.borrowed if other != card)
    return card


def bury(act: Action, card: str) -> None:
    """Put a card that everyone has seen at the bottom of its deck."""
    act.state.decks[act.cards[card].pile].insert(0, card)
    act.state.seen[card] = EVERYONE


def shuffle(state: State, cards: list[str]) -> None:
    for card in cards:
        state.seen.pop(card, None)
    state.chance.shuffle(cards)


def available(state: State, pile: Pile) -> int:
    return len(state.decks[pile]) + len(state.discards[pile])


def restock(act: Action, pile: Pile) -> list[str]:
    """The deck, rebuilt from its discards if it is empty."""
    state = act.state
    if not state.decks[pile] and state.discards[pile]:
        state.decks[pile], state.discards[pile] = state.discards[pile], []
        shuffle(state, state.decks[pile])
        act.tell("reshuffle", terms=[pile])
    return state.decks[pile]


def show(state: State, cards: list[str], seat: int) -> None:
    for card in cards:
        state.seen[card] = state.seen.get(card, 0) | 1 << seat
