"""Brings Discord up to date with what has been saved. If that fails, the move stands."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import discord

from bot.store import NotSaved
from bot.store.records import Shown, Table
from bot.tables import lobby, workers
from bot.tables.clock import Alarm, set_alarm, wall_time
from bot.tables.hall import Hall, NoTable
from bot.tables.live import Live
from bot.tables.pace import HOUR, MINUTE
from bot.tables.panels import Panels
from bot.ui import alerts, failures
from bot.ui import lobby as lobby_screens
from bot.ui import table as screens
from bot.ui.failures import FAILURES, deliver
from bot.ui.screen import NO_PINGS, Alert, Screen
from engine.core.events import player

log = logging.getLogger(__name__)
T = TypeVar("T")
MOST_UPLOAD_BYTES = 8 * 2**20
_STILL_LOOKING = 2 * MINUTE
_STILL_A_MEMBER = 5 * MINUTE
_WITHOUT_PICTURES = 10 * MINUTE
_RETRIES = (15, MINUTE, MINUTE, 2 * MINUTE, 5 * MINUTE)
"""The last is repeated for as long as the table lasts."""
MERGE_SECONDS = 2
"""Plays that follow an edit this closely wait, and share the next one."""


@dataclass(slots=True)
class _Wanted:
    repost: bool = False
    remind: bool = False


class _Trouble(NamedTuple):
    tries: int
    cause: str
    """Why the table's message is out of date. Empty if only a DM failed."""


@dataclass(slots=True)
class _Update:
    """One table, as it was at one moment."""

    table: Table
    turn: int
    screen: Screen
    remains: Screen | None
    """What the old message shrinks to, if the table has moved on from it."""
    editable: bool
    calling: int | None
    """A seat that must be told that it is awaited."""
    ping: Alert | None


