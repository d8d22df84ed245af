"""Adding cards to the gallery."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path

from filelock import FileLock, Timeout
from PIL import Image

from bot.games.shipfic.art.decoding import BadImage, decoded, header
from bot.games.shipfic.art.gallery import CARD_SIZE, Entry, read_index, write_index
from bot.games.shipfic.art.sources import checksum
from engine.core.errors import Refusal
from engine.core.text import Text
from engine.shipfic.cards.card import Card
from engine.shipfic.importing.authors_words import STOCK, spelled
from engine.shipfic.importing.files.rows import Row

_BLEED_SIZE, _TRIM = (889, 1214), (50, 63, 838, 1151)
"""A card as it goes to the printer, and where it is cut."""
_MOST_PIXELS = 40_000_000
_SAVE_EVERY = 20


@dataclass(slots=True)
class Report:
    added: int = 0
    kept: int = 0
    """Images that were installed already."""
    failed: list[str] = field(default_factory=list)
    imageless: list[str] = field(default_factory=list)
    """The titles of cards that got their wording alone."""
    fan_packs: dict[str, str] = field(default_factory=dict)
    """The titles of the packs that are not official, by id."""


def is_card_shaped(size: tuple[int, int]) -> bool:
    return 0.65 < size[0] / size[1] < 0.8


def is_card_sized(size: tuple[int, int]) -> bool:
    """Just as the publisher's card maker writes one."""
    return size in (CARD_SIZE, _BLEED_SIZE)


def as_jpeg(data: bytes, *, whole: bool) -> bytes:
    """A quarter of the size of the publisher's PNG, and quicker to read. Raises BadImage."""
    width, height = header(data).size
    if whole and not is_card_shaped((width, height)):
        raise BadImage(f"at {width} by {height} pixels, it is not the shape of a card")
    image = decoded(data, least_side=_BLEED_SIZE[1], most_pixels=_MOST_PIXELS)
    if whole and width == _BLEED_SIZE[0]:
        image = image.crop(_TRIM)
    image.thumbnail(CARD_SIZE, Image.Resampling.LANCZOS)
    file = BytesIO()
    image.save(file, "JPEG", quality=90, subsampling="4:4:4")
    return file.getvalue()


def _name(jpeg: bytes) -> str:
    return f"{hashlib.sha256(jpeg).hexdigest()[:24]}.jpg"


class Installer:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.report = Report()
        self._index = read_index(folder)

    def add_words(self, card: Card, row: Row, credit: str) -> None:
        """Comes before the card's image. Any image that it has already is kept."""
        old = self._index.cards.get(card.id)
        entry = old if old and old.title == card.title else Entry(title=card.title)
        text = spelled(row.text)
        entry.text, entry.flavour = "" if text == STOCK else text, spelled(row.flavour)
        entry.credit = " · ".join(filter(None, (*row.extra[1:2], credit)))
        self._index.cards[card.id] = entry

    def keeps(self, card: Card, source: str) -> bool:
        """Whether the image made from this file is installed and sound. It is counted if so."""
        entry = self._index.cards[card.id]
        path = self.folder / entry.image
        kept = entry.source == source and path.is_file() and _name(path.read_bytes()) == entry.image
        self.report.kept += kept
        return kept

    def add_image(self, card: Card, data: bytes, *, whole: bool = True) -> None:
        """Raises BadImage."""
        jpeg, entry = as_jpeg(data, whole=whole), self._index.cards[card.id]
        (self.folder / _name(jpeg)).write_bytes(jpeg)
        entry.image, entry.whole, entry.source = _name(jpeg), whole, checksum(data)
        self.report.added += 1
        if self.report.added % _SAVE_EVERY == 0:
            write_index(self.folder, self._index)

    def finish(self) -> None:
        if self._index.cards:
            write_index(self.folder, self._index)
        used = {entry.image for entry in self._index.cards.values()}
        for path in self.folder.glob("*.jpg"):
            if path.name not in used and re.fullmatch("[0-9a-f]{24}", path.stem):
                path.unlink()


@contextmanager
def installing(folder: Path) -> Iterator[Installer]:
    """What was added is kept, however the work ends."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock"), blocking=False):
            installer = Installer(folder)
            try:
                yield installer
            finally:
                installer.finish()
    except Timeout as error:
        raise Refusal(Text("Art is being installed already, by the bot or by another command.")) from error
    except OSError as error:
        raise Refusal(
            Text("The art cannot be written to {folder}: {cause}.", folder=folder, cause=error.strerror)
        ) from error
