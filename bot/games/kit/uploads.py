"""Packs that a guild uploads. These methods run in a worker process, and `tidy` in a thread."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from bot.games.kit.page import Picture, Section
from bot.games.kit.reference import Pack
from engine.core.text import Words


@dataclass(frozen=True, slots=True)
class Upload:
    """A guild's own pack, read from a file."""

    id: str
    """Never a built-in pack's. A later upload with the same id replaces this one."""
    title: str
    stored: str
    """Versioned JSON, for `UploadsPart.listed` and `Setup.uploads`."""
    report: Sequence[Section]
    picture_bytes: int = 0


@dataclass(frozen=True, slots=True)
class PictureRoom:
    """How many bytes of pictures an upload may add."""

    free: int
    when_full: Words
    """The refusal."""
    replacing: Mapping[str, int] = field(default_factory=dict)
    """What is free instead, for an upload that replaces the pack with this id."""

    def of(self, pack_id: str) -> int:
        return self.replacing.get(pack_id, self.free)


class UploadsPart(ABC):
    most_bytes: Mapping[str, int]
    """By each suffix that it reads, such as ".pon". The first limit holds for any other file."""

    @abstractmethod
    def read(self, filename: str, data: bytes, name: str = "", room: PictureRoom | None = None) -> Upload:
        """Keeps its pictures until `tidy` finds them unused. Raises Refusal if the file is unusable."""

    @abstractmethod
    def listed(self, stored: str) -> Pack:
        """The pack that an `Upload.stored` holds. Raises Refusal if it is damaged."""

    def by_hand(self, stored: str) -> str:
        """The same pack, with every card dealt that could be played by hand."""
        return stored

    @abstractmethod
    def preview(self, stored: str, page: int) -> tuple[Sequence[Picture], int]:
        """Some of its cards as they will look, and how many such pages there are."""

    @abstractmethod
    def tidy(self, in_use: Iterable[str]) -> None:
        """Delete the pictures that none of these stored packs and games' cards has."""
