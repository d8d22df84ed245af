"""What anyone may know. Hands are open, so a player sees no more than a spectator."""

from dataclasses import dataclass

from engine.adventure.state.board import Board
from engine.adventure.state.position import State
from engine.core.game import Outcome


@dataclass(frozen=True, slots=True)
class View:
    seat: int | None
    turn: int
    active: int
    outcome: Outcome | None
    board: Board
    decks: tuple[tuple[str, ...], ...]
    """What is in each player's deck, in alphabetical order."""
    adventure: int
    """How many cards are left."""
    levels: tuple[int, ...]
    """Of the Hurdles still to come, in order."""
    set_aside: int


def view(state: State, seat: int | None) -> View:
    hurdles = state.board.cards.hurdles
    return View(
        seat=seat,
        turn=state.turn,
        active=state.active,
        outcome=state.outcome,
        board=state.board.copy(),
        decks=tuple(tuple(sorted(deck)) for deck in state.decks),
        adventure=len(state.adventure),
        levels=tuple(hurdles[card].level for card in reversed(state.hurdles)),
        set_aside=len(state.set_aside),
    )
