"""A table as it stands, and the ping beneath it. Play waits for these."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import discord
from cachetools import TTLCache

from bot.store import NotSaved
from bot.store.posts import Kind, Post
from bot.store.records import Shown, TableRecord
from bot.tables import debts
from bot.tables.clocks import deadlines
from bot.tables.clocks.pace import HOUR, MINUTE
from bot.tables.manager import MOST_IN_MEMORY, TableManager
from bot.tables.table import Table
from bot.ui.posts import alerts
from bot.ui.presenter import contents, failures
from bot.ui.presenter.answers import OutOfReach
from bot.ui.presenter.courier import Courier
from bot.ui.presenter.failures import FAILURES, deliver
from bot.ui.presenter.timers import wall_time
from bot.ui.readers import in_table_language
from bot.ui.screen import Alert, Screen
from engine.core.text import Words

log = logging.getLogger(__name__)
_STILL_LOOKING = 2 * MINUTE
_WITHOUT_PICTURES = 10 * MINUTE


class Wanted(NamedTuple):
    repost: bool = False
    remind: bool = False
    board: bool = True


@dataclass(slots=True)
class Moment:
    """One table, as it was at one moment."""

    record: TableRecord
    turn: int
    board: Post
    screen: Screen
    calling: int | None
    """A seat that must be told that it is awaited."""
    ping: Alert | None


class Channel:
    def __init__(self, tables: TableManager, client: discord.Client, courier: Courier) -> None:
        self._tables, self._client, self._courier = tables, client, courier
        self._posts = tables.store.posts
        self.edited_at: TTLCache[int, float] = TTLCache(MOST_IN_MEMORY, MINUTE, wall_time)
        """When each table's message was last edited to show a play."""
        self.in_words: TTLCache[int, Words] = TTLCache(MOST_IN_MEMORY, _WITHOUT_PICTURES, wall_time)
        """Why a table is doing without the pictures that Discord refused."""

    async def alert(self, record: TableRecord, alert: Alert, *, naming: Sequence[int] = ()) -> None:
        """For what is not worth trying again. `naming` lists any members in it who are not at the table."""
        with suppress(*FAILURES, NotSaved, OutOfReach), in_table_language(record):
            await self._posts.mentions(await self._aside(record, "notice", alert), naming)

    async def _aside(self, record: TableRecord, kind: Kind, alert: Alert) -> Post:
        post = await self._posts.aside(record, kind, wall_time())
        await self._courier.send(post, alert)
        await self._posts.set_sent(post)
        return post

    async def has_lost(self, record: TableRecord) -> bool:
        """Only a bot that receives every chat message hears of deletions."""
        try:
            if (board := await self._posts.board(record.id)) and board.message_id and not board.in_chat:
                await self._courier.read(board)
        except FAILURES as error:
            return failures.code(error) in (failures.UNKNOWN_MESSAGE, failures.THREAD_ARCHIVED)
        return False

    async def prepare(self, table: Table, shown: Shown, wanted: Wanted) -> Moment:
        record, board = table.record.model_copy(deep=True), await self.board(table)
        # Discord rations edits to old messages, but a lobby that closes is not worth a new one.
        old = wall_time() - (board.sent_at or 0) >= HOUR and record.status != "over"
        if board.message_id and ((old and not board.in_chat) or wanted.repost):
            await self._posts.repost(record, board)
            board = await self.board(table)
        calling, ping = None, None
        if record.wait and (user_id := record.awaited):
            seat = record.wait.seat
            looking = seat in shown.called and table.now - record.seats[seat].moved_at < _STILL_LOOKING
            # A clock that starts afresh for the same player has a new deadline, which they must hear.
            new = not record.wait.told if record.stage == shown.stage else not looking
            if wanted.remind or new or (shown.status, shown.turn) != (record.status, table.turn):
                calling = seat
                if (await self._tables.store.members.settings(user_id)).pings:
                    where = alerts.place(self._client, record, away=False)
                    ping = alerts.ping(table, user_id, where, wall_time(), reminder=wanted.remind)
        elif record.stage != shown.stage and (present := deadlines.left_waiting(record)):
            pinged = [each for each in present if (await self._tables.store.members.settings(each)).pings]
            ping = alerts.paused(table, present, pinged, alerts.place(self._client, record, away=False))
        screen = await contents.board(self._tables, table, self.in_words.get(table.id, ""))
        return Moment(record, table.turn, board, screen, calling, ping)

    async def board(self, table: Table) -> Post:
        """A table that was stored by an earlier version may not have said what it owes."""
        board, owed = await self._posts.board(table.id), debts.board(table)
        if board is None or board.gives_way_to(owed.board or "lobby", owed.turn):
            await self._posts.owe(table.record, owed)
            board = await self._posts.board(table.id)
        assert board
        return board

    async def show(self, moment: Moment, shown: Shown, *, patient: bool) -> bool:
        """False if its message was deleted or cannot be edited, and a new one is owed."""
        record, board = moment.record, moment.board
        standing = board.message_id is not None
        self.edited_at[record.id] = wall_time() if standing and record.stage == shown.stage else 0
        try:
            await self._courier.find(board)
            await self._put(moment, patient=patient)
        except OutOfReach:
            if not standing:
                raise
            return False  # Its token has died, and another may be able to send a new one.
        except discord.HTTPException as error:
            if not (standing or error.code == failures.UNKNOWN_MESSAGE):
                raise
            if failures.is_outage(error):
                log.warning("A table's message could not be edited: %s", error)
            await self._posts.repost(record, board)
            return False
        if board.owed:
            await self._posts.settle(board)
        if moment.ping:
            # A click on a chat's table lets the bot change it again, so that is the button to press.
            alert = moment.ping._replace(button=None) if board.in_chat and not standing else moment.ping
            ping = await self._aside(record, "ping", alert)
            await self._posts.discard_pings(record.id, before=ping.id)
        elif record.stage != shown.stage:
            await self._posts.discard_pings(record.id)
        before = shown.model_copy(deep=True)
        await self._record(moment, shown)
        if shown != before:
            await self._tables.store.tables.set_shown(record.id, shown)
        return True

    async def _record(self, moment: Moment, shown: Shown) -> None:
        record = moment.record
        for_all = (shown.status, record.status) in (("lobby", "playing"), ("playing", "over"))
        if moment.turn != shown.turn:
            shown.called = []
        if moment.calling is not None and moment.calling not in shown.called:
            shown.called.append(moment.calling)
        left_waiting = deadlines.left_waiting(record) if record.stage != shown.stage else ()
        if record.stage != shown.stage:
            shown.owed_dms = []
        shown.stage, shown.status, shown.turn = record.stage, record.status, moment.turn
        for number, seat in enumerate(() if record.place.in_chat else record.seats):
            owed = (
                for_all or number == moment.calling or seat.member in left_waiting
            ) and number not in shown.owed_dms
            if owed and seat.member and (await self._tables.store.members.settings(seat.member)).dms:
                shown.owed_dms.append(number)

    async def _put(self, moment: Moment, *, patient: bool) -> None:
        table_id = moment.record.id

        async def in_words(why: Words) -> Screen:
            self.in_words[table_id] = why
            async with self._tables.look(table_id) as table:
                return await contents.board(self._tables, table, why)

        try:
            await deliver(partial(self._courier.put, moment.board), moment.screen, in_words, patient=patient)
        except FAILURES:
            if moment.screen.has_pictures:  # Words fared no better, so the pictures were not to blame.
                self.in_words.pop(table_id, None)
            raise
