"""The connection, its transactions and the migrations."""

import asyncio
import logging
import sqlite3
import stat
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from importlib.resources import files
from pathlib import Path
from typing import Any

import aiosqlite

from bot.store.migrations.records import record_6
from engine.core.errors import Refusal
from engine.core.text import Text

log = logging.getLogger(__name__)
DATABASE = "ponytable.db"
BUSY_SECONDS = 2.0
QUICK_TO_REBUILD = 16 * 2**20
"""Every table waits while the file is rebuilt, for about a second to each 100 MB."""
_CAUSES = {
    sqlite3.SQLITE_FULL: Text("the bot's disk is full"),
    sqlite3.SQLITE_BUSY: Text("another program has locked the bot's database"),
    sqlite3.SQLITE_READONLY: Text("the bot's database is read-only"),
}


class UnusableData(Refusal):
    """A database that this version cannot open. It is left as it was."""


class NotSaved(Refusal):
    """The database could not be read or written."""


def migrations() -> list[str]:
    scripts = sorted(files("bot.store").joinpath("migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text("utf-8") for script in scripts if script.name.endswith(".sql")]


def _keep_private(path: Path) -> None:
    """It holds every hand, and its folder may be open to all. Its log and its earlier copies do too."""
    if not path.exists():
        path.touch(mode=0o600)  # SQLite makes its other files with the same mode.
    for each in path.parent.glob(f"{path.stem}*{path.suffix}*"):
        with suppress(PermissionError, FileNotFoundError):  # It is another user's, or has just gone.
            each.chmod(stat.S_IMODE(each.stat().st_mode) & stat.S_IRWXU)


def migrate(path: Path) -> None:
    """Bring the file up to date, each step whole or not at all, after copying it."""
    scripts = migrations()
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        _keep_private(path)
        with closing(sqlite3.connect(path, timeout=BUSY_SECONDS)) as connection:
            connection.create_function("record_6", 2, record_6)
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            if version > len(scripts):
                raise UnusableData(f"A newer version of Ponytable wrote {path}. Upgrade to open it.")
            if 0 < version < len(scripts):
                backup = path.with_name(f"{path.stem}-before-v{len(scripts)}{path.suffix}")
                _keep_private(backup)
                with closing(sqlite3.connect(backup)) as copy:
                    connection.backup(copy)
                log.info("Upgrading the database. The old one is kept as %s", backup)
            for number, script in enumerate(scripts[version:], version + 1):
                connection.executescript(f"BEGIN; {script}\nPRAGMA user_version = {number}; COMMIT;")
    except (sqlite3.Error, OSError) as error:
        raise UnusableData(f"Cannot open {path}: {error}.") from error


async def _empty_log(connection: aiosqlite.Connection) -> bool:
    """False if a reader, such as a backup, is in the way."""
    ((busy, _, _),) = await connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
    return not busy


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._scrub_owed = path.with_suffix(".scrub")
        self._connection: aiosqlite.Connection | None = None
        self._reader: sqlite3.Connection | None = None
        self._lock = asyncio.Lock()  # One connection: nobody may read or commit another's half-made change.

    async def open(self) -> None:
        await asyncio.to_thread(migrate, self.path)
        self._connection = await aiosqlite.connect(self.path, timeout=BUSY_SECONDS)
        await self._connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
            " PRAGMA secure_delete = ON;"
        )
        self._reader = sqlite3.connect(self.path, timeout=0)
        self._reader.executescript("PRAGMA query_only = ON; PRAGMA cache_size = 64;")

    async def close(self) -> None:
        async with self._lock:
            connection, self._connection = self._connection, None
            reader, self._reader = self._reader, None
            if reader:
                reader.close()
            if connection:
                await connection.close()

    async def scrub_soon(self) -> None:
        """After an erasure: at once if the file is small, and otherwise at a later `scrub`."""
        with suppress(FileExistsError):  # Its age says how long the first erasure has waited.
            self._scrub_owed.touch(exist_ok=False)
        await self.empty_log()
        if self.path.stat().st_size <= QUICK_TO_REBUILD:
            await self.scrub()

    async def scrub(self, owed_since: float = float("inf")) -> None:
        """Rebuild the file if that is owed. `secure_delete` misses what a row leaves behind when it moves."""
        with suppress(NotSaved, FileNotFoundError):  # It stays owed, or it was not.
            if self._scrub_owed.stat().st_mtime <= owed_since:
                async with self._using() as connection:
                    await connection.execute("VACUUM")
                    if await _empty_log(connection):
                        self._scrub_owed.unlink()

    async def empty_log(self) -> None:
        """The write-ahead log holds pages as they were before a deletion."""
        async with self._using() as connection:
            await _empty_log(connection)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._using() as connection:
            try:
                yield connection
                await connection.commit()
            except BaseException:
                await connection.rollback()
                raise

    async def write(self, sql: str, *values: object) -> None:
        async with self.transaction() as connection:
            await connection.execute(sql, values)

    async def rows(self, sql: str, *values: object) -> list[Any]:
        async with self._using() as connection:
            return list(await connection.execute_fetchall(sql, values))

    async def look_up(self, sql: str, *values: object) -> list[Any]:
        """`rows` for a few found by an index, which takes less time than a trip to the other thread.

        It sees all that is committed, and waits for no write.
        """
        if self._reader:
            with suppress(sqlite3.OperationalError):  # It is locked, and `rows` can wait.
                return self._reader.execute(sql, values).fetchall()
        return await self.rows(sql, *values)

    async def column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in await self.rows(sql, *values)]

    async def value(self, sql: str, *values: object) -> Any:
        return next(iter(await self.column(sql, *values)), None)

    @asynccontextmanager
    async def _using(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._lock:
            if self._connection is None:
                raise NotSaved(Text("The bot is restarting, so nothing changed. Try again in a moment."))
            try:
                yield self._connection
            except sqlite3.OperationalError as error:
                log.error("The database refused a request: %s", error)
                cause = _CAUSES.get(error.sqlite_errorcode & 0xFF, Text("the bot cannot use its database"))
                raise NotSaved(
                    Text(
                        "That could not be saved, because {cause}. Nothing changed, and every game is safe. "
                        "Try again soon, or tell whoever runs the bot.",
                        cause=cause,
                    )
                ) from error
