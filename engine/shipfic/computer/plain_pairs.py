"""Foresees most ordinary plays without playing them out, since a large grid offers dozens for two cards.

If both cards' powers ask before they do anything, then all that happens unasked is that the two are laid.
Goals then see who the partner is, and not on which side.
"""

from collections.abc import Sequence
from typing import NamedTuple

from engine.core.events import Log
from engine.core.glimpse import Glimpse
from engine.shipfic.cards import verbs
from engine.shipfic.cards.standing import Chaperone, GateVictory, Trigger
from engine.shipfic.rules.action import Action
from engine.shipfic.rules.effects import perform
from engine.shipfic.rules.moves import Pair
from engine.shipfic.rules.resolve import interrupted, lay_ship, remember
from engine.shipfic.state.board import Board
from engine.shipfic.state.goals.worth import measure
from engine.shipfic.state.position import Slot, State

_OFF_THE_GRID = (verbs.Draw, verbs.NewGoal, verbs.Search)
_ASKS_FIRST = (*_OFF_THE_GRID, verbs.Alter, verbs.Copy, verbs.Swap)
_UNASKED: tuple[type[object], ...] = (Chaperone, GateVictory, Trigger)


class Laid(NamedTuple):
    progress: dict[str, int]
    final: bool


class PlainPairs:
    def __init__(self, state: State, slots: Sequence[Slot]) -> None:
        self._state, self._slots = state, slots
        self._final: dict[tuple[str, str], bool] = {}
        """For a Pony and a Ship that are plain, whether laying them ends the action."""
        self._progress: dict[tuple[str, str, str], dict[str, int] | None] = {}
        self._board: Board | None = None

    def learn(self, move: Pair, glimpse: Glimpse[State]) -> None:
        """From one place where these two cards were really tried."""
        state = self._state
        pony, ship = state.cards[move.pony], state.cards[move.ship]
        power = (*ship.power, *pony.power)
        board = self._board = self._board or Board(state)
        plain = (
            len(glimpse.events) == 1
            and ship.pile == "ship"
            and pony.id in state.players[state.active].hand
            and not board.disguise(pony)
            and all(isinstance(verb, _ASKS_FIRST) and not verb.must for verb in power)
        )
        # A power that found nobody to act on here might find somebody beside another partner.
        ends = glimpse.until == "finished" and all(isinstance(verb, _OFF_THE_GRID) for verb in power)
        if plain and (ends or glimpse.until == "asked"):
            self._final[move.pony, move.ship] = ends

    def outcome(self, move: Pair) -> Laid | None:
        """None if it has to be played out."""
        if (final := self._final.get((move.pony, move.ship))) is None:
            return None
        if (key := (move.pony, move.ship, move.partner)) not in self._progress:
            self._progress[key] = self._lay(move)
        return None if (progress := self._progress[key]) is None else Laid(progress, final)

    def _lay(self, move: Pair) -> dict[str, int] | None:
        assert self._board
        act = Action(self._state.copy(), Log(), perform)
        act.state.orders, act.looked = {}, (self._board.cells, self._board.looks)
        lay_ship(act, move.ship, self._board.cells[move.partner], move.spot, move.pony)
        interrupted(act, move.pony, 0)
        remember(act)
        measured = {slot.card: measure(act.board, slot) for slot in self._slots if slot.card}
        unasked = any(act.board.rules(kind) for kind in _UNASKED)
        if unasked or any(each.met for each in measured.values()):
            return None
        return {goal: each.have for goal, each in measured.items()}
