"""A table's public messages: the table itself, the ping beneath it, and the replay."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import discord
from cachetools import TTLCache

from bot.store.records import Passage, Shown, TableRecord
from bot.tables import deadlines, lobby, stories, workers
from bot.tables.manager import MOST_IN_MEMORY, TableManager
from bot.tables.pace import HOUR, MINUTE
from bot.tables.table import Table
from bot.ui import alerts, failures, public
from bot.ui import lobby as lobby_screens
from bot.ui.failures import FAILURES, deliver, edit_keeping
from bot.ui.presenter.stories import MOST_UPLOAD_BYTES, Stories, remember, version
from bot.ui.screen import NO_PINGS, Alert, Attached, Screen, attached_to
from bot.ui.timers import wall_time

log = logging.getLogger(__name__)
T = TypeVar("T")
_STILL_LOOKING = 2 * MINUTE
_WITHOUT_PICTURES = 10 * MINUTE


class Wanted(NamedTuple):
    repost: bool = False
    remind: bool = False
    stories_only: bool = False


@dataclass(slots=True)
class Post:
    """One table, as it was at one moment."""

    record: TableRecord
    turn: int
    screen: Screen
    remains: Screen | None
    """What the old message shrinks to, if the table has moved on from it."""
    editable: bool
    calling: int | None
    """A seat that must be told that it is awaited."""
    ping: Alert | None
    scene: Passage | None
    """The turns that `remains` tells, if it is a scene."""
    patient: bool = True


class Channel:
    def __init__(self, tables: TableManager, client: discord.Client) -> None:
        self._tables, self._client = tables, client
        self._stories = Stories(tables)
        self.edited_at: TTLCache[int, float] = TTLCache(MOST_IN_MEMORY, MINUTE, wall_time)
        """When each table's message was last edited to show a play."""
        self._in_words: TTLCache[int, str] = TTLCache(MOST_IN_MEMORY, _WITHOUT_PICTURES, wall_time)
        """Why a table is doing without the pictures that Discord refused."""
        self._attached: TTLCache[int, Attached] = TTLCache(MOST_IN_MEMORY, HOUR, wall_time)

    def of(self, record: TableRecord) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(record.channel_id or 0, guild_id=record.guild_id)

    async def alert(self, record: TableRecord, alert: Alert) -> None:
        """For what is not worth trying again."""
        with suppress(*FAILURES):
            await self.of(record).send(**alert.for_sending())

    async def has_lost(self, record: TableRecord) -> bool:
        """Only a bot that receives every chat message hears of deletions. An empty edit finds out."""
        try:
            if message_id := (await self._tables.store.tables.shown(record.id)).message_id:
                await self.of(record).get_partial_message(message_id).edit(allowed_mentions=NO_PINGS)
        except FAILURES as error:
            return failures.code(error) in (failures.UNKNOWN_MESSAGE, failures.THREAD_ARCHIVED)
        return False

    async def show(self, table_id: int, shown: Shown, wanted: Wanted, *, patient: bool) -> Post | None:
        """None if there is nothing to show. `shown` records as much as got through."""
        async with self._tables.look(table_id) as table:
            if table.record.blocked or shown.status == "over":
                return None
            post = await self._prepare(table, shown, wanted)
        post.patient = patient
        self.edited_at[table_id] = wall_time() if post.editable and post.record.stage == shown.stage else 0
        channel, before = self.of(post.record), shown.model_copy(deep=True)
        try:
            if not (post.editable and await self._edit(post, shown.message_id)):
                message = await self._deliver(lambda screen: channel.send(**screen.for_sending()), post)
                shown.message_id, shown.posted_at = message.id, wall_time()
                self._attached[message.id] = attached_to(message)
                await _retire(channel, before.message_id, post.remains)
                if post.scene and before.message_id:
                    post.scene.message_id = before.message_id
                    remember(shown, post.scene, post.record)
            await self._record(post, shown)
            if post.ping:
                shown.ping_id = (await channel.send(**post.ping.for_sending())).id
            if post.calling is not None and post.calling not in shown.called:
                shown.called.append(post.calling)
        finally:
            if shown != before:
                await self._tables.store.tables.set_shown(table_id, shown)
            if shown.ping_id != before.ping_id:
                await _retire(channel, before.ping_id)
        return post

    async def retell(self, table_id: int, shown: Shown) -> bool:
        """Bring the scenes and the fanfic up to date. False if that is worth trying again soon."""
        if not (shown.scenes or shown.fanfic):
            return True
        async with self._tables.look(table_id) as table:
            record = table.record
        return await self._stories.update(self.of(record), record, shown)

    async def post_replay(self, table_id: int) -> None:
        frames = await self._tables.store.tables.frames(table_id)
        async with self._tables.look(table_id) as table:
            save = table.stored.save if table.begun else None
        if table.kit.replay and save and len(frames) > 1 and not self._tables.closing:
            think = self._tables.workers.think
            if replay := await think(workers.replay, table.kit, save, frames, MOST_UPLOAD_BYTES):
                channel, screen = self.of(table.record), Screen(table.kit.colour).text("**Replay**")
                await deliver(lambda each: channel.send(**each.for_sending()), screen.pictures([replay]))

    async def _prepare(self, table: Table, shown: Shown, wanted: Wanted) -> Post:
        record, turn = table.record.model_copy(deep=True), table.turn
        remains, scene = None, None
        if table.begun and shown.status == "lobby":
            remains = public.begun(table)
        elif table.begun and (record.status == "over" or turn != shown.turn):
            first, last = shown.turn, turn if record.status == "over" else turn - 1
            if stories.narrated(table):
                remains = await self._stories.scene(
                    table, first, last, pictures=table.id not in self._in_words
                )
                scene = Passage(first=first, last=last, version=version(record, first, last))
            else:
                remains = public.past_turns(table, first, last)
        # Discord rations edits to old messages, but a lobby that closes is not worth a new one.
        young = wall_time() - shown.posted_at < HOUR or record.status == "over"
        calling, ping = None, None
        if record.wait and (user_id := record.awaited):
            seat = record.wait.seat
            looking = seat in shown.called and table.now - record.seats[seat].moved_at < _STILL_LOOKING
            # A clock that starts afresh for the same player has a new deadline, which they must hear.
            new = not record.wait.told if record.stage == shown.stage else not looking
            if wanted.remind or remains or new:
                calling = seat
                if (await self._tables.store.members.settings(user_id)).pings:
                    where = alerts.place(self._client, record, away=False)
                    ping = alerts.ping(table, user_id, where, wall_time(), reminder=wanted.remind)
        elif record.stage != shown.stage and (present := deadlines.left_waiting(record)):
            pinged = [each for each in present if (await self._tables.store.members.settings(each)).pings]
            ping = alerts.paused(table, present, pinged, alerts.place(self._client, record, away=False))
        editable = young and not (remains or wanted.repost)
        return Post(record, turn, await self._screen(table), remains, editable, calling, ping, scene)

    async def _screen(self, table: Table) -> Screen:
        if table.record.status == "lobby":
            return lobby_screens.lobby(table, await lobby.plan(self._tables, table))
        draw, in_words = self._tables.workers.draw, self._in_words.get(table.id, "")
        if table.record.status != "playing":
            return await draw(public.finished, table, in_words=in_words)
        welcome = await stories.welcome(self._tables, table)
        return await draw(public.playing, table, in_words=in_words, stories=welcome)

    async def _record(self, post: Post, shown: Shown) -> None:
        record = post.record
        for_all = (shown.status, record.status) in (("lobby", "playing"), ("playing", "over"))
        if record.status == "over" and post.scene:
            shown.fanfic, shown.retelling = Passage(first=0, last=post.turn), True
        if post.turn != shown.turn:
            shown.called = []
        left_waiting = deadlines.left_waiting(record) if record.stage != shown.stage else ()
        if record.stage != shown.stage:
            shown.ping_id, shown.owed_dms = None, []
        shown.stage, shown.status, shown.turn = record.stage, record.status, post.turn
        for number, seat in enumerate(record.seats):
            owed = (
                for_all or number == post.calling or seat.member in left_waiting
            ) and number not in shown.owed_dms
            if owed and seat.member and (await self._tables.store.members.settings(seat.member)).dms:
                shown.owed_dms.append(number)

    async def _edit(self, post: Post, message_id: int | None) -> bool:
        """False if it was deleted or cannot be edited, as in an archived thread."""
        if message_id is None:
            return False
        message = self.of(post.record).get_partial_message(message_id)
        try:
            attached = self._attached.get(message_id, {})
            edited = await self._deliver(lambda screen: edit_keeping(message.edit, screen, attached), post)
            self._attached[message_id] = attached_to(edited)
        except discord.HTTPException as error:
            if failures.is_outage(error):
                log.warning("A table's message could not be edited: %s", error)
            return False
        return True

    async def _deliver(self, send: Callable[[Screen], Awaitable[T]], post: Post) -> T:
        table_id = post.record.id

        async def in_words(why: str) -> Screen:
            self._in_words[table_id] = why
            async with self._tables.look(table_id) as table:
                return await self._screen(table)

        try:
            return await deliver(send, post.screen, in_words, patient=post.patient)
        except FAILURES:
            if post.screen.has_pictures:  # Words fared no better, so the pictures were not to blame.
                self._in_words.pop(table_id, None)
            raise


async def _retire(
    channel: discord.PartialMessageable, message_id: int | None, remains: Screen | None = None
) -> None:
    """Shrink an old message to what remains of it, or delete it. If that fails, it is only clutter."""
    if message_id is not None:
        message = channel.get_partial_message(message_id)
        with suppress(*FAILURES):
            if remains:
                await deliver(lambda each: message.edit(**each.for_editing()), remains)
            else:
                await message.delete()
