"""When each table is shown: one post at a time, quick plays merged, and failures tried again."""

import asyncio
import logging
from contextlib import suppress
from typing import NamedTuple

import discord

from bot.store import NotSaved
from bot.store.records import Shown, TableRecord
from bot.tables import deadlines
from bot.tables.clock import Alarm
from bot.tables.manager import NoTable, TableManager
from bot.tables.pace import MINUTE
from bot.tables.table import Table
from bot.ui import failures
from bot.ui.failures import FAILURES
from bot.ui.presenter.channel import Channel, Post, Wanted
from bot.ui.presenter.private import PrivatePanels
from bot.ui.timers import set_alarm, wall_time
from engine.core.errors import Refusal

log = logging.getLogger(__name__)
_RETRIES = (15, MINUTE, MINUTE, 2 * MINUTE, 5 * MINUTE)
"""The last is repeated for as long as the table lasts."""
_RETELL_SECONDS = 2 * MINUTE
MERGE_SECONDS = 2
"""Plays that follow an edit this closely wait, and share the next one."""


class _Trouble(NamedTuple):
    tries: int
    cause: str
    """Why the table's message is out of date. Empty if only a DM failed."""


class DiscordPresenter:
    def __init__(self, tables: TableManager, client: discord.Client) -> None:
        self._tables, self._client = tables, client
        self.channel = Channel(tables, client)
        self.panels = PrivatePanels(tables, client, self.channel)
        self._wanted: dict[int, Wanted] = {}
        self._running: dict[int, asyncio.Task[None]] = {}
        self._held: dict[int, Alarm] = {}
        self._untold: set[int] = set()
        self._troubles: dict[int, _Trouble] = {}

    # What `bot.tables.presenter.Presenter` asks for

    def changed(self, table: Table) -> None:
        table_id = table.id
        wait = self.channel.edited_at.get(table_id, 0) + MERGE_SECONDS - wall_time()
        if wait <= 0 or not table.only_played or self._tables.closing:
            self.refresh(table_id)
        elif table_id not in self._held:
            self._held[table_id] = set_alarm(wait, lambda: self.refresh(table_id))

    def refresh(self, table_id: int, *, remind: bool = False, repost: bool = False) -> None:
        """Requests that come while one is on its way to Discord merge into one."""
        if held := self._held.pop(table_id, None):
            held.cancel()
        wanted = self._wanted.get(table_id, Wanted())
        self._wanted[table_id] = Wanted(wanted.repost or repost, wanted.remind or remind)
        self._start(table_id)

    def _start(self, table_id: int) -> None:
        if table_id not in self._running:
            self._running[table_id] = self._tables.spawn(self._run(table_id))

    async def caught_up(self, table_id: int) -> None:
        if task := self._running.get(table_id):
            await asyncio.wait([task])

    async def check_connection(self, record: TableRecord) -> None:
        """An outage can leave the gateway up. If the bot cannot act, the player may not have either."""
        try:
            await self.channel.of(record).typing()
        except FAILURES as error:
            if failures.is_outage(error):
                await self._failed(record.id, Wanted(), error)

    def has_guild(self, guild_id: int) -> bool:
        return self._client.get_guild(guild_id) is not None

    async def has_left(self, guild_id: int, user_id: int) -> bool:
        try:
            if guild := self._client.get_guild(guild_id):
                await guild.fetch_member(user_id)
        except FAILURES as error:
            return failures.code(error) == failures.UNKNOWN_MEMBER
        return False

    # What commands ask for

    def retell(self, table_id: int) -> None:
        """A player's words have changed, and the table has not."""
        self._wanted.setdefault(table_id, Wanted(stories_only=True))
        self._start(table_id)

    def _retell_again(self, table_id: int) -> None:
        self._untold.remove(table_id)
        if not self._tables.closing:
            self.retell(table_id)

    def show_held_plays(self) -> None:
        for table_id in list(self._held):
            self.refresh(table_id)

    def trouble(self, table_id: int) -> str:
        """Why the latest attempt to show a table failed, if it did. It follows "because"."""
        return self._troubles[table_id].cause if table_id in self._troubles else ""

    async def refresh_if_behind(self, record: TableRecord) -> None:
        if record.id in self._running or record.status == "tutorial":
            return
        if (
            self.trouble(record.id)
            or (await self._tables.store.tables.shown(record.id)).stage != record.stage
        ):
            self.refresh(record.id)

    async def replace_if_deleted(self, record: TableRecord) -> None:
        if not (record.blocked or record.id in self._running) and await self.channel.has_lost(record):
            self.refresh(record.id, repost=True)

    async def _run(self, table_id: int) -> None:
        try:
            while (wanted := self._wanted.pop(table_id, None)) is not None:
                try:
                    await self._show(table_id, wanted)
                except NoTable:
                    self._wanted.pop(table_id, None)
                    self._troubles.pop(table_id, None)
                except Exception as error:
                    await self._failed(table_id, wanted, error)
        finally:
            del self._running[table_id]

    async def _show(self, table_id: int, wanted: Wanted) -> None:
        shown = await self._tables.store.tables.shown(table_id)
        post = None if wanted.stories_only else await self._show_table(table_id, shown, wanted)
        if not await self.channel.retell(table_id, shown) and table_id not in self._untold:
            self._untold.add(table_id)
            set_alarm(_RETELL_SECONDS, lambda: self._retell_again(table_id))
        if post and post.record.status == "over":
            await self.channel.post_replay(table_id)

    async def _show_table(self, table_id: int, shown: Shown, wanted: Wanted) -> Post | None:
        stage_before = shown.stage
        await self.panels.tell_of_timeouts(table_id)
        post = await self.channel.show(table_id, shown, wanted, patient=not self.trouble(table_id))
        if post and post.record.stage != stage_before:
            await self.panels.wake(table_id)
        if await self.panels.send_dms(table_id, shown):
            self._troubles.pop(table_id, None)
        else:
            self._retry_later(table_id, Wanted(), "")
        if post is None:
            return None
        record = post.record
        reached = post.ping or post.calling not in shown.owed_dms
        if reached and record.wait and not (record.wait.told or record.thinking):
            async with self._tables.change(table_id, touch=False, quiet=True) as table:
                deadlines.told(table, record.wait)
        return post

    async def _failed(self, table_id: int, wanted: Wanted, error: Exception) -> None:
        if isinstance(error, (*FAILURES, Refusal)):
            log.warning("Table %d could not be shown: %s", table_id, error)
        else:
            log.error("Table %d could not be shown", table_id, exc_info=error)
        cause = failures.cause(error) if isinstance(error, FAILURES) else "of a fault in the bot"
        cause = "I cannot use my database" if isinstance(error, NotSaved) else cause
        self._retry_later(table_id, wanted, cause, at_least=getattr(error, "retry_after", 0))
        with suppress(Refusal):
            if failures.code(error) == failures.UNKNOWN_CHANNEL:
                await self._tables.close_unseen(table_id, "Its channel was deleted.")
                return
            # Discord bans a bot that keeps trying what it has forbidden.
            blocked = isinstance(error, discord.Forbidden) or failures.code(error) == failures.THREAD_LOCKED
            async with self._tables.change(table_id, touch=False, quiet=True) as table:
                deadlines.cut_off(table, blocked=blocked)

    def _retry_later(self, table_id: int, wanted: Wanted, cause: str, at_least: float = 0) -> None:
        tries = self._troubles[table_id].tries if table_id in self._troubles else 0
        self._troubles[table_id] = _Trouble(tries + 1, cause)
        if table_id not in self._held and not self._tables.closing:
            wait = max(_RETRIES[min(tries, len(_RETRIES) - 1)], at_least)
            self._held[table_id] = set_alarm(wait, lambda: self.refresh(table_id, repost=wanted.repost))
