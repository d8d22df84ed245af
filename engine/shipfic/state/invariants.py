"""What must hold at every prompt."""

from collections import Counter

from engine.core.errors import require
from engine.shipfic.state.board import Board
from engine.shipfic.state.cells import sides
from engine.shipfic.state.position import PILES, State


def _face_down(state: State) -> list[str]:
    return [card for cards in (*state.decks.values(), *(p.hand for p in state.players)) for card in cards]


def placed_cards(state: State) -> list[str]:
    return [
        *_face_down(state),
        *(card for cards in (*state.discards.values(), *state.under.values()) for card in cards),
        *(card for player in state.players for won in player.won for card in (won.card, won.under) if card),
        *(slot.card for slot in state.goals if slot.card),
        *state.ponies.values(),
        *state.ships,
        *state.spare_starts,
        *state.removed,
    ]


def check(state: State) -> None:
    everywhere = placed_cards(state)
    if len(everywhere) != len(state.cards) or state.cards.keys() != set(everywhere):
        places = Counter(everywhere)
        require(False, f"not in exactly one place: {[card for card in state.cards if places[card] != 1]}")
    for pile in PILES:
        kinds = set(map(state.cards.piles.get, state.decks[pile] + state.discards[pile]))
        require(kinds <= {pile}, f"a stranger is in the {pile} deck or discards")
    require(state.seen.keys() <= set(_face_down(state)), "a face-up card is marked as seen")
    require(len(set(state.ships.values())) == len(state.ships), "two Ships share an edge")
    for one, other in state.ships.values():
        require(one in state.ponies and other in state.ponies and other in sides(one), "a Ship lacks an end")
    board = Board(state)
    require(state.start in board.cells, "the Start card has left the grid")
    require(len(board.connected()) == len(state.ponies), "the grid is not connected")
    require(state.under.keys() <= board.cells.keys(), "cards lie under one that has left the grid")
    require(state.outcome is not None or state.players[state.active].seated, "it is an empty seat's turn")
