"""A game told as a story: a scene for each turn, and a fanfic at the end.

Each view here is a spectator's, and each event is public and was not undone. A player is
`player(event.person)`, so that the story stays true when a seat changes hands.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from bot.games.kit.page import Line, Picture
from engine.core.events import Event
from engine.core.game import V


class Name(str):
    """A character in a sentence, who is set in bold."""


@dataclass(frozen=True, slots=True)
class Beat:
    """One thing that happened, as the story tells it."""

    motif: str
    """An emoji."""
    words: Sequence[str]
    """Joined as they are. Some are a `Name`."""
    heading: str = ""
    cards: Sequence[str] = ()
    """Those that illustrate it, from left to right."""
    flavour: Sequence[Line] = ()
    """What those cards say for themselves, the most telling first."""
    credit: str = ""
    """Owed wherever the cards or their flavour are shown."""
    weight: int = 0
    """A long turn's scene keeps the heaviest."""


class Award(NamedTuple):
    title: str
    winner: str
    reason: str


class StoryPart(ABC, Generic[V]):
    credit: str = ""
    """Closes the fanfic."""

    @abstractmethod
    def author(self, events: Sequence[Event]) -> int | None:
        """The person whose turn these events were, if they say."""

    @abstractmethod
    def beats(self, view: V, events: Sequence[Event], seed: int) -> Sequence[Beat]:
        """One turn. The same seed gives the same words, so a scene and the fanfic agree."""

    @abstractmethod
    def picture(self, view: V, beats: Sequence[Beat]) -> Picture | None:
        """A scene's one picture. It is uploaded every turn, so keep it small."""

    @abstractmethod
    def illustration(self, view: V, card: str) -> Picture:
        """One of a beat's cards, for the fanfic."""

    @abstractmethod
    def title(self, view: V, events: Sequence[Event], seed: int) -> str:
        """Of the whole game."""

    @abstractmethod
    def awards(self, view: V, events: Sequence[Event]) -> Sequence[Award]: ...
