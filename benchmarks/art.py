"""Made-up printed art: noise in files of the size that `ponytable art fetch` installs."""

from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image

from bot.games.shipfic.art.gallery import CARD_SIZE, Entry, Index, art_folder, write_index
from engine.shipfic.cards.library import official_packs

_PATCH, _GRAIN = 48, 3
"""Pixels across the broad colours, and across the detail that makes a picture dear to encode."""


def install_art(data_dir: Path) -> None:
    """For every official card. They look alike, but each has its own file, so no cache is shared."""
    folder, scan, index = art_folder(data_dir), _scan(), Index()
    folder.mkdir(parents=True)
    for number, card in enumerate(card for pack in official_packs().values() for card in pack.cards):
        index.cards[card.id] = entry = Entry(title=card.title, image=f"{number:x}.jpg", text=str(card.text))
        (folder / entry.image).write_bytes(scan)
    write_index(folder, index)


def _scan() -> bytes:
    file = BytesIO()
    Image.blend(_noise(_PATCH), _noise(_GRAIN), 0.1).save(file, "JPEG", quality=90, subsampling="4:4:4")
    return file.getvalue()


def _noise(pixels: int) -> Image.Image:
    width, height = (side // pixels for side in CARD_SIZE)
    small = Image.frombytes("RGB", (width, height), Random(pixels).randbytes(3 * width * height))
    return small.resize(CARD_SIZE, Image.Resampling.BICUBIC)
