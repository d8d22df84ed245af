"""What was made of a file, whatever its format."""

from dataclasses import dataclass, replace

from engine.shipfic.cards.card import Card, Pack
from engine.shipfic.importing.files.rows import Row

MOST_TITLE, MOST_KEYWORDS = 80, 12


@dataclass(frozen=True, slots=True)
class Entry:
    row: Row
    card: Card
    notes: tuple[str, ...] = ()
    """What its author should check, though it can be played."""
    official: bool = False
    matched: tuple[str, str] | None = None
    """For a translation: the title of its original's pack, and what it was matched by."""
    unrecorded: str = ""
    """What the printed card may have that its format cannot hold."""

    def changed(self, **fields: object) -> "Entry":
        """With these fields of its card set."""
        return replace(self, card=Card.model_validate(dict(self.card.model_dump(), **fields)))


@dataclass(frozen=True, slots=True)
class Imported:
    pack: Pack
    entries: tuple[Entry, ...]
    skipped: tuple[tuple[int, str], ...]
    """Lines that were not read as cards, and why."""
    encoding: str
    format: str

    def with_entries(self, entries: tuple[Entry, ...]) -> "Imported":
        pack = self.pack.model_copy(update={"cards": tuple(entry.card for entry in entries)})
        return replace(self, pack=pack, entries=entries)
