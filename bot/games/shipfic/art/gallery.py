"""The art that is installed: an index, and image files named after their contents."""

import logging
from pathlib import Path
from typing import Literal, NamedTuple

from PIL import Image
from pydantic import BaseModel, Field, ValidationError

from bot.games.shipfic.art.fan_pictures import FanPictures
from engine.core.errors import Refusal
from engine.shipfic.cards.card import Card

log = logging.getLogger(__name__)
CARD_SIZE = 788, 1088
_WINDOW = 172, 168, 718, 598
"""Where a finished card has its illustration, clear of the printed symbols."""


class Entry(BaseModel):
    title: str
    image: str = Field("", pattern=r"^([0-9a-f]+\.jpg)?$")
    whole: bool = True
    """A finished card. Otherwise the image is only its illustration."""
    source: str = ""
    """The checksum of the file that the image was made from."""
    text: str = ""
    flavour: str = ""
    credit: str = ""


class Index(BaseModel):
    format: Literal[1] = 1
    cards: dict[str, Entry] = {}


class Scan(NamedTuple):
    """A card's image. Each reader gives None if the file is missing or damaged."""

    path: Path
    whole: bool
    stamp: object = None
    """Changes with each install, so that a mended image is drawn again."""

    def _open(self) -> Image.Image | None:
        try:
            with Image.open(self.path, formats=["JPEG"]) as image:
                return image.convert("RGB")
        except (OSError, ValueError, Image.DecompressionBombError) as error:
            log.warning("Using the built-in look in place of %s: %s", self.path, error)
            return None

    def card(self) -> Image.Image | None:
        return self._open() if self.whole else None

    def illustration(self) -> Image.Image | None:
        image = self._open()
        if image is None or not self.whole:
            return image
        left, top, right, bottom = (side * image.width // CARD_SIZE[0] for side in _WINDOW)
        return image.crop((left, top, right, bottom))


def art_folder(data_dir: Path) -> Path:
    return data_dir / "art"


def read_index(folder: Path) -> Index:
    path = folder / "index.json"
    try:
        return Index.model_validate_json(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return Index()
    except (OSError, ValidationError) as error:
        raise Refusal(
            f"{path} is damaged, or from a newer Ponytable. Upgrade, or delete it and fetch the art again."
        ) from error


def write_index(folder: Path, index: Index) -> None:
    """In one step, since a running bot may be reading it."""
    draft = folder / "index.new"
    draft.write_text(index.model_dump_json(), "utf-8")
    draft.replace(folder / "index.json")


class Gallery:
    def __init__(self, data_dir: Path) -> None:
        self._folder = art_folder(data_dir)
        self._index = self._folder / "index.json"
        self._fans = FanPictures.of_guilds(data_dir).folder, FanPictures.of_operator(data_dir).folder
        self._stamp: tuple[int, int] | None = None
        self._cards: dict[str, tuple[Entry, Scan | None]] = {}

    def refresh(self) -> "Gallery":
        """Pick up whatever has been installed since the last look, so that the bot needs no restart."""
        try:
            status = self._index.stat()
            stamp = status.st_mtime_ns, status.st_size
        except OSError:
            stamp = None
        if stamp != self._stamp:
            self._stamp = stamp
            try:
                entries = read_index(self._folder).cards
            except Refusal as refusal:
                log.warning("%s", refusal)
                entries = {}
            self._cards = {
                card: (entry, Scan(self._folder / entry.image, entry.whole, stamp) if entry.image else None)
                for card, entry in entries.items()
            }
        return self

    def __bool__(self) -> bool:
        return bool(self._cards)

    def entry(self, card: Card) -> Entry | None:
        found = self._cards.get(card.id)
        return found[0] if found and found[0].title == card.title else None

    def scan(self, card: Card) -> Scan | None:
        for folder in self._fans if card.picture else ():
            if (path := folder / card.picture).is_file():
                return Scan(path, whole=card.picture.endswith("-card.jpg"))
        return self._cards[card.id][1] if self.entry(card) else None
