"""Uploaded packs, for a worker. They can be megabytes, which other tables' saves should not wait behind."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.store.database import BUSY_SECONDS, DATABASE
from bot.store.guilds import GuildPack
from engine.core.errors import Refusal


def stored_upload(data_dir: Path, upload: GuildPack) -> str:
    with closing(sqlite3.connect(data_dir / DATABASE, timeout=BUSY_SECONDS)) as database:
        row = database.execute("SELECT stored FROM uploads WHERE id = ?", (upload.id,)).fetchone()
    if row is None:
        raise Refusal(f"{upload.title} has just been replaced or removed. Try again.")
    return str(row[0])
