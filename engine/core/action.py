"""One action in progress. Each game adds its own ways of moving cards and asking questions."""

from collections.abc import Sequence
from typing import Generic, Unpack

from engine.core.events import Event, Facts, Log
from engine.core.game import GameOver, S


class BaseAction(Generic[S]):
    def __init__(self, state: S, log: Log) -> None:
        self.state = state
        self.log = log
        self.seat = state.active

    def say(self, name: str, seat: int | None = None, **facts: Unpack[Facts]) -> None:
        """Tell the table what a player did: the active one, unless a seat is given."""
        self.log.events.append(Event.of(name, self.seat if seat is None else seat, **facts))

    def tell(self, name: str, **facts: Unpack[Facts]) -> None:
        """Tell the table of something that no player did."""
        self.log.events.append(Event.of(name, **facts))

    def whisper(self, name: str, seat: int, **facts: Unpack[Facts]) -> None:
        self.log.events.append(Event.of(name, seat, only=seat, **facts))

    def game_over(self, name: str, winners: Sequence[int] = (), **facts: Unpack[Facts]) -> GameOver:
        """Raise this. The event's kind is "over", and its sentence becomes the outcome's."""
        return GameOver(Event.of(name, **facts), tuple(winners), self.state.scores())
