"""What Browse offers besides the table, the hand and the log."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from bot.games.kit.page import Page
from engine.core.game import V
from engine.core.prompt import Option


class BrowsingPart(ABC, Generic[V]):
    @abstractmethod
    def options(self, view: V) -> Sequence[Option]:
        """What this viewer can browse: discard piles, won Goals, regions of a large board."""

    @abstractmethod
    def page(self, view: V, topic: str) -> Page:
        """The topic with that option's id. Without pictures, its sections must be enough."""
