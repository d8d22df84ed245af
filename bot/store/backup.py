"""A backup is a copy of the database, with the host's own packs and the uploads' pictures in more tables."""

import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from bot.store.database import DATABASE, migrations
from engine.core.errors import Refusal

_FOLDERS = {"packs": "backup_packs", "pictures": "backup_pictures"}
"""Each with the table that holds its files."""
_DATABASE_FILES = (DATABASE, f"{DATABASE}-wal", f"{DATABASE}-shm")
_SQLITE = b"SQLite format 3\0"


def back_up(data: Path, file: Path) -> None:
    """An earlier backup at `file` is replaced only by a whole, checked one."""
    database = data / DATABASE
    if not database.is_file():
        raise Refusal(f"There is nothing to back up in {data}. Is PONYTABLE_DATA what the bot uses?")
    if file.resolve() in [(data / name).resolve() for name in _DATABASE_FILES]:
        raise Refusal(f"{file} is the database itself. Choose another name.")
    with _explained(f"Cannot back up to {file}"):
        if file.exists() and not _may_replace(file):
            raise Refusal(f"{file} exists and is not a backup, so it was left alone.")
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".backup-") as scratch:
            draft = Path(scratch, DATABASE)
            with _copied(database, draft) as copy, copy:
                for folder, table in _FOLDERS.items():
                    _put_files(copy, table, data / folder)
            draft.replace(file)


def _put_files(copy: sqlite3.Connection, table: str, folder: Path) -> None:
    copy.execute(f"DROP TABLE IF EXISTS {table}")
    copy.execute(f"CREATE TABLE {table} (path TEXT PRIMARY KEY, content BLOB NOT NULL)")
    for path in filter(Path.is_file, folder.rglob("*")):
        with suppress(FileNotFoundError):  # The bot may have just tidied it away.
            name = path.relative_to(folder).as_posix()
            copy.execute(f"INSERT INTO {table} VALUES (?, ?)", (name, path.read_bytes()))


def restore(data: Path, file: Path) -> Path | None:
    """Returns the folder that now holds what was there before. Nothing else may be using `data`."""
    if not file.is_file():
        raise Refusal(f"There is no file {file}.")
    with _explained(f"Cannot restore {file}"), tempfile.TemporaryDirectory(dir=data) as scratch:
        ready = Path(scratch)
        _unpack(file, ready)
        old = [path for name in (*_DATABASE_FILES, *_FOLDERS) if (path := data / name).exists()]
        kept = None
        if old:
            kept = Path(tempfile.mkdtemp(dir=data, prefix=time.strftime("replaced-%Y-%m-%d-")))
            for path in old:
                path.rename(kept / path.name)
        for path in ready.iterdir():
            path.rename(data / path.name)
    return kept


def _unpack(file: Path, folder: Path) -> None:
    with _copied(file, folder / DATABASE) as copy, copy:
        if not _is_backup(copy):
            raise Refusal(f"{file} is not a file that `ponytable backup` wrote.")
        if copy.execute("PRAGMA user_version").fetchone()[0] > len(migrations()):
            raise Refusal(f"A newer version of Ponytable wrote {file}. Upgrade to restore it.")
        for inner, table in _FOLDERS.items():
            copy.execute(f"CREATE TABLE IF NOT EXISTS {table} (path, content)")  # Older backups have one.
            for name, content in copy.execute(f"SELECT path, content FROM {table}"):
                path = (folder / inner / name).resolve()
                if not path.is_relative_to((folder / inner).resolve()):
                    raise Refusal(f"{file} is damaged: it holds a pack called {name!r}.")
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
            copy.execute(f"DROP TABLE {table}")


@contextmanager
def _copied(source: Path, target: Path) -> Iterator[sqlite3.Connection]:
    """The source as it stood at one instant, in one checked file. Its writers do not wait."""
    target.touch(mode=0o600)  # It holds every hand.
    with closing(sqlite3.connect(source)) as original, closing(sqlite3.connect(target)) as copy:
        original.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
        if (verdict := copy.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
            raise Refusal(f"{source} is damaged: {' '.join(verdict.split())}.")
        yield copy


def is_sqlite(file: Path) -> bool:
    with file.open("rb") as existing:
        return existing.read(len(_SQLITE)) == _SQLITE


def _may_replace(file: Path) -> bool:
    if not is_sqlite(file):
        return not file.stat().st_size
    with closing(sqlite3.connect(file)) as earlier:
        return _is_backup(earlier)


def _is_backup(database: sqlite3.Connection) -> bool:
    return bool(database.execute("SELECT 1 FROM sqlite_master WHERE name = 'backup_packs'").fetchone())


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(f"{failure}: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise Refusal(f"{failure}: {error}.") from error
