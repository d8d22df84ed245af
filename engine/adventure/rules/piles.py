"""Cards moving between players' piles, the Row and the Adventure Deck."""

from collections.abc import Sequence

from engine.adventure.rules.action import Action
from engine.adventure.rules.challenges.clouds import cloud_final
from engine.adventure.state.board import ROW, without
from engine.adventure.state.hidden import shuffled


def draw(act: Action, seat: int, count: int) -> tuple[str, ...]:
    state, player = act.state, act.board.players[seat]
    drawn: tuple[str, ...] = ()
    while len(drawn) < count and (state.decks[seat] or player.discards):
        if not state.decks[seat]:
            state.decks[seat], player.discards = shuffled(player.discards, state.chance), ()
        drawn += state.decks[seat][-1:]
        state.decks[seat] = state.decks[seat][:-1]
        act.log.seal()
    player.hand += drawn
    return drawn


def discard(act: Action, seat: int, cards: Sequence[str]) -> None:
    """From the hand."""
    player = act.board.players[seat]
    for card in cards:
        player.hand = without(player.hand, card)
        player.discards += (card,)
        if card in act.cards.situations:
            act.say("stowaway", seat, cards=[card])
            cloud_final(act)


def take_from_row(act: Action, card: str) -> None:
    """Of two copies, the one nearer to leaving."""
    row = act.board.row
    leave_gap(act, max(space for space, there in enumerate(row) if there == card))


def leave_gap(act: Action, space: int) -> None:
    row = act.board.row
    act.board.row = (*row[:space], None, *row[space + 1 :])


def reveal(act: Action) -> str:
    """Take the top card of the Adventure Deck."""
    state = act.state
    card, state.adventure = state.adventure[-1], state.adventure[:-1]
    if card in state.returned:
        state.returned = without(state.returned, card)
    act.log.seal()
    return card


def mill(act: Action, count: int) -> None:
    """Discard from the top of the Adventure Deck."""
    milled = tuple(reveal(act) for _ in range(min(count, len(act.state.adventure))))
    act.board.row_discards += milled
    act.tell("mill", cards=milled)
    for card in milled:
        if card in act.cards.situations and act.cards.situations[card].stowaway:
            act.tell("stowaway.milled", cards=[card])
            cloud_final(act)


def refill_row(act: Action) -> None:
    state, board = act.state, act.board
    row = board.on_sale
    while len(row) < ROW and state.adventure:
        card = reveal(act)
        situation = act.cards.situations.get(card)
        if situation is None:
            row.insert(0, card)
        elif situation.stowaway:
            state.decks[act.seat] = shuffled((*state.decks[act.seat], card), state.chance)
            act.tell("situation.stowaway", cards=[card], others=[act.seat])
        else:
            board.situations += (card,)
            act.tell("situation.lasting", cards=[card])
    board.row = (*[None] * (ROW - len(row)), *row)
    if len(row) < ROW:
        raise act.game_over("over.deck")
