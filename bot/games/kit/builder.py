"""Building a deck by taps. The deck is a text, as if it had been pasted, so it is kept like any other."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.core.prompt import Option
from engine.core.text import Words


@dataclass(frozen=True, slots=True)
class Pickable:
    """A card, or several that go in together."""

    id: str
    label: Words
    detail: Words
    """For a menu."""
    facts: Words = ""
    text: Sequence[Words] = ()
    filters: frozenset[str] = frozenset()
    """The ids of those that it passes."""
    most: int | None = None
    """How many copies a deck can hold, if there is a limit."""


@dataclass(frozen=True, slots=True)
class Shelf:
    """One part of a deck, and all that could go in it."""

    title: Words
    size: int
    """At 1, a pick replaces what was there."""
    cards: Sequence[Pickable]
    filters: Sequence[Sequence[Option]] = ()
    """At most 25 in all. A card must pass one of those that are chosen in each group."""


@dataclass(frozen=True, slots=True)
class Doubt:
    """A pasted line that is not yet a card."""

    line: str
    meanings: Sequence[Pickable]


@dataclass(frozen=True, slots=True)
class Draft:
    counts: Mapping[str, int]
    """By `Pickable.id`."""
    summary: Words
    faults: Sequence[Words]
    doubts: Sequence[Doubt]
    curve: Sequence[tuple[str, int]]
    """How many cards have each cost."""

    @property
    def legal(self) -> bool:
        return not (self.faults or self.doubts)

    def filled(self, shelf: Shelf) -> int:
        return sum(self.counts.get(card.id, 0) for card in shelf.cards)


class BuilderPart(ABC):
    key: str
    """Of the seat's Choice whose lists it builds."""
    command: str
    description: Words
    """The slash command that opens it with no lobby."""

    @abstractmethod
    def shelves(self) -> Sequence[Shelf]: ...

    @abstractmethod
    def ready_made(self) -> Sequence[tuple[Option, str]]:
        """At most 25 decks to start from, each with its text."""

    @abstractmethod
    def read(self, text: str) -> Draft:
        """It takes any text. The draft is legal only if `Paste.check` accepts the text."""

    @abstractmethod
    def with_count(self, text: str, card: str, count: int) -> str: ...

    @abstractmethod
    def settled(self, text: str, line: str, card: str | None) -> str:
        """With a doubtful line taken for this card, or left out."""
