"""What happens when nobody does anything: reminders, deadlines, closing and forgetting."""

import asyncio
import logging
from collections.abc import Callable

from bot.store import NotSaved
from bot.tables import pace
from bot.tables.clock import Alarm, set_alarm
from bot.tables.computers import Computers, pause_after_fault
from bot.tables.hall import Fault, Hall
from bot.tables.live import Live
from bot.tables.publisher import Publisher
from engine.core.errors import Refusal

log = logging.getLogger(__name__)
HEARTBEAT = 15 * pace.MINUTE
"""After a crash, the table clock goes back by at most this much, in the players' favour."""
RETRY = 5 * pace.MINUTE
GUILD_DATA_KEPT = 14 * pace.DAY
_UNWRITABLE = "database"


class Keeper:
    def __init__(
        self, hall: Hall, publisher: Publisher, computers: Computers, in_guild: Callable[[int], bool]
    ) -> None:
        self._hall, self._publisher, self._computers, self._in_guild = hall, publisher, computers, in_guild
        self._timer: Alarm | None = None
        self._wakes_at = float("inf")
        self._tidied_at = 0.0
        self._round = asyncio.Lock()
        self._started = False

    async def start(self) -> None:
        """Once Discord has said which servers the bot is in. It finishes whatever the last stop cut short."""
        if self._started or self._hall.closing:
            return
        self._started, self._hall.on_due = True, self.wake_by
        for table_id in await self._hall.store.tables.unfinished():
            self._publisher.request(table_id)
            self._computers.play(table_id)
        self._hall.spawn(self._do_round())

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    def wake_by(self, time: float) -> None:
        if time < self._wakes_at and not self._hall.closing:
            self.stop()
            self._wakes_at = time
            delay = max(time - self._hall.clock.now(), 1)
            self._timer = set_alarm(delay, self._wake)

    def _wake(self) -> None:
        if not self._hall.closing:
            self._hall.spawn(self._do_round())

    async def _do_round(self) -> None:
        hall, tables = self._hall, self._hall.store.tables
        async with self._round:
            self._wakes_at, now = float("inf"), hall.clock.now()
            wake_at = None
            try:
                hall.forget_idle()
                await tables.set_time(now)
                hall.clock.resume(_UNWRITABLE)
                for table_id in await tables.due(now + 0.01):
                    await self._attend_safely(table_id)
                if now - self._tidied_at >= 6 * pace.HOUR:
                    await self._tidy(now)
                wake_at = min(now + HEARTBEAT, await tables.next_due() or float("inf"))
            except NotSaved:
                # Nobody can have moved since the last save, so that time does not count.
                hall.clock.stop(_UNWRITABLE)
                hall.clock.move_to(await tables.last_time() or now)
            finally:
                self.wake_by(hall.clock.now() + RETRY if wake_at is None else wake_at)

    async def _attend_safely(self, table_id: int) -> None:
        try:
            try:
                await self._attend(table_id)
            except Fault:
                await pause_after_fault(self._hall, table_id)
        except Exception as error:
            log.warning("Table %d must wait: %s", table_id, error, exc_info=not isinstance(error, Refusal))
            await self._hall.store.tables.postpone(table_id, self._hall.clock.now() + RETRY)

    async def _attend(self, table_id: int) -> None:
        hall = self._hall
        async with hall.look(table_id) as live:
            table = live.table
            spent = table.status in ("over", "tutorial") and _passed(live, pace.closing(table))
            awaited = table.seats[table.wait.seat].person if table.wait else None
            late = _passed(live, pace.deadline(table))
        if spent:
            await hall.delete(table_id)
            return
        if awaited and not await self._publisher.still_a_member(table_id, awaited):
            return
        if late:
            await self._publisher.check_discord(table)
        async with hall.change(table_id, touch=False) as live:
            remind = _keep_time(live)
        if remind:
            self._publisher.request(table_id, remind=True)

    async def _tidy(self, now: float) -> None:
        store = self._hall.store
        for guild_id in await store.guilds.departed(before=now - GUILD_DATA_KEPT):
            if self._in_guild(guild_id):
                await store.guilds.set_present(guild_id)
            else:
                await store.guilds.erase(guild_id)
        await store.guilds.drop_offers(before=now - pace.DAY)
        await store.tables.drop_unused_cards()
        self._tidied_at = now


def _passed(live: Live, time: float | None) -> bool:
    return time is not None and time <= live.now + 0.01


def _keep_time(live: Live) -> bool:
    """Whether the awaited player should be reminded."""
    table = live.table
    if _passed(live, pace.closing(table)):
        live.close("Nobody started the game." if table.status == "lobby" else "The game was abandoned.")
    elif _passed(live, pace.deadline(table)):
        live.miss_deadline()
    elif table.wait and _passed(live, pace.reminder(table)):
        table.wait.reminders += 1
        return True
    return False
