"""A game told as a story: a scene for each turn, and a fanfic at the end.

Each view here is a spectator's, and each event is public and was not undone. A player is
`player(event.person)`, so that the story stays true when a seat changes hands.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from bot.games.kit.page import Line, Picture
from bot.games.kit.repertoire import Repertoire
from engine.core.events import Event
from engine.core.game import V
from engine.core.text import Words

_MARK = "\x1f"


class Name(str):
    """A character in a sentence, who is set in bold."""


def character(name: Words) -> str:
    """As an argument of a beat's template. It comes out of `Beat.pieces` as a `Name`."""
    return f"{_MARK}{str(name).replace(_MARK, ' ')}{_MARK}"


@dataclass(frozen=True, slots=True)
class Beat:
    """One thing that happened, as the story tells it."""

    motif: str
    """An emoji, or nothing for a beat of the plot."""
    words: Words
    """Shown through `pieces`."""
    heading: Words = ""
    cards: Sequence[str] = ()
    """Those that illustrate it, from left to right."""
    flavour: Sequence[Line] = ()
    """What those cards say for themselves, the most telling first."""
    credits: Sequence[Words] = ()
    """Owed wherever the cards or their flavour are shown."""
    weight: int = 0
    """A long turn's scene keeps the heaviest."""
    decisive: bool = False
    """It is a win, or the play that won, so no scene leaves it out."""
    parted: Sequence[str] = ()
    """The couple whose parting it tells."""

    def pieces(self) -> Iterator[str]:
        """Its words, to be joined as they are. Some are a `Name`."""
        name = ""
        for at, piece in enumerate(str(self.words).split(_MARK)):
            if at % 2:
                yield (name := Name(piece))
            elif piece:
                # A name such as "The Mystery Mare!" brings its own stop.
                yield piece.removeprefix(".") if name.endswith((".", "!", "?")) else piece


class Award(NamedTuple):
    title: Words
    winner: Words
    reason: Words


class Chapter(NamedTuple):
    events: list[Event]
    beats: list[Beat]


class Plot(NamedTuple):
    """What makes one story of a game's scenes."""

    opening: Sequence[Beat] = ()
    links: Mapping[int, Beat] = {}
    """What a chapter begins with, by its number from 1."""
    ending: Sequence[Beat] = ()


class StoryPart(ABC, Generic[V]):
    credit: Words = ""
    """Closes the fanfic."""

    @abstractmethod
    def author(self, events: Sequence[Event]) -> int | None:
        """The person whose turn these events were, if they say."""

    @abstractmethod
    def beats(
        self, view: V, events: Sequence[Event], earlier: Sequence[Event], lines: Repertoire
    ) -> Sequence[Beat]:
        """One turn, which follows the `earlier` ones. Words from `lines` are the same in the fanfic."""

    @abstractmethod
    def plot(self, view: V, chapters: Sequence[Chapter], lines: Repertoire) -> Plot: ...

    @abstractmethod
    def picture(self, view: V, beats: Sequence[Beat]) -> Picture | None:
        """A scene's one picture. It is uploaded every turn, so keep it small."""

    @abstractmethod
    def illustration(self, view: V, card: str) -> Picture:
        """One of a beat's cards, for the fanfic."""

    @abstractmethod
    def title(self, view: V, events: Sequence[Event], seed: int) -> Words:
        """Of the whole game."""

    @abstractmethod
    def awards(self, view: V, events: Sequence[Event]) -> Sequence[Award]: ...
