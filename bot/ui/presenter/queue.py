"""When each table is shown: one post at a time, quick plays merged, and failures tried again."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

import discord

from bot.store.closing import Closed
from bot.store.records import Shown, TableRecord
from bot.tables.clocks import deadlines
from bot.tables.clocks.clock import Alarm
from bot.tables.clocks.pace import HOUR, MINUTE
from bot.tables.manager import NoTable, TableManager
from bot.tables.table import Table
from bot.ui.presenter import chats, failures
from bot.ui.presenter.answers import Answers, OutOfReach, Token
from bot.ui.presenter.channel import Channel, Moment, Wanted
from bot.ui.presenter.courier import Courier
from bot.ui.presenter.failures import FAILURES
from bot.ui.presenter.outbox import Outbox
from bot.ui.presenter.private import PrivatePanels
from bot.ui.presenter.timers import set_alarm, wall_time
from bot.ui.presenter.troubles import explain, is_barred
from bot.ui.readers import in_table_language
from engine.core.errors import Refusal
from engine.core.text import Text, Words

_RETRIES = (15, MINUTE, MINUTE, 2 * MINUTE, 5 * MINUTE)
"""The last is repeated for as long as the table lasts."""
MERGE_SECONDS = 2
"""Plays that follow an edit this closely wait, and share the next one."""


class _Trouble(NamedTuple):
    tries: int
    cause: Words
    """Why the table's message is out of date. Empty if only a DM failed."""


def _blocked(record: TableRecord) -> bool:
    """A blocked table waits for a click. A finished one will have none, so its result is tried hourly."""
    return record.blocked and record.status != "over"


