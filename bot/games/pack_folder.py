"""The packs that the operator keeps in `packs/<game>/` of the data folder, one to a file."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from engine.core.decoding import unicode_text
from engine.core.errors import Refusal
from engine.core.text import Words

P = TypeVar("P")
_Stamps = dict[Path, tuple[int, ...]]


class Contents(NamedTuple, Generic[P]):
    packs: Sequence[P]
    """In the order of their files' names."""
    faults: Sequence[Words]
    """One for each file that was left out."""


class PackFolder(ABC, Generic[P]):
    """Notices changes while the bot runs, and reads the files only then."""

    game: str
    suffix: str

    def __init__(self, data_dir: Path) -> None:
        self.folder = data_dir / "packs" / self.game
        # One value, since several threads look.
        self._last: tuple[_Stamps, Contents[P]] = {}, Contents((), ())

    @abstractmethod
    def read(self, text: str, earlier: Sequence[P]) -> P:
        """Raises Refusal if the file is unusable."""

    @abstractmethod
    def left_out(self, path: Path, cause: Words) -> Words:
        """The words for a fault. Asked once for each reading of the folder."""

    def contents(self) -> Contents[P]:
        stamps = {path: _stamp(path) for path in self.folder.glob(f"*{self.suffix}")}
        seen, contents = self._last
        if stamps != seen:
            contents = self._read_all(sorted(stamps))
            self._last = stamps, contents
        return contents

    def _read_all(self, paths: Sequence[Path]) -> Contents[P]:
        packs: list[P] = []
        faults = []
        for path in paths:
            try:
                packs.append(self.read(unicode_text(path.read_bytes()), packs))
            except Refusal as refusal:
                faults.append(self.left_out(path, refusal.words))
            except OSError as error:
                faults.append(self.left_out(path, f"{error.strerror}."))
        return Contents(tuple(packs), tuple(faults))


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        stat = path.stat()
    except OSError:
        return ()  # Reading it will say what is wrong.
    return stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size, stat.st_ino
