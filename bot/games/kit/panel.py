"""What one player sees beside the controls. Each view here is that seat's."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple

from bot.games.kit.page import Page, Section
from engine.core.events import Event
from engine.core.game import V
from engine.core.text import Words

BRIEF_ROOM = 1800


class News(NamedTuple):
    """Something that happened since a player's last turn. The text and the picture give it one number."""

    number: int
    event: Event


class PanelPart(ABC, Generic[V]):
    @abstractmethod
    def page(self, view: V, news: Sequence[News]) -> Page:
        """All that a player plans on, in at most three pictures, with each number where it happened.

        A picture is uploaded only when its bytes change, so the same things must give the same bytes.
        """

    @abstractmethod
    def brief(self, view: V) -> Sequence[Section]:
        """What a phone cannot read in the pictures, such as what each card in hand does, in `BRIEF_ROOM`."""

    @abstractmethod
    def in_words(self, view: V) -> Sequence[Section]:
        """All that is private to this seat, for a screen reader. It comes before the table's words."""

    @abstractmethod
    def marks_event(self, view: V, event: Event) -> bool:
        """Whether `page` could point to it on the board as it is now, so that it deserves a number."""

    def place_name(self, view: V, place: str) -> Words:
        """What the board calls an `Option.place`, for everybody and all game. "" if the label is enough."""
        return ""

    def held(self, view: V) -> Mapping[str, str]:
        """The cards that `brief` describes, each with any sign that its button should begin with."""
        return {}

    def race(self, view: V) -> Words:
        """One short line on how the others stand, to follow the player's own `standing`."""
        return ""
