"""Packs that a guild uploads. These methods run in a worker process."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from bot.games.kit.cards import Pack
from bot.games.kit.page import Section


@dataclass(frozen=True, slots=True)
class Upload:
    """A guild's own pack, read from a file."""

    id: str
    """Never a built-in pack's. A later upload with the same id replaces this one."""
    title: str
    stored: str
    """Versioned JSON, for `UploadsPart.listed` and `Setup.uploads`."""
    report: Sequence[Section]


class UploadsPart(ABC):
    suffix: str
    """Such as ".pon"."""

    @abstractmethod
    def read(self, filename: str, data: bytes) -> Upload:
        """Raises Refusal if the file is unusable."""

    @abstractmethod
    def listed(self, stored: str) -> Pack:
        """The pack that an `Upload.stored` holds. Raises Refusal if it is damaged."""

    def by_hand(self, stored: str) -> str:
        """The same pack, with every card dealt that could be played by hand."""
        return stored
