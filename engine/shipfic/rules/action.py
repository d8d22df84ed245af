"""One action in progress: the position, its log, and what is waiting to resolve."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple, Unpack

from engine.core.action import BaseAction
from engine.core.events import Facts, Log
from engine.core.prompt import Effect
from engine.shipfic.cards.library import CardSet
from engine.shipfic.cards.look import Look
from engine.shipfic.cards.verbs import AnyVerb, Power
from engine.shipfic.state.board import Board
from engine.shipfic.state.cells import Cell
from engine.shipfic.state.position import UNCHANGED, Change, State


class Source(NamedTuple):
    """Whose power is resolving."""

    card: str
    seat: int
    copied: tuple[str, ...] = ()
    """The cards that a chain of copies has passed through."""
    causes: tuple[str, ...] = ()
    """The triggers that led to this power."""
    replaced: Look | None = None
    """The Pony whose place the card has just taken."""
    points: int = 0
    """The worth of the Goal whose winning set it off."""


class Action(BaseAction[State]):
    def __init__(
        self, state: State, log: Log, perform: Callable[[AnyVerb, "Action", Source], Effect[None]]
    ) -> None:
        super().__init__(state, log)
        self._perform = perform
        """`effects.perform`. It is handed in, since the powers that it calls run other powers in turn."""
        self.cards: CardSet = state.cards
        self._board: Board | None = None
        self.pending: list[tuple[Power, Source]] = []
        """Triggers and rewards, for the next stable point."""
        self.undisguised: list[str] = []
        """Cards that have arrived or moved, and may need a disguise."""
        self.fired: set[str] = set()
        """A card fires once an action, so that every chain of powers ends."""
        self.resolving: tuple[Source, ...] = ()
        """The powers in hand, outermost first."""
        self.set_off = Counter[str]()
        """How often each trigger has been."""
        self.forfeited = 0
        """The worth of the won Goals that a power last gave up."""
        self.coattails: dict[int, int] = {}
        """For a seat that a power has handed enough points, the one that would win with it."""
        self.goals_won = 0
        self.vacated = False
        """A Goal has been won, and Greased Lightning has yet to refill its space."""
        self.looked: tuple[dict[str, Cell], dict[Cell, Look]] | None = None
        """The grid at the last stable point."""
        self.by_hand = False
        """While it is set, whatever a player does is logged as by hand."""

    def say(self, name: str, seat: int | None = None, **facts: Unpack[Facts]) -> None:
        super().say(name, self.doer if seat is None else seat, **facts)
        if self.by_hand:
            self.log.events[-1].amounts["by-hand"] = 1

    def run(self, power: Power, source: Source) -> Effect[None]:
        self.resolving += (source,)
        for verb in power:
            yield from self._perform(verb, self, source)
        self.resolving = self.resolving[:-1]

    @property
    def doer(self) -> int:
        """Whose power is resolving, or else whose turn it is."""
        return self.resolving[-1].seat if self.resolving else self.seat

    @property
    def board(self) -> Board:
        if self._board is None:
            self._board = Board(self.state)
        return self._board

    @property
    def hand(self) -> list[str]:
        return self.state.players[self.seat].hand

    def touch(self) -> None:
        """Call after changing the grid or a Pony."""
        self._board = None

    def title(self, card: str) -> str:
        return self.cards[card].title

    def change_of(self, card: str) -> Change:
        return self.state.changes.get(card, UNCHANGED)

    def change(self, card: str, change: Change) -> None:
        self.state.changes[card] = change
        self.touch()
