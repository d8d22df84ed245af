"""The animation of a finished game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from bot.games.kit.page import Picture
from engine.core.game import V


class ReplayPart(ABC, Generic[V]):
    @abstractmethod
    def frame(self, view: V) -> str:
        """A small, versioned note of the public position. Kept whenever it changes."""

    @abstractmethod
    def draw(self, view: V, frames: Sequence[str], most_bytes: int) -> Picture | None:
        """An animation of the whole game, given its last view. Runs in a worker process."""
