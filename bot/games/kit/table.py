"""What everybody sees. Each view here is a spectator's."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from bot.games.kit.page import Page, Section
from engine.core.events import Event
from engine.core.game import V
from engine.core.text import Words


class TablePart(ABC, Generic[V]):
    @abstractmethod
    def page(self, view: V) -> Page:
        """One picture, about square, and no words that repeat it. The bot adds the players and the turn."""

    @abstractmethod
    def standing(self, view: V, seat: int) -> Words:
        """What follows a player's name in the list of players, such as "3 points · 7 cards"."""

    @abstractmethod
    def in_words(self, view: V) -> Sequence[Section]:
        """All that the public pictures show, for a screen reader."""

    def is_deed(self, event: Event) -> bool:
        """Whether a player did it, rather than it following from what they did. The table says the latest."""
        return event.opens

    def summary(self, view: V) -> Page:
        """The finished table: the last position and who won what. The bot adds the outcome and players."""
        return self.page(view)
