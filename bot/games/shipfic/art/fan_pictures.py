"""The pictures of fans' packs. A card names its own, so a game keeps those that it began with."""

import os
import re
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from engine.core.errors import Refusal
from engine.core.text import Text

MOST_ZIP_BYTES, MOST_PICTURE_BYTES = 50 * 2**20, 20 * 2**20
_NAME = re.compile(r"[0-9a-f]{24}-(?:art|card)\.jpg")
_GRACE_SECONDS = 3600
"""A picture is written before the pack that names it."""


class FanPictures:
    """A folder of files, each named for its contents."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @classmethod
    def of_guilds(cls, data_dir: Path) -> "FanPictures":
        return cls(data_dir / "pictures" / "shipfic")

    @classmethod
    def of_operator(cls, data_dir: Path) -> "FanPictures":
        return cls(data_dir / "packs" / "shipfic" / "pictures")

    def add(self, pictures: Mapping[str, bytes]) -> None:
        """Each whole or not at all."""
        draft = self.folder / f"{os.getpid()}.part"
        try:
            for name, jpeg in pictures.items():
                self.folder.mkdir(parents=True, exist_ok=True)
                draft.write_bytes(jpeg)
                draft.replace(self.folder / name)
        except OSError as error:
            raise Refusal(Text("The pictures cannot be saved: {cause}.", cause=error.strerror)) from error

    def tidy(self, in_use: Iterable[str]) -> None:
        """`in_use` is read only if some picture could go."""
        unused = {path.name for path in self.folder.glob("*.jpg") if _NAME.fullmatch(path.name)}
        for text in in_use if unused else ():
            unused.difference_update(_NAME.findall(text))
        for name in unused:
            with suppress(FileNotFoundError):
                if (self.folder / name).stat().st_mtime < time.time() - _GRACE_SECONDS:
                    (self.folder / name).unlink()
