"""A publisher's pictures, which whoever owns the bot can choose to download."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from engine.core.text import Words


class ArtPart(ABC):
    notice: Words
    """What would be downloaded, and on what terms. Markdown, shown before anything is."""

    @abstractmethod
    def missing(self) -> int:
        """How many pictures are not installed."""

    @abstractmethod
    def install(self, progress: Callable[[int, int], None]) -> Sequence[Words]:
        """Returns what failed, or raises a Refusal. It takes minutes, on a thread of its own.

        `progress` is told how many are done and how many there are. It raises to stop the work.
        """
