"""What one player sees beside the controls. Each view here is that seat's.

A panel is one phone screen: a line or two of news, one picture, the question and its controls.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple

from bot.games.kit.page import Line, Picture, Section
from engine.core.events import Event
from engine.core.game import V
from engine.core.prompt import Option
from engine.core.text import Text, Words


class News(NamedTuple):
    """Something that happened since a player's last turn. The text and the picture give it one number."""

    number: int
    event: Event


class Focus(NamedTuple):
    """What the question is about, by each option's `card` and `place`. It is empty for a player who waits."""

    picked: Sequence[Option] = ()
    """So far in this move, in order."""
    offered: Sequence[Option] = ()


class PanelPart(ABC, Generic[V]):
    @abstractmethod
    def picture(
        self, view: V, news: Sequence[News], focus: Focus, names: Sequence[str] = ()
    ) -> Picture | None:
        """All that a player plans on, hand included. A phone shows it 300 wide, and has room for 400 high.

        It is uploaded whenever its bytes change, so heed `focus` only where the whole cannot be read.
        `names` are the players', by seat.
        """

    def overview(self, view: V) -> Picture | None:
        """The whole board, to head the details, if `picture` holds only a part of it."""
        return None

    def caption(self, view: V) -> Words:
        """A short line under the picture, for what matters now and is not in it. Mostly there is none."""
        return ""

    def card_text(self, view: V, card: str) -> Line | None:
        """The title of a picked `Option.card`, and what it does. None if that has no bearing on the move."""
        return None

    @abstractmethod
    def details(self, view: V) -> Sequence[Section]:
        """One tap away, and paged: what each card in hand does, and how each aim stands."""

    @abstractmethod
    def in_words(self, view: V) -> Sequence[Section]:
        """All that is private to this seat, for a screen reader. It comes before the table's words."""

    @abstractmethod
    def marks_event(self, view: V, event: Event) -> bool:
        """Whether `picture` could point to it on the board as it is now, so that it deserves a number."""

    def weight(self, view: V, event: Event) -> int:
        """Which news gets the panel's few lines: 0 is routine, 1 usual, 2 a play, and 3 a score or result."""
        return 2 if self.marks_event(view, event) else 1

    def turn_name(self, turn: int) -> Words:
        """Its heading in the log."""
        return Text("Turn {number}", number=turn + 1)

    def place_name(self, view: V, place: str) -> Words:
        """What the board calls an `Option.place`, for everybody and all game. "" if the label is enough."""
        return ""

    def held(self, view: V) -> Mapping[str, str]:
        """The cards that `details` describes, each with any sign that its button should begin with."""
        return {}

    def called(self, view: V, options: Sequence[Option]) -> Mapping[str, str]:
        """By option id, what the picture calls a card, where that is not its label. Buttons say the same."""
        return {}

    def race(self, view: V) -> Words:
        """One short line on how the others stand, to follow the player's own `standing` in the details."""
        return ""