class DiscordPresenter:
    def __init__(self, tables: TableManager, client: discord.Client) -> None:
        self._tables, self._client = tables, client
        self.answers = Answers()
        self._courier = Courier(tables.store.posts, client, self.answers)
        self.channel = Channel(tables, client, self._courier)
        self.panels = PrivatePanels(tables, client, self.channel, self._courier)
        self._outbox = Outbox(tables, self._courier, self.channel, self.panels)
        self._wanted: dict[int, Wanted] = {}
        self._running: dict[int, asyncio.Task[None]] = {}
        self._held: dict[int, Alarm] = {}
        self._unpaid: dict[int, Alarm] = {}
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

    def deliver(self, table_id: int) -> None:
        self._wanted.setdefault(table_id, Wanted(board=False))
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
            await self._courier.channel(record).typing()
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

    def lend(self, token: Token, table_ids: Iterable[int]) -> None:
        """In a chat, this interaction carries whatever these tables have been waiting to post."""
        self.answers.add(token)
        for table_id in table_ids:
            if table_id not in self._held or table_id in self._troubles:
                self.refresh(table_id)

    async def out_of_reach(self, table_ids: Iterable[int]) -> bool:
        """Whether a correction that has been tried is in a chat, and must wait for a click."""
        owed = [post for table_id in table_ids for post in await self._tables.store.posts.owed(table_id)]
        return any(post.correcting and post.message_id and post.in_chat for post in owed)

    async def uncorrected(self, table_ids: Iterable[int]) -> Words:
        """Waits for these tables' corrections to be tried. If one is not made, a "because" clause."""
        cause: Words = ""
        for table_id in table_ids:
            await self.caught_up(table_id)
            for post in await self._tables.store.posts.owed(table_id):
                if post.correcting and (rest := self._outbox.rests.get(table_id, {}).get(post.id)):
                    cause = rest.cause
                elif post.correcting and post.message_id and not post.in_chat:
                    cause = cause or Text("because I am still at work on it")
            shown = await self._tables.store.tables.shown(table_id)
            with suppress(NoTable):
                async with self._tables.look(table_id) as table:
                    if shown.dms and shown.erasures != table.record.erasures and not table.record.alone:
                        cause = cause or Text("because I could not change a DM")
        return cause

    def show_held_plays(self) -> None:
        for table_id in list(self._held):
            self.refresh(table_id)

    def trouble(self, table_id: int) -> Words:
        """Why the latest attempt to show a table failed, if it did, as a "because" clause."""
        return self._troubles[table_id].cause if table_id in self._troubles else ""

    async def refresh_if_behind(self, record: TableRecord) -> None:
        if record.id in self._running or record.place.private:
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
                    self._troubles.pop(table_id, None)
                except Exception as error:
                    await self._failed(table_id, wanted, error)
                await self._pay(table_id)
        finally:
            del self._running[table_id]

    async def _pay(self, table_id: int) -> None:
        """Until a new board is up, the old one keeps its buttons, and only corrections are made."""
        again: float | None
        try:
            stuck = bool(self.trouble(table_id))
            with suppress(NoTable):
                async with self._tables.look(table_id) as table:
                    record, store = table.record, self._tables.store
                    stuck |= _blocked(record)
                    if record.place.in_chat:
                        stuck |= await chats.is_behind(
                            store.posts, record, await store.tables.shown(table_id)
                        )
            again = await self._outbox.pay(
                table_id, only_corrections=stuck, hurried=lambda: table_id in self._wanted
            )
        except Exception as error:
            explain(error, f"What table {table_id} owes")
            again = wall_time() + MINUTE
        if alarm := self._unpaid.pop(table_id, None):
            alarm.cancel()
        if again and not self._tables.closing:
            self._unpaid[table_id] = set_alarm(max(again - wall_time(), 1), lambda: self._pay_again(table_id))

    def _pay_again(self, table_id: int) -> None:
        del self._unpaid[table_id]
        if not self._tables.closing:
            self.deliver(table_id)

    async def _show(self, table_id: int, wanted: Wanted) -> None:
        if not wanted.board:
            return
        async with self._tables.look(table_id) as table:
            alone = table.record.alone
        if alone:
            await self.panels.wake(table_id)
            return
        shown = await self._tables.store.tables.shown(table_id)
        stage_before = shown.stage
        try:
            moment = await self._show_board(table_id, shown, wanted)
        except OutOfReach:
            moment = None
            await self.panels.wake(table_id)
        if moment and moment.record.stage != stage_before:
            self._outbox.rests.pop(table_id, None)  # Discord takes messages here, so it may take the rest.
            await self.panels.wake(table_id)
        if await self.panels.send_dms(table_id, shown):
            self._troubles.pop(table_id, None)
        else:
            self._retry_later(table_id, Wanted(), "")
        if moment is None:
            return
        record = moment.record
        reached = moment.ping or moment.calling not in shown.owed_dms
        if reached and record.wait and not (record.wait.told or record.thinking):
            async with self._tables.change(table_id, touch=False, quiet=True) as table:
                deadlines.told(table, record.wait)

    async def _show_board(self, table_id: int, shown: Shown, wanted: Wanted) -> Moment | None:
        """None if there is nothing to show."""
        while True:
            async with self._tables.look(table_id) as table:
                if _blocked(table.record) or shown.status == "over":
                    return None
                if table.record.place.in_chat:
                    posts = self._tables.store.posts
                    if not (wanted.repost or await chats.is_behind(posts, table.record, shown)):
                        return None
                    await chats.make_room(posts, self.answers, table.record, shown, repost=wanted.repost)
                    wanted = wanted._replace(repost=False)
                earlier = await self._outbox.above_the_board(table_id)
                with in_table_language(table.record):
                    moment = None if earlier else await self.channel.prepare(table, shown, wanted)
            for post in earlier:
                await self._outbox.send_first(post)
            if moment:
                with in_table_language(moment.record):
                    if await self.channel.show(moment, shown, patient=not self.trouble(table_id)):
                        return moment
                wanted = wanted._replace(repost=False)

    async def _failed(self, table_id: int, wanted: Wanted, error: Exception) -> None:
        cause = explain(error, f"Table {table_id}")
        wait = HOUR if is_barred(error) else getattr(error, "retry_after", 0)
        self._retry_later(table_id, wanted, cause, at_least=wait)
        with suppress(Refusal):
            if failures.code(error) == failures.UNKNOWN_CHANNEL:
                await self._tables.close_unseen(table_id, Closed.CHANNEL_DELETED)
                return
            # Discord bans a bot that keeps trying what it has forbidden.
            async with self._tables.change(table_id, touch=False, quiet=True) as table:
                deadlines.cut_off(table, blocked=is_barred(error))

    def _retry_later(self, table_id: int, wanted: Wanted, cause: Words, at_least: float = 0) -> None:
        tries = self._troubles[table_id].tries if table_id in self._troubles else 0
        self._troubles[table_id] = _Trouble(tries + 1, cause)
        if table_id not in self._held and not self._tables.closing:
            wait = max(_RETRIES[min(tries, len(_RETRIES) - 1)], at_least)
            self._held[table_id] = set_alarm(wait, lambda: self.refresh(table_id, repost=wanted.repost))
