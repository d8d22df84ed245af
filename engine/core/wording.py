"""From an event to its sentence. Each game keeps one table of them, in its own `wording.py`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from engine.core.events import Event, player
from engine.core.text import Derived, Text, Words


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


Wording: TypeAlias = Mapping[str, Callable[[Parts[C]], Words]]
"""By `Event.name`."""

EVERY_GAME: Wording[Any] = {
    "undo.play": lambda e: Text("{who} took back their last play.", who=e.who),
    "undo.ending": lambda e: Text("{who} took back the ending of their turn.", who=e.who),
    "undo.choice": lambda e: Text("{who} took back their last choice.", who=e.who),
}


@dataclass(slots=True)
class Narrator:
    """Words the events of one game, with the cards that it began with."""

    wording: Wording[Any]
    cards: Mapping[str, Any]

    def __call__(self, event: Event) -> Text:
        word = self.wording.get(event.name) or EVERY_GAME[event.name]
        return Derived(_with_one_stop, word(Parts(event, self.cards)))


def _with_one_stop(sentence: Words) -> str:
    """A sentence that ends on a title such as "Amnesia!" needs no full stop of its own."""
    worded = str(sentence)
    return worded[:-1] if worded.endswith(("..", "!.", "?.")) else worded
