"""The tables with no Discord at all: a presenter that takes notes, and a clock that is moved by hand."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bot.tables.clocks.clock import Clock
from bot.tables.manager import TableManager


class Notes:
    """A Presenter."""

    def __init__(self):
        self.changes, self.reminders, self.gone = [], [], set()

    def changed(self, table):
        self.changes.append(table.record.stage)

    def refresh(self, table_id, *, remind=False):
        self.reminders += [table_id] * remind

    def deliver(self, table_id):
        pass

    async def caught_up(self, table_id):
        pass

    async def check_connection(self, record):
        pass

    def has_guild(self, guild_id):
        return guild_id not in self.gone

    async def has_left(self, guild_id, user_id):
        return user_id in self.gone


class WorkerThread:
    """In place of a worker process, which takes a second to start and sees no monkeypatch."""

    async def run(self, work):
        return await asyncio.to_thread(work)

    def shutdown(self):
        pass


@dataclass
class Alarm:
    at: float
    ring: object

    def cancel(self):
        self.at = float("inf")


class Time:
    def __init__(self):
        self.now, self._alarms = 10.0**9, []

    def __call__(self):
        return self.now

    def set_alarm(self, seconds, ring):
        self._alarms.append(Alarm(self.now + seconds, ring))
        return self._alarms[-1]

    async def advance(self, tables, seconds):
        until = self.now + seconds
        while True:
            while tables.tasks:
                await asyncio.wait(tables.tasks)
            alarm = min(self._alarms, key=lambda alarm: alarm.at, default=None)
            if alarm is None or alarm.at > until:
                break
            self._alarms.remove(alarm)
            self.now = alarm.at
            alarm.ring()
        self.now = until


@asynccontextmanager
async def managed(data_dir, kit, wall_time, set_alarm=None):
    tables = TableManager(data_dir, {kit.game.id: kit}, Clock(wall_time, set_alarm))
    await tables.open(Notes())
    try:
        yield tables
    finally:
        await tables.close()
