"""A real `ponytable run` process on the tests' stand-in for Discord, with meters on it.

Clicks go to a real bot process over loopback sockets, so its time includes discord.py, HTTP and SQLite. The
bot's merging of quick table edits is turned off. Memory is the resident size of the bot and its workers,
added up, so a library that they share counts in each. Games are of Core, in the built-in look, unless a part
says otherwise.
"""

import asyncio
import sqlite3
import sys
import tempfile
from collections import Counter
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from typing import Any

import psutil

from benchmarks.art import install_art
from benchmarks.positions import Table
from bot.store import DATABASE
from tests.process.host import Host
from tests.process.payloads import NEXT_DOOR
from tests.process.stand_in import StandIn, until
from tests.process.tables import Players, lay_tables


class Rig:
    def __init__(self, discord: StandIn, host: Host) -> None:
        self.discord, self.host = discord, host
        self._process = psutil.Process(host.process.pid)
        self._channels = 0

    async def open_tables(
        self, matches: Sequence[Table], *, computers: Collection[int] = ()
    ) -> list[Players]:
        """Each is posted, and its player has the hand open. `computers` are positions in `matches`."""
        first, self._channels = self._channels + 1, self._channels + len(matches)
        await lay_tables(self.host.data, matches, first=first, computers=[first + n for n in computers])
        tables = []
        for number, match in enumerate(matches):
            people = 1 if number in computers else 2
            players = Players(self.discord, first + number, people=people, seed=match.state.chance.seed)
            players.user = players.users[(match.active - 1) % people]
            await players.click()
            tables.append(players)
        await until(lambda: self.discord.newest(self._channels, "My hand"))
        return tables

    def drop_tables(self) -> None:
        self.sql("DELETE FROM tables")
        self.discord.messages.clear()

    def sql(self, statement: str, *values: object) -> list[Any]:
        with closing(sqlite3.connect(self.host.data / DATABASE)) as database, database:
            database.execute("PRAGMA foreign_keys = ON")
            return database.execute(statement, values).fetchall()

    async def cpu_ms(self) -> float:
        """The bot's CPU time so far, on all its threads, once it has finished what it was doing."""
        while True:
            before = self.discord.requests.total(), sum(self._process.cpu_times()[:2])
            await asyncio.sleep(0.1)
            if before == (self.discord.requests.total(), sum(self._process.cpu_times()[:2])):
                return 1000 * float(before[1])

    def cpu_ms_by_worker(self) -> Counter[int]:
        workers = self._process.children()
        return Counter({worker.pid: round(1000 * sum(worker.cpu_times()[:2])) for worker in workers})

    def rss_mb(self) -> float:
        """Of the bot and its workers."""
        total = self._process.memory_info().rss
        for child in self._process.children():
            with suppress(psutil.NoSuchProcess):
                total += child.memory_info().rss
        return float(total) / 1e6


@asynccontextmanager
async def running_bot(*, printed: bool = False) -> AsyncIterator[Rig]:
    with tempfile.TemporaryDirectory(prefix="ponytable-benchmark-") as folder:
        async with (
            StandIn([1, NEXT_DOOR]) as discord,
            Host(discord, Path(folder), "benchmarks.unmerged") as host,
        ):
            if printed:
                install_art(host.data)
            await host.start(PYTHONPATH=str(Path(__file__).parent.parent))
            yield Rig(discord, host)
            sys.stderr.writelines(line for line in host.log.splitlines(True) if " WARNING " in line)
            if await host.stop() or " ERROR " in host.log or discord.unknown:
                raise RuntimeError(f"The bot did not run cleanly: {discord.unknown}\n{host.log}")