class Publisher:
    def __init__(self, hall: Hall, client: discord.Client) -> None:
        self._hall, self._client = hall, client
        self._wanted: dict[int, _Wanted] = {}
        self._running: dict[int, asyncio.Task[None]] = {}
        self._held: dict[int, Alarm] = {}
        self._troubles: dict[int, _Trouble] = {}
        self._panels = Panels(hall, client)
        hall.watchers.append(self._changed)

    def _changed(self, live: Live) -> None:
        table_id = live.table.id
        wait = live.edited_at + MERGE_SECONDS - wall_time()
        if wait <= 0 or not live.only_played or self._hall.closing:
            self.request(table_id)
        elif table_id not in self._held:
            self._held[table_id] = set_alarm(wait, lambda: self.request(table_id))

    def show_held_plays(self) -> None:
        for table_id in list(self._held):
            self.request(table_id)

    def request(self, table_id: int, *, repost: bool = False, remind: bool = False) -> None:
        """Requests that come while one is on its way to Discord merge into one."""
        if held := self._held.pop(table_id, None):
            held.cancel()
        wanted = self._wanted.setdefault(table_id, _Wanted())
        wanted.repost, wanted.remind = wanted.repost or repost, wanted.remind or remind
        if table_id not in self._running:
            self._running[table_id] = self._hall.spawn(self._run(table_id))

    async def caught_up(self, table_id: int) -> None:
        if task := self._running.get(table_id):
            await asyncio.wait([task])

    def trouble(self, table_id: int) -> str:
        """Why the latest attempt to show a table failed, if it did. It follows "because"."""
        return self._troubles[table_id].cause if table_id in self._troubles else ""

    async def is_behind(self, table: Table) -> bool:
        if table.id in self._running:
            return False
        return (
            bool(self.trouble(table.id))
            or (await self._hall.store.tables.shown(table.id)).stage != table.stage
        )

    async def check_discord(self, table: Table) -> None:
        """An outage can leave the gateway up. If the bot cannot act, the player may not have either."""
        try:
            await self._channel(table).typing()
        except FAILURES as error:
            if failures.is_outage(error):
                await self._failed(table.id, _Wanted(), error)

    async def alert(self, table: Table, alert: Alert) -> None:
        """For what the table's own message says too, so a failure loses nothing."""
        with suppress(*FAILURES):
            await self._channel(table).send(**alert.for_sending())

    def _channel(self, table: Table) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(table.channel_id or 0, guild_id=table.guild_id)

    async def replace_if_deleted(self, table: Table) -> None:
        """Only a bot that receives every chat message hears of deletions. An empty edit finds out."""
        message_id = (await self._hall.store.tables.shown(table.id)).message_id
        if table.blocked or message_id is None or table.id in self._running:
            return
        try:
            await self._channel(table).get_partial_message(message_id).edit(allowed_mentions=NO_PINGS)
        except FAILURES as error:
            if failures.code(error) in (failures.UNKNOWN_MESSAGE, failures.THREAD_ARCHIVED):
                self.request(table.id, repost=True)

    async def still_a_member(self, table_id: int, user_id: int) -> bool:
        """Frees the seat of somebody who has left the guild. Without a privileged intent, we must ask."""
        async with self._hall.look(table_id) as live:
            guild = self._client.get_guild(live.table.guild_id or 0)
            if guild is None or live.members_seen.get(user_id, 0) > live.now - _STILL_A_MEMBER:
                return True
        try:
            await guild.fetch_member(user_id)
        except FAILURES as error:
            if failures.code(error) == failures.UNKNOWN_MEMBER:
                async with self._hall.change(table_id, touch=False) as live:
                    if live.table.status != "over" and (seat := live.table.seat_of(user_id)) is not None:
                        live.remove(seat, f"{player(seat)} is no longer in this server.")
                return False
        live.members_seen[user_id] = live.now
        return True

    async def _run(self, table_id: int) -> None:
        try:
            while wanted := self._wanted.pop(table_id, None):
                try:
                    await self._publish(table_id, wanted)
                except NoTable:
                    self._wanted.pop(table_id, None)
                    self._troubles.pop(table_id, None)
                except (*FAILURES, NotSaved) as error:
                    await self._failed(table_id, wanted, error)
        finally:
            del self._running[table_id]

    async def _publish(self, table_id: int, wanted: _Wanted) -> None:
        hall = self._hall
        shown = await hall.store.tables.shown(table_id)
        async with hall.look(table_id) as live:
            if live.table.blocked or shown.status == "over":
                self._troubles.pop(table_id, None)
                return
            update = await self._prepare(live, shown, wanted)
            live.edited_at = wall_time() if update.editable and live.table.stage == shown.stage else 0
        table, before = update.table, shown.model_copy(deep=True)
        await self._post(live, update, shown)
        if table.stage != before.stage:
            await self._panels.wake(table_id)
        if not await self._send_dms(table_id, shown, reminder=wanted.remind):
            self._retry_later(table_id, wanted, "")
        else:
            self._troubles.pop(table_id, None)
        told = update.ping or update.calling not in shown.owed_dms
        if told and table.wait and not (table.wait.told or table.thinking):
            async with hall.change(table_id, touch=False, quiet=True) as live:
                live.tell(table.wait)
        if table.status == "over":
            await self._post_replay(live)

    async def _prepare(self, live: Live, shown: Shown, wanted: _Wanted) -> _Update:
        table = live.table.model_copy(deep=True)
        turn = live.match.turn if live.match else 0
        remains = None
        if live.match and shown.status == "lobby":
            remains = screens.begun(live)
        elif live.match and (table.status == "over" or turn != shown.turn):
            remains = screens.past_turns(live, shown.turn, turn if table.status == "over" else turn - 1)
        # Discord rations edits to old messages, but a lobby that closes is not worth a new one.
        young = wall_time() - shown.posted_at < HOUR or table.status == "over"
        calling, ping = None, None
        if table.wait and not table.thinking:
            seat, user_id = table.wait.seat, table.seats[table.wait.seat].person
            looking = seat in shown.called and live.now - table.seats[seat].moved_at < _STILL_LOOKING
            new = table.stage != shown.stage or not table.wait.told
            if wanted.remind or remains or (new and not looking):
                calling = seat
                if user_id and (await self._hall.store.members.settings(user_id)).pings:
                    where = alerts.place(self._client, table, away=False)
                    ping = alerts.ping(live, user_id, where, wall_time(), reminder=wanted.remind)
        editable = young and not (remains or wanted.repost)
        return _Update(table, turn, await self._screen(live), remains, editable, calling, ping)

    async def _screen(self, live: Live) -> Screen:
        if live.table.status == "lobby":
            return lobby_screens.lobby(live, await lobby.plan(self._hall, live))
        until, why = live.in_words
        make = screens.playing if live.table.status == "playing" else screens.finished
        return await self._hall.workers.draw(make, live, in_words=why if wall_time() < until else "")

    async def _post(self, live: Live, update: _Update, shown: Shown) -> None:
        """The table's message, then its ping. `shown` records as much as got through."""
        table, channel, before = update.table, self._channel(update.table), shown.model_copy(deep=True)
        try:
            if not (update.editable and await self._edit(live, update, shown.message_id)):
                message = await self._deliver(lambda each: channel.send(**each.for_sending()), live, update)
                shown.message_id, shown.posted_at = message.id, wall_time()
                await _retire(channel, before.message_id, update.remains)
            _record(shown, update)
            if table.stage != before.stage:
                shown.ping_id, shown.owed_dms = None, []
            dealt = table.status == "playing" and before.status == "lobby"
            for seat, each in enumerate(table.seats):
                owed = (dealt or seat == update.calling) and seat not in shown.owed_dms
                if owed and each.person and (await self._hall.store.members.settings(each.person)).dms:
                    shown.owed_dms.append(seat)
            if update.ping:
                shown.ping_id = (await channel.send(**update.ping.for_sending())).id
            if update.calling is not None and update.calling not in shown.called:
                shown.called.append(update.calling)
        finally:
            if shown != before:
                await self._hall.store.tables.set_shown(table.id, shown)
            if shown.ping_id != before.ping_id:
                await _retire(channel, before.ping_id)

    async def _edit(self, live: Live, update: _Update, message_id: int | None) -> bool:
        """False if it was deleted or cannot be edited, as in an archived thread."""
        if message_id is None:
            return False
        message = self._channel(update.table).get_partial_message(message_id)
        try:
            await self._deliver(lambda screen: message.edit(**screen.for_editing()), live, update)
        except discord.HTTPException as error:
            if failures.is_outage(error):
                log.warning("A table's message could not be edited: %s", error)
            return False
        return True

    async def _deliver(self, send: Callable[[Screen], Awaitable[T]], live: Live, update: _Update) -> T:
        async def in_words(why: str) -> Screen:
            async with self._hall.look(live.table.id) as current:
                current.in_words = wall_time() + _WITHOUT_PICTURES, why
                return await self._screen(current)

        try:
            return await deliver(send, update.screen, in_words, patient=not self.trouble(live.table.id))
        except FAILURES:
            if update.screen.has_pictures:
                live.in_words = 0, ""  # Words fared no better, so the pictures were not to blame.
            raise

    async def _send_dms(self, table_id: int, shown: Shown, *, reminder: bool) -> bool:
        """Whether all that were owed got through."""
        for seat in shown.owed_dms.copy():
            async with self._hall.look(table_id) as live:
                table, user_id = live.table, live.table.seats[seat].person
            try:
                if (
                    user_id
                    and await self.still_a_member(table_id, user_id)
                    and (closed := await self._panels.send_dm(table_id, user_id, reminder=reminder))
                ):
                    await self.alert(table, closed)
            except FAILURES as error:
                log.warning("A DM for table %d must wait: %s", table_id, error)
            else:
                shown.owed_dms.remove(seat)
                await self._hall.store.tables.set_shown(table_id, shown)
        return not shown.owed_dms

    async def _post_replay(self, live: Live) -> None:
        frames = await self._hall.store.tables.frames(live.table.id)
        if live.kit.replay and live.match and live.save and len(frames) > 1 and not self._hall.closing:
            think = self._hall.workers.think
            if replay := await think(workers.replay, live.kit, live.save, frames, MOST_UPLOAD_BYTES):
                channel, screen = self._channel(live.table), live.screen().text("**Replay**")
                await deliver(lambda each: channel.send(**each.for_sending()), screen.pictures([replay]))

    async def _failed(self, table_id: int, wanted: _Wanted, error: Exception) -> None:
        log.warning("Table %d could not be shown: %s", table_id, error)
        cause = "I cannot use my database" if isinstance(error, NotSaved) else failures.cause(error)
        self._retry_later(table_id, wanted, cause, at_least=getattr(error, "retry_after", 0))
        with suppress(NotSaved, NoTable):
            if failures.code(error) == failures.UNKNOWN_CHANNEL:
                return await self.close_unseen(table_id, "Its channel was deleted.")
            async with self._hall.change(table_id, touch=False, quiet=True) as live:
                live.stop_clock()
                if isinstance(error, discord.Forbidden) or failures.code(error) == failures.THREAD_LOCKED:
                    # Discord bans a bot that keeps trying. The next click in the channel lifts this.
                    live.table.blocked = True
        return None

    def _retry_later(self, table_id: int, wanted: _Wanted, cause: str, at_least: float = 0) -> None:
        tries = self._troubles[table_id].tries if table_id in self._troubles else 0
        self._troubles[table_id] = _Trouble(tries + 1, cause)
        if table_id not in self._held and not self._hall.closing:
            wait = max(_RETRIES[min(tries, len(_RETRIES) - 1)], at_least)
            self._held[table_id] = set_alarm(wait, lambda: self.request(table_id, repost=wanted.repost))

    async def close_unseen(self, table_id: int, because: str) -> None:
        """Close a table that there is nowhere to show."""
        async with self._hall.change(table_id, touch=False, quiet=True) as live:
            live.close(because)
        await self._hall.store.tables.set_shown(table_id, Shown(stage="over", status="over"))


def _record(shown: Shown, update: _Update) -> None:
    if update.turn != shown.turn:
        shown.called = []
    shown.stage, shown.status, shown.turn = update.table.stage, update.table.status, update.turn


async def _retire(
    channel: discord.PartialMessageable, message_id: int | None, remains: Screen | None = None
) -> None:
    """Shrink an old message to what remains of it, or delete it. If that fails, it is only clutter."""
    if message_id is not None:
        message = channel.get_partial_message(message_id)
        with suppress(*FAILURES):
            await (message.edit(**remains.for_editing()) if remains else message.delete())
