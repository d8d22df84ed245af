"""Erasing from the copies in the data folder: what an upgrade or a restore kept, and backups left there.

A copy stays at its own version, so that the release which wrote it can still open it. Hence the raw JSON.
"""

import json
import logging
import mmap
import sqlite3
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

from bot.store.backup import is_sqlite
from bot.store.database import BUSY_SECONDS, DATABASE
from bot.store.uploads import drop_makers_pictures, drop_pictures, only_in

log = logging.getLogger(__name__)
_ONE_AT_A_TIME = threading.Lock()


def erase_member(data: Path, user_id: int, stand_ins: Mapping[str, str]) -> bool:
    """`stand_ins` is, by game, the computer that takes their seat. False if some copy cannot be changed."""

    def erase(db: sqlite3.Connection) -> None:
        # The version that wrote a copy must still open it, and before version 6 this name was stored.
        nameless = "A former player" if _column(db, "PRAGMA user_version")[0] < 6 else ""
        lists = set(_column(db, "SELECT text FROM saved_texts WHERE user_id = ?", user_id))
        for table_id, stored in db.execute("SELECT id, record FROM tables").fetchall():
            try:
                record = json.loads(stored)
                goes_on = _erase_from(record, user_id, lists, stand_ins.get(record["game"], ""), nameless)
            except (ValueError, KeyError, TypeError):  # It is damaged.
                record, goes_on = None, str(user_id) not in stored
            if not goes_on:
                db.execute("DELETE FROM tables WHERE id = ?", (table_id,))
            elif record and record != json.loads(stored):
                _write(db, table_id, record)
        _delete_by(db, "user_id", user_id)
        _delete_by(db, "offered_by", user_id)

    return _in_every_copy(data, user_id, erase)


def erase_guild(data: Path, guild_id: int) -> bool:
    return _in_every_copy(data, guild_id, lambda db: _delete_by(db, "guild_id", guild_id))


def _erase_from(record: dict[str, Any], user_id: int, lists: set[str], stand_in: str, nameless: str) -> bool:
    """False if the table was open, and for them alone."""
    seats, running = record["seats"], record["status"] != "over"
    sitting = [seat for seat in seats if seat["user_id"] and not seat["vacated"]]
    others = [seat["user_id"] for seat in sitting if seat["user_id"] != user_id]
    if running and sitting and not others:
        return False
    if record["status"] == "lobby":
        seats[:] = [seat for seat in seats if seat["user_id"] != user_id]
    for seat in (*seats, *record.get("former", ())):
        if seat["user_id"] == user_id:
            # Only today's rules can deal a player out, so a computer plays on for them.
            computer = stand_in if running and seat in sitting else ""
            seat.update(name=nameless, user_id=None, computer=computer, vacated=not computer)
            seat["texts"] = {}
        seat["texts"] = {
            key: saved
            for key, saved in seat["texts"].items()
            if saved.get("owner") != user_id
            and (saved.get("owner") or not seat["computer"] or saved["text"] not in lists)
        }
    if record.get("named_by") == user_id:
        record.update(name="", named_by=None)
    if record["host"] == user_id:
        record["host"] = others[0] if running and others else None
    if "stories" in record:
        record["stories"] = [story for story in record["stories"] if story["user_id"] != user_id]
    record.get("rating_moves", {}).pop(str(user_id), None)
    if "removed" in record:
        record["removed"] = [each for each in record["removed"] if each != user_id]
    return True


def _write(db: sqlite3.Connection, table_id: int, record: dict[str, Any]) -> None:
    text = json.dumps(record, ensure_ascii=False, separators=(",", ":"))
    db.execute("UPDATE tables SET record = ? WHERE id = ?", (text, table_id))
    if record["wait"] and record["seats"][record["wait"]["seat"]]["computer"]:
        sql = "UPDATE tables SET stage = stage || ':computer' WHERE id = ? AND stage NOT LIKE '%:computer'"
        db.execute(sql, (table_id,))


def _delete_by(db: sqlite3.Connection, column: str, value: int) -> None:
    sql = (
        "SELECT each.name FROM sqlite_master AS each, pragma_table_info(each.name) AS columns"
        " WHERE each.type = 'table' AND columns.name = ?"
    )
    for table in _column(db, sql, column):
        db.execute(f'DELETE FROM "{table}" WHERE {column} = ?', (value,))


def _in_every_copy(data: Path, whose: int, erase: Callable[[sqlite3.Connection], None]) -> bool:
    done = True
    with _ONE_AT_A_TIME:
        for path in _candidates(data):
            try:
                if is_sqlite(path):
                    _erase_in(path, whose, erase, with_pictures=path.parent != data)
            except (sqlite3.Error, OSError) as error:
                log.error("%s may hold data that was erased, and cannot be changed: %s", path, error)
                done = False
    return done


def _candidates(data: Path) -> Iterator[Path]:
    """Never the live files: merely closing one would drop SQLite's locks on it."""
    live = [data / f"{DATABASE}{ending}" for ending in ("", "-wal", "-shm", "-journal")]
    for path in (*data.iterdir(), *data.glob(f"replaced-*/{DATABASE}"), *data.glob(f".backup-*/{DATABASE}")):
        if path not in live and path.is_file() and not path.is_symlink():
            yield path


def _erase_in(
    path: Path, whose: int, erase: Callable[[sqlite3.Connection], None], *, with_pictures: bool
) -> None:
    with closing(sqlite3.connect(path, timeout=BUSY_SECONDS)) as db:
        tables = set(_column(db, "SELECT name FROM sqlite_master"))
        if not tables >= {"tables", "card_sets", "saved_texts", "uploads"}:
            return  # It is some other program's.
        db.execute("PRAGMA foreign_keys = ON")
        # What a deleted pack named says which pictures go with it.
        db.executescript(
            "CREATE TEMP TABLE dropped (text);"
            "CREATE TEMP TRIGGER packs AFTER DELETE ON uploads"
            " BEGIN INSERT INTO dropped VALUES (old.stored); END;"
            "CREATE TEMP TRIGGER cards AFTER DELETE ON card_sets"
            " BEGIN INSERT INTO dropped VALUES (old.cards); END;"
        )
        with db:
            marks = (
                _column(db, "SELECT mark FROM makers WHERE user_id = ?", whose) if "makers" in tables else []
            )
            for mark in marks:
                if "backup_pictures" in tables:
                    db.execute("DELETE FROM backup_pictures WHERE instr(path, ?)", (f"/{mark}",))
                if with_pictures:
                    drop_makers_pictures(path.parent, mark)
            erase(db)
            if db.total_changes:
                db.execute(
                    "DELETE FROM card_sets WHERE digest NOT IN"
                    " (SELECT card_set FROM tables WHERE card_set NOT NULL)"
                )
            dropped = _column(db, "SELECT text FROM dropped")
            if "backup_pictures" in tables:
                held = [Path(each) for each in _column(db, "SELECT path FROM backup_pictures")]
                gone = [(each.as_posix(),) for each in only_in(dropped, held, db)]
                db.executemany("DELETE FROM backup_pictures WHERE path = ?", gone)
            if with_pictures:
                drop_pictures(path.parent, dropped, db)
        if db.total_changes or _has_bytes_of(path, whose):
            db.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE);")


def _has_bytes_of(path: Path, whose: int) -> bool:
    """Rows that were deleted before the copy was made can lie in its free space."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        return any(content.find(each) >= 0 for each in (str(whose).encode(), whose.to_bytes(8)))


def _column(db: sqlite3.Connection, sql: str, *values: object) -> list[Any]:
    return [row[0] for row in db.execute(sql, values)]
