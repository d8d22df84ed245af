"""Brings Discord up to date with what has been saved. If that fails, the move stands."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass

import aiohttp
import discord

from bot.store import NotSaved
from bot.store.records import Shown, Table
from bot.tables import lobby, workers
from bot.tables.clock import Alarm, set_alarm, wall_time
from bot.tables.hall import Hall, NoTable
from bot.tables.live import Live
from bot.tables.pace import HOUR, MINUTE
from bot.ui import lobby as lobby_screens
from bot.ui import table as screens
from bot.ui.panel import Panel
from bot.ui.screen import Screen
from engine.core.events import player

log = logging.getLogger(__name__)
UNKNOWN_CHANNEL, UNKNOWN_MEMBER, THREAD_LOCKED = 10003, 10007, 160005
UNKNOWN_MESSAGE, THREAD_ARCHIVED = 10008, 50083
MOST_UPLOAD_BYTES = 8 * 2**20
_TOKEN_LIFE = 14 * MINUTE
_STILL_LOOKING = 2 * MINUTE
_STILL_A_MEMBER = 5 * MINUTE
_RETRIES = (MINUTE, 5 * MINUTE, HOUR)
MERGE_SECONDS = 2
"""Plays that follow an edit this closely wait, and share the next one."""


@dataclass(slots=True)
class _Wanted:
    repost: bool = False
    remind: bool = False
    failures: int = 0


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
    ping: Screen | None


class Publisher:
    def __init__(self, hall: Hall, client: discord.Client) -> None:
        self._hall, self._client = hall, client
        self._wanted: dict[int, _Wanted] = {}
        self._running: dict[int, asyncio.Task[None]] = {}
        self._held: dict[int, Alarm] = {}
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

    def request(
        self, table_id: int, *, repost: bool = False, remind: bool = False, failures: int = 0
    ) -> None:
        """Requests that come while one is on its way to Discord merge into one."""
        if held := self._held.pop(table_id, None):
            held.cancel()
        wanted = self._wanted.setdefault(table_id, _Wanted())
        wanted.repost, wanted.remind = wanted.repost or repost, wanted.remind or remind
        wanted.failures = failures
        if table_id not in self._running:
            self._running[table_id] = self._hall.spawn(self._run(table_id))

    async def caught_up(self, table_id: int) -> None:
        if task := self._running.get(table_id):
            await asyncio.wait([task])

    async def is_behind(self, table: Table) -> bool:
        idle = table.id not in self._running
        return idle and (await self._hall.store.tables.shown(table.id)).stage != table.stage

    async def replace_if_deleted(self, table: Table) -> None:
        """Only a bot that receives every chat message hears of deletions. An empty edit finds out."""
        message_id = (await self._hall.store.tables.shown(table.id)).message_id
        if table.blocked or message_id is None or table.id in self._running:
            return
        channel = self._client.get_partial_messageable(table.channel_id or 0, guild_id=table.guild_id)
        try:
            await channel.get_partial_message(message_id).edit()
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            if getattr(error, "code", 0) in (UNKNOWN_MESSAGE, THREAD_ARCHIVED):
                self.request(table.id, repost=True)

    async def still_a_member(self, table_id: int, user_id: int) -> bool:
        """Frees the seat of somebody who has left the guild. Without a privileged intent, we must ask."""
        async with self._hall.look(table_id) as live:
            guild = self._client.get_guild(live.table.guild_id or 0)
            if guild is None or live.members_seen.get(user_id, 0) > live.now - _STILL_A_MEMBER:
                return True
        try:
            await guild.fetch_member(user_id)
        except discord.HTTPException as error:
            if error.code == UNKNOWN_MEMBER:
                async with self._hall.change(table_id, touch=False) as live:
                    if live.table.status != "over" and (seat := live.table.seat_of(user_id)) is not None:
                        live.note(f"{player(seat)} is no longer in this server.")
                        live.vacate(seat)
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
                except (discord.HTTPException, aiohttp.ClientError, OSError, NotSaved) as error:
                    await self._failed(table_id, wanted, error)
        finally:
            del self._running[table_id]

    async def _publish(self, table_id: int, wanted: _Wanted) -> None:
        hall = self._hall
        shown = await hall.store.tables.shown(table_id)
        async with hall.look(table_id) as live:
            if live.table.blocked or shown.status == "over":
                return
            update = await self._prepare(live, shown, wanted)
            live.edited_at = wall_time() if update.editable and live.table.stage == shown.stage else 0
        table, before = update.table, shown.model_copy(deep=True)
        channel = self._client.get_partial_messageable(table.channel_id or 0, guild_id=table.guild_id)
        user_id = None if update.calling is None else table.seats[update.calling].person
        pinged = [discord.Object(user_id)] if user_id and await self._wants_pings(user_id) else []
        mentions = discord.AllowedMentions(users=pinged, roles=False, everyone=False)
        try:
            if not (update.editable and await _edit(channel, shown.message_id, update.screen)):
                message = await channel.send(**update.screen.for_sending(), allowed_mentions=mentions)
                shown.message_id, shown.posted_at, shown.ping_id = message.id, wall_time(), None
                if update.remains:
                    await _edit(channel, before.message_id, update.remains)
                else:
                    await _delete(channel, before.message_id)
            elif update.ping and pinged:
                message = await channel.send(**update.ping.for_sending(), allowed_mentions=mentions)
                shown.ping_id = message.id
            elif table.stage != shown.stage:
                shown.ping_id = None
            _record(shown, update)
        finally:
            if shown != before:
                await hall.store.tables.set_shown(table_id, shown)
        if shown.ping_id != before.ping_id:
            await _delete(channel, before.ping_id)
        if table.stage != before.stage:
            await self._wake_panels(table_id)
        dealt = table.status == "playing" and before.status == "lobby"
        for person in table.people if dealt else filter(None, [user_id]):
            await self._send_dm(channel, table_id, person)
        if table.status == "over":
            await self._post_replay(channel, live)

    async def _prepare(self, live: Live, shown: Shown, wanted: _Wanted) -> _Update:
        table, draw = live.table.model_copy(deep=True), self._hall.workers.draw
        turn = live.match.turn if live.match else 0
        remains = None
        if live.match and shown.status == "lobby":
            remains = screens.begun(live)
        elif live.match and (table.status == "over" or turn != shown.turn):
            remains = screens.past_turns(live, shown.turn, turn if table.status == "over" else turn - 1)
        # Discord rations edits to old messages, but a lobby that closes is not worth a new one.
        young = wall_time() - shown.posted_at < HOUR or table.status == "over"
        editable, remind = young and not (remains or wanted.repost), wanted.remind
        if table.status == "lobby":
            screen = lobby_screens.lobby(live, await lobby.plan(self._hall, live))
        elif table.status == "playing":
            screen = await draw(screens.playing, live, reminder=remind and not editable)
        else:
            screen = await draw(screens.finished, live)
        calling = None
        if table.wait and not table.thinking:
            seat = table.wait.seat
            looking = live.now - table.seats[seat].moved_at < _STILL_LOOKING
            if remind or remains or (table.stage != shown.stage and not (seat in shown.called and looking)):
                calling = seat
        ping = None if calling is None else screens.ping(live, reminder=remind)
        return _Update(table, turn, screen, remains, editable, calling, ping)

    async def _wants_pings(self, user_id: int) -> bool:
        return (await self._hall.store.members.settings(user_id)).pings

    async def _panel(self, live: Live, user_id: int, *, away: bool) -> Screen:
        settings = await self._hall.store.members.settings(user_id)
        panel = Panel(live, live.seat_of(user_id), pictures=settings.pictures, away=away)
        return await self._hall.workers.draw(panel.screen)

    async def _wake_panels(self, table_id: int) -> None:
        """A panel that was left open comes to life when its owner is asked, and ends with the game."""
        edits = []
        async with self._hall.look(table_id) as live:
            table = live.table
            awaited = [table.seats[table.wait.seat].person] if table.wait else []
            for user_id in table.people if table.status == "over" else filter(None, awaited):
                idle = live.idle_panels.pop(user_id, None)
                if idle and wall_time() - idle.shown_at < _TOKEN_LIFE:
                    edits.append((idle, await self._panel(live, user_id, away=idle.away)))
        for idle, screen in edits:
            with suppress(discord.HTTPException):  # It was dismissed.
                await idle.webhook.edit_message(idle.message_id, **screen.for_editing())

    async def _send_dm(self, channel: discord.PartialMessageable, table_id: int, user_id: int) -> None:
        members = self._hall.store.members
        settings = await members.settings(user_id)
        if not settings.dms or not await self.still_a_member(table_id, user_id):
            return
        async with self._hall.look(table_id) as live:
            if live.table.seat_of(user_id) is None:
                return
            screen = await self._panel(live, user_id, away=True)
        try:
            await (await self._client.create_dm(discord.Object(user_id))).send(**screen.for_sending())
        except discord.Forbidden:
            await members.set_settings(user_id, settings.model_copy(update={"dms": False}))
            notice = live.screen().text(
                f"<@{user_id}>, your DMs are closed to me, so play here with **My hand**.",
                "-# Once they are open, turn DMs back on in `/settings`.",
            )
            mentions = discord.AllowedMentions(users=[discord.Object(user_id)] * settings.pings)
            await channel.send(**notice.for_sending(), allowed_mentions=mentions)

    async def _post_replay(self, channel: discord.PartialMessageable, live: Live) -> None:
        frames = await self._hall.store.tables.frames(live.table.id)
        if live.match and live.save and len(frames) > 1 and not self._hall.closing:
            think = self._hall.workers.think
            if replay := await think(workers.replay, live.kit, live.save, frames, MOST_UPLOAD_BYTES):
                await channel.send(**live.screen().text("**Replay**").pictures([replay]).for_sending())

    async def _failed(self, table_id: int, wanted: _Wanted, error: Exception) -> None:
        log.warning("Table %d could not be shown: %s", table_id, error)
        code = getattr(error, "code", 0)
        if code == UNKNOWN_CHANNEL:
            await self.close_unseen(table_id, "Its channel was deleted.")
        elif isinstance(error, discord.Forbidden) or code == THREAD_LOCKED:
            # Discord bans a bot that keeps trying. The next click in the channel lifts this.
            async with self._hall.change(table_id, touch=False, quiet=True) as live:
                live.table.blocked = True
        elif wanted.failures < len(_RETRIES):
            set_alarm(_RETRIES[wanted.failures], lambda: self._retry(table_id, wanted))

    def _retry(self, table_id: int, wanted: _Wanted) -> None:
        if not self._hall.closing:
            self.request(table_id, remind=wanted.remind, failures=wanted.failures + 1)

    async def close_unseen(self, table_id: int, because: str) -> None:
        """Close a table that there is nowhere to show."""
        async with self._hall.change(table_id, touch=False, quiet=True) as live:
            live.close(because)
        await self._hall.store.tables.set_shown(table_id, Shown(stage="over", status="over"))


def _record(shown: Shown, update: _Update) -> None:
    if update.turn != shown.turn:
        shown.called = []
    if update.calling is not None and update.calling not in shown.called:
        shown.called.append(update.calling)
    shown.stage, shown.status, shown.turn = update.table.stage, update.table.status, update.turn


async def _edit(channel: discord.PartialMessageable, message_id: int | None, screen: Screen) -> bool:
    """False if it was deleted or cannot be edited, as in an archived thread."""
    if message_id is None:
        return False
    try:
        await channel.get_partial_message(message_id).edit(**screen.for_editing())
    except discord.HTTPException as error:
        if error.status >= 429:
            log.warning("A table's message could not be edited: %s", error)
        return False
    return True


async def _delete(channel: discord.PartialMessageable, message_id: int | None) -> None:
    if message_id is not None:
        with suppress(discord.HTTPException):
            await channel.get_partial_message(message_id).delete()
