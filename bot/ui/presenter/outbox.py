"""Pays what a table owes besides its board: scenes, notices, the fanfic, the replay and corrections."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import discord

from bot.store.posts import BOARDS, Post
from bot.tables.clocks.pace import HOUR, MINUTE
from bot.tables.manager import NoTable, TableManager
from bot.ui.presenter import contents, failures, quotes
from bot.ui.presenter.answers import OutOfReach
from bot.ui.presenter.channel import Channel
from bot.ui.presenter.courier import Courier
from bot.ui.presenter.failures import deliver
from bot.ui.presenter.private import PrivatePanels
from bot.ui.presenter.timers import wall_time
from bot.ui.presenter.troubles import explain, is_barred, is_passing
from bot.ui.readers import in_table_language
from engine.core.text import Words

_AFTER_OUTAGE, _AFTER_REFUSAL = MINUTE, HOUR
"""Discord bans a bot that keeps trying what it has forbidden."""


class Rest(NamedTuple):
    """A post that failed is left alone until then, or until more is owed on it."""

    until: float
    owed: int
    cause: Words
    holds_up: bool
    """What follows it would fail too, so it keeps its place in the order."""


class Outbox:
    def __init__(
        self, tables: TableManager, courier: Courier, channel: Channel, panels: PrivatePanels
    ) -> None:
        self._tables, self._posts = tables, tables.store.posts
        self._courier, self._channel, self._panels = courier, channel, panels
        self.rests: dict[int, dict[int, Rest]] = {}
        """By table and post."""

    def _is_due(self, post: Post) -> bool:
        rest = self.rests.get(post.table_id, {}).get(post.id)
        return rest is None or rest.owed != post.owed or rest.until <= wall_time() + 0.01

    def _rest(self, posts: list[Post], error: Exception) -> None:
        cause = explain(error, f"A {posts[0].kind} of table {posts[0].table_id}")
        wait = max(_AFTER_OUTAGE if is_passing(error) else _AFTER_REFUSAL, getattr(error, "retry_after", 0))
        until, holds_up = wall_time() + wait, is_passing(error) or is_barred(error)
        for post in posts:
            self.rests.setdefault(post.table_id, {})[post.id] = Rest(until, post.owed, cause, holds_up)

    async def above_the_board(self, table_id: int) -> list[Post]:
        """New messages that must go first, to be in their order."""
        owed = await self._posts.owed(table_id)
        earlier = (post for post in owed if post.kind in ("notice", "opening", "scene"))
        rests = self.rests.get(table_id, {})
        return [
            post
            for post in earlier
            if post.message_id is None and (self._is_due(post) or rests[post.id].holds_up)
        ]

    async def send_first(self, post: Post) -> None:
        """One that is refused for what is in it does not hold up the game."""
        try:
            await self._pay(post)
        except Exception as error:
            if isinstance(error, OutOfReach) or is_passing(error) or is_barred(error):
                raise
            self._rest([post], error)

    async def pay(
        self, table_id: int, *, only_corrections: bool, hurried: Callable[[], bool]
    ) -> float | None:
        """Returns when to try again, if anything failed. It stops early if it is `hurried`."""
        owed = [
            post
            for post in await self._posts.owed(table_id)
            if post.correcting or not (only_corrections or post.kind in BOARDS)
        ]
        due = sorted(filter(self._is_due, owed), key=lambda post: post.kind in ("fanfic", "replay"))
        resting = {post.id for post in owed} - {post.id for post in due}
        self.rests[table_id] = {n: rest for n, rest in self.rests.get(table_id, {}).items() if n in resting}
        for at, post in enumerate(due):
            if hurried():
                break
            try:
                if self._courier.reaches(post):
                    await self._pay(post, may_send=not (only_corrections or post.kind in BOARDS))
            except OutOfReach:
                continue
            except Exception as error:
                # A refusal to post says nothing of edits, but any other would meet the rest too.
                everything = is_passing(error) or (
                    is_barred(error) and post.message_id and post.kind != "litter"
                )
                self._rest(due[at:] if everything else [post], error)
                if everything:
                    break
        if not self.rests[table_id]:
            del self.rests[table_id]
        return min((rest.until for rest in self.rests.get(table_id, {}).values()), default=None)

    async def _pay(self, post: Post, *, may_send: bool = True) -> None:
        try:
            try:
                await self._bring_up_to_date(post, may_send=may_send)
            except discord.HTTPException as error:
                if error.code != failures.THREAD_ARCHIVED:
                    raise
                await self._courier.reopen(post)
                await self._bring_up_to_date(post, may_send=may_send)
        except discord.NotFound as error:
            if error.code not in (failures.UNKNOWN_MESSAGE, failures.UNKNOWN_CHANNEL):
                raise
            await (self._posts.settle if post.kind in BOARDS else self._posts.drop)(post)

    async def _bring_up_to_date(self, post: Post, *, may_send: bool) -> None:
        if post.kind == "litter" and not post.in_chat:  # It needs no words, and so no table.
            await self._write(post, may_send=False)
            return
        record = None
        with suppress(NoTable):
            async with self._tables.look(post.table_id) as table:
                record = table.record
        with in_table_language(record):
            await self._write(post, may_send=may_send)

    async def _write(self, post: Post, *, may_send: bool) -> None:
        courier = self._courier
        if post.kind == "litter":
            await courier.delete(post)
        elif post.kind == "thread":
            kit = self._tables.kits.get(post.game or "")
            await courier.rename_thread(post, str(kit.title) if kit else "Ponytable")
        elif post.kind == "removal":
            await self._panels.tell_of_removal(post)
            await self._posts.settle(post)
            return
        elif post.kind == "notice":
            if await self._panels.tell_of_timeout(post):
                await self._posts.settle(post)
                return
        elif not (await courier.find(post) or may_send):
            return
        elif content := await self._content(post):
            await deliver(partial(courier.put, post), *content, patient=True)
            await self._posts.settle(post)
            return
        else:
            await courier.delete(post)
        await self._posts.drop(post)

    async def _content(self, post: Post) -> contents.Content | None:
        try:
            return await contents.of(self._tables, post, pictures=post.table_id not in self._channel.in_words)
        except NoTable:
            if post.message_id and post.kind in ("scene", "fanfic"):
                return contents.Content(await quotes.revised(self._posts, self._courier, post))
            return None
