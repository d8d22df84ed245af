"""Which card each row of a manifest is, and which image file shows it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import PurePath
from typing import NamedTuple

from engine.shipfic.cards.card import Card
from engine.shipfic.importing.files.rows import Row
from engine.shipfic.importing.official.digests import same_cards

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
_FINISHED = ("cropped-images", "card-images", "bleed-images", "vassal-images")
"""The folders that the publisher's card maker fills, best first."""


class ImageFile(NamedTuple):
    path: PurePath
    whole: bool
    """A finished card. Otherwise it is only the illustration."""


def official_cards(rows: Sequence[Row]) -> list[Card] | None:
    """A card for each row, if all of them are one official pack's. A reprint belongs to the pack round it."""
    found = [same_cards(row) for row in rows]
    for pack in dict.fromkeys(card.pack for card in found[0]):
        cards = [card for same in found for card in same if card.pack == pack]
        if len(cards) == len(rows):
            return cards
    return None


def plain(name: str) -> str:
    """The publisher's card maker drops line breaks and some marks, and file systems change more."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def _key(name: str) -> tuple[str, int]:
    """Cards with one title are saved as Pony_Title, Pony_Title_001 and so on, in the manifest's order."""
    stem, repeat = re.sub(r"(?i)^testsubject_", "pony_", PurePath(name).stem), 0
    if numbered := re.fullmatch(r"(.+_.+)_([0-9]{3})", stem):
        stem, repeat = numbered[1], int(numbered[2])
    return plain(stem), repeat


def card_images(rows: Sequence[Row], names: Collection[str]) -> list[str | None]:
    """For each row, the file that holds its finished card."""
    numbered = {int(stem): name for name in names if re.fullmatch("[0-9]+", stem := PurePath(name).stem)}
    # Files named 001, 002 and so on follow the rows. If the counts differ, nothing says which is which.
    if numbered and sorted(numbered) == list(range(1, len(rows) + 1)):
        return [numbered[number] for number in sorted(numbered)]
    by_key, seen = {_key(name): name for name in sorted(names)}, Counter[str]()
    found = []
    for row in rows:
        stem = plain(row.type + row.title)
        found.append(by_key.get((stem, seen[stem])))
        seen[stem] += 1
    return found


def image_files(
    rows: Sequence[Row], images: Sequence[PurePath], pack: PurePath, elsewhere: Sequence[PurePath]
) -> list[list[ImageFile]]:
    """For each row, the files that could show it, best first. `pack` is the manifest's folder."""
    found: list[list[ImageFile]] = [[] for _ in rows]
    pictures = [plain(row.picture.replace("\\", "/").rpartition("/")[2]) for row in rows]
    for folder in (*(pack / name for name in _FINISHED), pack):
        # Beside the manifest, a file that a row names is that row's illustration.
        named = set(pictures) if folder == pack else set()
        names = [path.name for path in images if path.parent == folder]
        names = [name for name in names if named.isdisjoint((plain(name), plain(PurePath(name).stem)))]
        for files, name in zip(found, card_images(rows, names), strict=True):
            files += [ImageFile(folder / name, whole=True)] if name else []
    below = (path for path in images if path.parent.parent == pack)
    near = (*elsewhere, *below, *(path for path in images if path.parent == pack))
    art = [path for path in near if path.parent.name not in _FINISHED]
    # A picture is often saved again in another format, and its row left as it was.
    by_name = {plain(path.stem + suffix): path for path in art for suffix in ("", *IMAGE_SUFFIXES)}
    by_name |= {plain(path.name): path for path in art}
    by_path = {plain(path.parent.name + path.name): path for path in art}
    for files, row, picture in zip(found, rows, pictures, strict=True):
        in_folder = picture != plain(row.picture) and by_path.get(plain(row.picture))
        if path := picture and (in_folder or by_name.get(picture)):
            files.append(ImageFile(path, whole=False))
    return found
