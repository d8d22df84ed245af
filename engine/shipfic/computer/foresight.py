"""What an answer would do to the Goals and the grid, from what the asked seat can see."""

from functools import cached_property
from typing import NamedTuple

from engine.core.errors import IllegalAnswer
from engine.core.prompt import Answer
from engine.shipfic.computer.swaps import Swaps
from engine.shipfic.computer.worth import Judge
from engine.shipfic.state.board import Board
from engine.shipfic.state.goals.worth import measure
from engine.shipfic.state.position import State
from engine.shipfic.state.view import ShipficMatch

_SWAPS_TRIED = 16


class Change(NamedTuple):
    won: tuple[str, ...]
    moved: tuple[tuple[str, int, int], ...]
    """A Goal, with its progress before and after."""
    cut_off: int
    """Ponies that would leave the grid, besides those that the answer names."""


class Foresight:
    def __init__(self, match: ShipficMatch) -> None:
        assert match.prompt
        self._match, self._seat = match, match.prompt.seat
        self._sample = match.sample(self._seat, 0)
        self.goals = self._progress(self._sample.state)

    @cached_property
    def _another(self) -> ShipficMatch:
        return self._match.sample(self._seat, 1)

    def change(self, answer: Answer) -> Change | None:
        """As far as the next question. None if it passes the turn, or hidden cards could alter it."""
        try:
            after = self._sample.after(answer)
            change = self._compare(after, answer)
            certain = after.can_undo(self._seat) or change == self._compare(
                self._another.after(answer), answer
            )
        except IllegalAnswer:  # It picks a card that only this prompt shows, which a sample deals elsewhere.
            return None
        return change if certain and after.turn == self._sample.turn else None

    def promising_swaps(self) -> list[Answer]:
        assert self._sample.prompt
        swaps = Swaps(Judge(self._sample, self._seat), self._sample)
        return swaps.pairs(self._sample.prompt.step, _SWAPS_TRIED)

    def _progress(self, state: State) -> dict[str, int]:
        board = Board(state)
        slots = (slot for slot in state.goals if slot.owner in (None, self._seat))
        return {slot.card: measure(board, slot).have for slot in slots if slot.card}

    def _compare(self, after: ShipficMatch, answer: Answer) -> Change:
        before, state = self._sample.state, after.state
        won = tuple(won.card for won in state.players[self._seat].won if won.card in self.goals)
        now = self._progress(state)
        moved = tuple((goal, had, now[goal]) for goal, had in self.goals.items() if now.get(goal, had) != had)
        return Change(won, moved, len({*before.ponies.values()} - {*state.ponies.values(), *answer}))
