"""What an answer would do to the Goals and the grid, from what the current player can see."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from engine.core.events import Log
from engine.core.glimpse import Glimpse
from engine.core.prompt import Answer
from engine.shipfic.cards.plays import Interrupt
from engine.shipfic.computer.plain_pairs import PlainPairs
from engine.shipfic.computer.swaps import Swaps
from engine.shipfic.computer.worth import Judge
from engine.shipfic.rules.action import Action
from engine.shipfic.rules.ask import DONE
from engine.shipfic.rules.effects import perform
from engine.shipfic.rules.moves import Pair, PairFromDeck, Poison, read_move
from engine.shipfic.rules.powers.rearranging import REARRANGE, take_step
from engine.shipfic.rules.turn import PLAY
from engine.shipfic.state.board import Board
from engine.shipfic.state.goals.worth import measure
from engine.shipfic.state.position import Slot, State
from engine.shipfic.state.view import ShipficMatch

MOST_TRIED, MOST_REPLAYED = 150, 300
"""For one list: its answers, and the moves that are made to try them, since each replays its action."""
_SWAPS_TRIED = 16


class Moved(NamedTuple):
    goal: str
    before: int
    after: int


class Change(NamedTuple):
    """What is sure to happen before the next question, hidden card or turn of chance."""

    won: tuple[str, ...]
    moved: tuple[Moved, ...]
    removed: tuple[str, ...]
    """Ponies that leave the grid, besides any that the player picks for that."""
    final: bool
    """The action is then over, so nothing else moves."""
    contested: bool
    """A rival's secret Goal or standing order could step in, which is the one thing that it leaves out."""


class Foresight:
    """For one prompt. Each answer is tried at most once."""

    def __init__(self, match: ShipficMatch) -> None:
        assert match.prompt
        self._match, self._prompt, self._seat = match, match.prompt, match.prompt.seat
        state = match.state
        self._slots = [slot for slot in state.goals if slot.card and slot.owner in (None, self._seat)]
        self._secret_goals = any(slot.card and slot.owner not in (None, self._seat) for slot in state.goals)
        self._tried: dict[Answer, Change | None] = {}
        self._pairs = PlainPairs(state, self._slots)

    def changes(self, answers: Sequence[Answer]) -> dict[Answer, Change]:
        """For as many legal answers as the limits allow, but for those of which nothing is sure.

        Only the current player gets any, since it is their knowledge that the rules keep track of.
        """
        if self._seat != self._match.active:
            return {}
        found, replayed = {}, 0
        for answer in answers[:MOST_TRIED]:
            stepping = self._prompt.key == REARRANGE and answer != (DONE.id,)
            replayed += 1 if stepping else 1 + self._match.depth
            if replayed > MOST_REPLAYED:
                break
            if answer not in self._tried:
                self._tried[answer] = self._try(answer, stepping=stepping)
            if change := self._tried[answer]:
                found[answer] = change
        return found

    @cached_property
    def promising_swaps(self) -> list[Answer]:
        return Swaps(Judge(self._match, self._seat), self._match).pairs(self._prompt.step, _SWAPS_TRIED)

    def _try(self, answer: Answer, *, stepping: bool) -> Change | None:
        if stepping:
            return self._compare(self._step(answer), answer, stepping=True)
        move = read_move(self._match.state, answer) if self._prompt.key == PLAY else None
        if isinstance(move, Pair) and (known := self._pairs.outcome(move)):
            moved = self._moved(known.progress)
            contested = self._secret_goals or self._may_interrupt
            return Change((), moved, (), known.final, contested) if moved or known.final else None
        glimpse = self._match.glimpse(answer)
        if isinstance(move, Pair):
            self._pairs.learn(move, glimpse)
        # A new partner is not picked in order to lose her.
        picked = () if isinstance(move, Pair | PairFromDeck | Poison) else answer
        return self._compare(glimpse, picked, stepping=False)

    def _moved(self, now: Mapping[str, int]) -> tuple[Moved, ...]:
        before = self._before.items()
        return tuple(Moved(goal, had, now[goal]) for goal, had in before if now.get(goal, had) != had)

    def _step(self, answer: Answer) -> Glimpse[State]:
        """A step of a rearrangement changes only the grid, so those before it need no replay."""
        act = Action(self._match.state.copy(), Log(), perform)
        take_step(act, answer)
        return Glimpse(act.state, [], "asked")

    @cached_property
    def _before(self) -> dict[str, int]:
        return _progress(self._match.state, self._slots)

    @cached_property
    def _may_interrupt(self) -> bool:
        """Whether a card that interrupts could be in a rival's hand, for all that the player knows."""
        state = self._match.state
        hands = [
            card for seat, player in enumerate(state.players) if seat != self._seat for card in player.hand
        ]
        unseen = (*hands, *state.decks["pony"])
        return bool(state.rivals(self._seat)) and any(state.cards[card].play(Interrupt) for card in unseen)

    def _compare(self, glimpse: Glimpse[State], picked: Answer, *, stepping: bool) -> Change | None:
        state, before = glimpse.state, self._match.state
        if state.turn != before.turn:
            return None
        won = tuple(
            each.cards[0] for each in glimpse.events if each.kind == "won" and each.seat == self._seat
        )
        # What a rearrangement has made and broken is reckoned afresh when it is done.
        slots = [s for s in self._slots if s in state.goals and not (stepping and _remembers(state, s))]
        now = _progress(state, slots) if glimpse.until in ("finished", "asked") else {}
        moved, kept = self._moved(now), {*state.ponies.values(), *picked}
        removed = tuple(pony for pony in before.ponies.values() if pony not in kept)
        final = glimpse.until == "finished"
        if not (won or moved or removed or final):
            return None
        played = len(state.ledger.ponies) > len(before.ledger.ponies)
        return Change(won, moved, removed, final, self._secret_goals or (played and self._may_interrupt))


def _progress(state: State, slots: Sequence[Slot]) -> dict[str, int]:
    board = Board(state)
    return {slot.card: measure(board, slot).have for slot in slots if slot.card}


def _remembers(state: State, slot: Slot) -> bool:
    condition = state.cards[slot.card or ""].condition
    return bool(condition and condition.yours)
