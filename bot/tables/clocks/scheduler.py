"""Wakes each table when something is due: a reminder, a deadline, closing or forgetting."""

import asyncio
import logging

from bot.store import NotSaved
from bot.store.uploads import cards_in_use
from bot.tables.clocks import deadlines, pace
from bot.tables.clocks.clock import Alarm
from bot.tables.computers import Computers, pause_after_fault
from bot.tables.manager import Fault, TableManager
from bot.tables.people import access, erasing
from engine.core.errors import Refusal

log = logging.getLogger(__name__)
HEARTBEAT = 15 * pace.MINUTE
"""After a crash, the table clock goes back by at most this much, in the players' favour."""
RETRY = 5 * pace.MINUTE
TIDYING = 30 * pace.MINUTE
"""A picture is spared for an hour, and docs/privacy.md says that an unused one goes within two."""
_UNWRITABLE = "database"


class Scheduler:
    def __init__(self, tables: TableManager) -> None:
        self._tables, self._computers = tables, Computers(tables)
        self._alarm: Alarm | None = None
        self._wakes_at = float("inf")
        self._tidied_at = 0.0
        self._round = asyncio.Lock()
        self._started = False

    async def start(self) -> None:
        """Once it is known which guilds the bot is in. It finishes whatever the last stop cut short."""
        tables = self._tables
        if self._started or tables.closing:
            return
        self._started = True
        tables.after_save.append(lambda table: self._wake_by(pace.next_due(table.record, table.now)))
        for table_id in await tables.store.tables.unfinished():
            tables.presenter.refresh(table_id)
            self._computers.play(table_id)
        for table_id in await tables.store.posts.owing():
            tables.presenter.deliver(table_id)
        self._wake()

    def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()

    def _wake_by(self, time: float) -> None:
        if time < self._wakes_at and not self._tables.closing:
            self.stop()
            self._wakes_at, clock = time, self._tables.clock
            self._alarm = clock.set_alarm(max(time - clock.now(), 1), self._wake)

    def _wake(self) -> None:
        if not self._tables.closing:
            self._tables.spawn(self._do_round())

    async def _do_round(self) -> None:
        clock, store = self._tables.clock, self._tables.store.tables
        async with self._round:
            self._wakes_at, now = float("inf"), clock.now()
            wake_at = None
            try:
                self._tables.in_memory.expire()
                await store.set_time(now)
                clock.resume(_UNWRITABLE)
                for table_id in await store.due(now + 0.01):
                    await self._attend_safely(table_id)
                if now - self._tidied_at >= TIDYING:
                    await self._tidy(now)
                wake_at = min(now + HEARTBEAT, await store.next_due() or float("inf"))
            except NotSaved:
                # Nobody can have moved since the last save, so that time does not count.
                clock.stop(_UNWRITABLE)
                clock.move_to(await store.last_time() or now)
            finally:
                self._wake_by(clock.now() + RETRY if wake_at is None else wake_at)

    async def _attend_safely(self, table_id: int) -> None:
        try:
            try:
                await self._attend(table_id)
            except Fault:
                await pause_after_fault(self._tables, table_id)
        except Exception as error:
            log.warning("Table %d must wait: %s", table_id, error, exc_info=not isinstance(error, Refusal))
            await self._tables.store.tables.postpone(table_id, self._tables.clock.now() + RETRY)

    async def _attend(self, table_id: int) -> None:
        tables = self._tables
        async with tables.look(table_id) as table:
            record = table.record
            spent = (record.status == "over" or record.practice) and deadlines.has_passed(
                table, pace.closing(record)
            )
            late = deadlines.has_passed(table, pace.deadline(record))
            due = deadlines.is_due(table)
        if spent:
            await tables.delete(table_id)
            return
        if not await access.call_roll(tables, table_id):
            return
        if late:
            await tables.presenter.check_connection(record)
        async with tables.change(table_id, touch=False, quiet=not due) as table:
            remind = due and deadlines.keep_time(table)
        if remind:
            tables.presenter.refresh(table_id, remind=True)

    async def _tidy(self, now: float) -> None:
        await erasing.erase_departed(self._tables)
        await self._tables.store.guilds.drop_offers(before=now - pace.DAY, proposed_before=now - 7 * pace.DAY)
        await self._tables.store.tables.drop_unused_cards()
        await self._tables.store.posts.tidy()
        for kit in self._tables.kits.values():
            if kit.uploads:
                await asyncio.to_thread(kit.uploads.tidy, cards_in_use(kit.data_dir))
        await erasing.clear_traces(self._tables)
        self._tidied_at = now
