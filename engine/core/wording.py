"""From an event to its sentence. Each game keeps one table of them, in its own `wording.py`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from engine.core.events import Event, player


class Titled(Protocol):
    @property
    def title(self) -> str: ...


C = TypeVar("C", bound=Titled)


class Parts(Generic[C]):
    """What a sentence is made from: an event's facts, with its seats and cards looked up."""

    def __init__(self, event: Event, cards: Mapping[str, C]) -> None:
        self.who = "" if event.seat is None else player(event.seat)
        self.others = [player(seat) for seat in event.others]
        self.cards = [cards[card] for card in event.cards]
        self.titles = [card.title for card in self.cards]
        self.places, self.amounts, self.terms = event.places, event.amounts, event.terms

    @property
    def title(self) -> str:
        return self.titles[0]


Wording: TypeAlias = Mapping[str, Callable[[Parts[C]], str]]
"""By `Event.name`."""

EVERY_GAME: Wording[Any] = {
    "undo.play": lambda e: f"{e.who} took back their last play.",
    "undo.ending": lambda e: f"{e.who} took back the ending of their turn.",
    "undo.choice": lambda e: f"{e.who} took back their last choice.",
}


@dataclass(slots=True)
class Narrator:
    """Words the events of one game, with the cards that it began with."""

    wording: Wording[Any]
    cards: Mapping[str, Any]

    def __call__(self, event: Event) -> str:
        word = self.wording.get(event.name) or EVERY_GAME[event.name]
        text = word(Parts(event, self.cards))
        # A sentence that ends on a title such as "Amnesia!" needs no full stop of its own.
        return text[:-1] if text.endswith(("..", "!.", "?.")) else text
