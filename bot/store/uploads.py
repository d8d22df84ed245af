"""Uploaded packs, for a worker. They can be megabytes, which other tables' saves should not wait behind."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from bot.store.database import BUSY_SECONDS, DATABASE, NotSaved
from bot.store.guilds import GuildPack
from engine.core.errors import Refusal


def stored_upload(data_dir: Path, upload: GuildPack) -> str:
    with closing(sqlite3.connect(data_dir / DATABASE, timeout=BUSY_SECONDS)) as database:
        row = database.execute("SELECT stored FROM uploads WHERE id = ?", (upload.id,)).fetchone()
    if row is None:
        raise Refusal(f"{upload.title} has just been replaced or removed. Try again.")
    return str(row[0])


def cards_in_use(data_dir: Path) -> Iterator[str]:
    """The JSON of every upload, and then of every game's cards, which is the order that a card passes in."""
    if not (data_dir / DATABASE).is_file():
        return
    try:
        with closing(sqlite3.connect(data_dir / DATABASE, timeout=BUSY_SECONDS)) as database:
            for sql in ("SELECT stored FROM uploads", "SELECT cards FROM card_sets"):
                yield from (text for (text,) in database.execute(sql))
    except sqlite3.Error as error:
        raise NotSaved(f"The database cannot be read: {error}.") from error
