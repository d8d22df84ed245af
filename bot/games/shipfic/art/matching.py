"""Which card each row of a manifest is, and which image file shows it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import PurePath

from engine.shipfic.cards.card import Card
from engine.shipfic.importing.official import same_cards
from engine.shipfic.importing.rows import Row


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
