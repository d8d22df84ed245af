"""What one player sees beside the controls. Each view here is that seat's."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic

from bot.games.kit.page import Page, Section
from engine.core.game import V
from engine.core.prompt import Option


class PanelPart(ABC, Generic[V]):
    board: str = ""
    """A `shows`, such as "grid", that a button of that name puts in place of the hand."""

    @abstractmethod
    def page(self, view: V, shows: str, letters: Mapping[str, str], chosen: Sequence[Option]) -> Page:
        """The picture for a step's `shows`. "" is the hand, also asked for while the player waits.

        `letters` gives a letter for each `Option.place` on the page of the list that the player is on: the
        picture may zoom to them. `chosen` is the draft so far.
        """

    @abstractmethod
    def brief(self, view: V) -> Sequence[Section]:
        """What a player needs beside the controls to take a whole turn, in up to 1,200 characters."""

    @abstractmethod
    def in_words(self, view: V) -> Sequence[Section]:
        """All that is private to this seat, for a screen reader. It comes before the table's words."""

    def race(self, view: V) -> str:
        """One short line on how the others stand, to follow the player's own `standing`."""
        return ""

    def explain(self, view: V, option: Option) -> str:
        """What the latest pick of a draft does, as a phone cannot read that in the picture."""
        return ""
