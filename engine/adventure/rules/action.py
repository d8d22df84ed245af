"""One action in progress: the position, its log, and the ways to ask."""

from collections.abc import Sequence

from engine.adventure.state.position import State
from engine.core.events import Event, Log, player
from engine.core.prompt import Effect, Option, Prompt, Step

_REWARDED = ("play", "task", "ability", "discover", "pay", "resolve")


class Action:
    def __init__(self, state: State, log: Log) -> None:
        self.state = state
        self.log = log
        self.board = state.board
        self.cards = state.board.cards
        self.seat = state.active
        self.me = state.board.players[state.active]
        self.source: str | None = None
        """The card whose effect is being resolved."""
        self.quiet = False
        """The active player's gains are being summed up in one line."""
        self._open: Event | None = None
        """The latest line, until a question is asked and players may have read it."""

    def say(self, kind: str, text: str, seat: int | None = None) -> None:
        """What a player did: the active one, unless a seat is given."""
        seat = self.seat if seat is None else seat
        self.log.tell(kind, f"{player(seat)} {text}", seat)
        self._open = self.log.events[-1]

    def reward(self, text: str, seat: int) -> None:
        """What a deed brought, on the deed's own line if that was the last thing said."""
        deed = self._open
        if deed and deed is self.log.events[-1] and deed.seat == seat and deed.kind in _REWARDED:
            deed.sentence, self._open = f"{deed.text.removesuffix('.')}, and {text}", None
        else:
            self.say("gain", text, seat)

    def asking(self, question: str) -> str:
        """With the name of the card that asks, since a player may come to it cold."""
        return f"{self.cards.title(self.source)} · {question}" if self.source else question

    def ask(
        self, key: str, text: str, options: Sequence[Option], doing: str, seat: int | None = None
    ) -> Effect[str]:
        (answer,) = yield self.prompt(key, Step(text, options, shows=key), doing, seat)
        return answer

    def prompt(self, key: str, step: Step, doing: str, seat: int | None = None) -> Prompt:
        self._open = None
        return Prompt(key, self.seat if seat is None else seat, step, doing, self.source)
