"""What happened, in plain words, and who may know."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

_SEAT = re.compile(r"⟦(\d+)⟧")


def player(seat: int) -> str:
    """Stands for a player's name in any engine text, since the engine knows only seats."""
    return f"⟦{seat}⟧"


def name_players(text: str, name: Callable[[int], str]) -> str:
    return _SEAT.sub(lambda found: name(int(found[1])), text)


@dataclass(slots=True)
class Event:
    kind: str
    text: str
    """Plain text, never markdown: it may hold the title of an uploaded card."""
    seat: int | None = None
    """Who did it."""
    only: int | None = None
    """The one seat that may see it. None means everyone."""
    turn: int = 0

    def visible_to(self, seat: int | None) -> bool:
        return self.only is None or self.only == seat


def _one_stop(text: str) -> str:
    """A sentence that ends on a title such as "Amnesia!" needs no full stop of its own."""
    return text[:-1] if text.endswith(("..", "!.", "?.")) else text


@dataclass(slots=True)
class Log:
    """Collects the events of one action."""

    events: list[Event] = field(default_factory=list)
    sealed: bool = False

    def tell(self, kind: str, text: str, seat: int | None = None) -> None:
        self.events.append(Event(kind, _one_stop(text), seat))

    def whisper(self, kind: str, text: str, seat: int) -> None:
        self.events.append(Event(kind, _one_stop(text), seat, only=seat))

    def seal(self) -> None:
        """Somebody has seen a hidden card, so nothing up to here can be undone."""
        self.sealed = True
