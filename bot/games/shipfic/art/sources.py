"""The publisher's repositories, pinned to commits, with a checksum for every file."""

import hashlib
import tomllib
from importlib import resources
from typing import NamedTuple
from urllib.parse import quote

from pydantic import BaseModel, TypeAdapter

from engine.core.text import Text, Words, english, joined

GITHUB = "https://raw.githubusercontent.com"
MANIFEST = "cards.pon"
NOTICE = joined(
    [
        Text("Twilight Sparkle's Secret Shipfic Folder is by Horrible People Games, under CC BY-NC-SA 4.0:"),
        "https://creativecommons.org/licenses/by-nc-sa/4.0/",
        Text("You may share its art and wording with credit, on the same terms, and never for money."),
        Text("Ponytable re-encodes and crops the images. My Little Pony is Hasbro's."),
    ],
    "\n",
)
CREDIT = Text("Card by Horrible People Games, under CC BY-NC-SA 4.0.")


def credits_in(line: str) -> list[Words]:
    """Of an installed card's credit line, which is kept in English beside the art that it licenses."""
    return [CREDIT if part == english(CREDIT) else part for part in line.split(" · ") if part]


class Blob(NamedTuple):
    checksum: str
    size: int


class Source(BaseModel):
    """One manifest and its finished cards."""

    repository: str
    commit: str
    folder: str
    manifest: Blob
    image_folder: str
    images: dict[str, Blob]

    def url(self, host: str, *path: str) -> str:
        parts = filter(None, (self.repository, self.commit, self.folder, *path))
        return f"{host.rstrip('/')}/{quote('/'.join(parts))}"


def pinned() -> list[Source]:
    table = tomllib.loads((resources.files(__package__) / "sources.toml").read_text("utf-8"))
    return TypeAdapter(list[Source]).validate_python(table["sources"])


def checksum(data: bytes) -> str:
    """As git names a file's contents."""
    return hashlib.sha1(b"blob %d\0" % len(data) + data).hexdigest()
