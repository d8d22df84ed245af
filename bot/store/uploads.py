"""Uploaded packs, for a worker. They can be megabytes, which other tables' saves should not wait behind."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

from bot.store.database import BUSY_SECONDS, DATABASE, NotSaved
from bot.store.guilds import GuildPack
from engine.core.errors import Refusal
from engine.core.text import Text


def stored_upload(data_dir: Path, upload: GuildPack) -> str:
    with closing(sqlite3.connect(data_dir / DATABASE, timeout=BUSY_SECONDS)) as database:
        row = database.execute("SELECT stored FROM uploads WHERE id = ?", (upload.id,)).fetchone()
    if row is None:
        raise Refusal(Text("{pack} has just been replaced or removed. Try again.", pack=upload.title))
    return str(row[0])


def cards_in_use(data_dir: Path) -> Iterator[str]:
    """The JSON of every made card, then upload, then game's cards: the order that a card passes in."""
    if not (data_dir / DATABASE).is_file():
        return
    try:
        with closing(sqlite3.connect(data_dir / DATABASE, timeout=BUSY_SECONDS)) as database:
            yield from _cards_in(database)
    except sqlite3.Error as error:
        raise NotSaved(Text("The database cannot be read: {fault}.", fault=str(error))) from error


def _cards_in(database: sqlite3.Connection) -> Iterator[str]:
    if database.execute(
        "SELECT 1 FROM sqlite_master WHERE name = 'made_cards'"
    ).fetchone():  # Not in old copies.
        yield from (text for (text,) in database.execute("SELECT stored FROM made_cards"))
    for sql in ("SELECT stored FROM uploads", "SELECT cards FROM card_sets"):
        yield from (text for (text,) in database.execute(sql))


def only_in(dropped: Sequence[str], pictures: Iterable[Path], database: sqlite3.Connection) -> list[Path]:
    """The pictures that these deleted packs named, and that nothing in the database does."""
    found = [each for each in pictures if any(each.name in text for text in dropped)] if dropped else []
    for text in _cards_in(database) if found else ():
        found = [each for each in found if each.name not in text]
    return found


def drop_pictures(data_dir: Path, dropped: Sequence[str], database: sqlite3.Connection) -> None:
    for path in only_in(dropped, data_dir.glob("pictures/*/*"), database):
        path.unlink(missing_ok=True)


def drop_makers_pictures(data_dir: Path, mark: str) -> None:
    """Even from running games, where those cards then have the built-in look."""
    for path in data_dir.glob("pictures/*/*"):
        if path.name.startswith(mark):
            path.unlink(missing_ok=True)


def drop_drafts_pictures(data_dir: Path, drafts: Sequence[str]) -> None:
    with closing(sqlite3.connect(data_dir / DATABASE, timeout=BUSY_SECONDS)) as database:
        drop_pictures(data_dir, drafts, database)
