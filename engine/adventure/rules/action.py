"""One action in progress: the position, its log, and the ways to ask."""

from collections.abc import Sequence
from typing import Unpack

from engine.adventure.cards.currencies import Amounts, as_facts
from engine.adventure.state.position import State
from engine.core.action import BaseAction
from engine.core.events import Facts, Log
from engine.core.prompt import Effect, Option, Prompt, Step
from engine.core.text import Words, joined

_REWARDED = ("play", "task", "ability", "discover", "pay", "resolve")
"""The kinds of event that also hold what the player gained by them."""


class Action(BaseAction[State]):
    def __init__(self, state: State, log: Log) -> None:
        super().__init__(state, log)
        self.board = state.board
        self.cards = state.board.cards
        self.me = state.board.players[state.active]
        self.source: str | None = None
        """The card whose effect is being resolved."""
        self.quiet = False
        """The active player's gains are being summed up in one event."""
        self._closed = 0
        """How many events can take no reward: they have one, or were shown when a question was asked."""

    def reward(self, seat: int, amounts: Amounts) -> None:
        """A gain is one more fact of the event that earned it, if nothing has come between."""
        events, gained = self.log.events, as_facts(gained=amounts)
        if len(events) > self._closed and events[-1].seat == seat and events[-1].kind in _REWARDED:
            events[-1].amounts |= gained
            self._closed = len(events)
        else:
            self.say("gain", seat, amounts=gained)

    def sum_up(self, name: str, **facts: Unpack[Facts]) -> None:
        """Say what the whole action was, ahead of its details. None of those may have been shown yet."""
        self.say(name, **facts)
        self.log.events.insert(0, self.log.events.pop())

    def asking(self, question: Words) -> Words:
        """With the name of the card that asks, since a player may come to it cold."""
        return joined((self.cards.title(self.source), question), " · ") if self.source else question

    def ask(
        self, key: str, text: Words, options: Sequence[Option], doing: Words, seat: int | None = None
    ) -> Effect[str]:
        (answer,) = yield self.prompt(key, Step(text, options), doing, seat)
        return answer

    def prompt(self, key: str, step: Step, doing: Words, seat: int | None = None) -> Prompt:
        self._closed = len(self.log.events)
        return Prompt(key, self.seat if seat is None else seat, step, doing, self.source)
