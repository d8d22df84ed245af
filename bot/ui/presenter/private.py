"""Panels that reach a player unasked: by DM, or by waking one that was left open."""

import logging
from collections.abc import AsyncIterator, Awaitable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from typing import NamedTuple

import discord
from cachetools import TTLCache

from bot.store import NotSaved
from bot.store.posts import Post
from bot.store.records import SentDm, Settings, Shown, TableRecord
from bot.tables.manager import TableManager
from bot.tables.people import access
from bot.tables.table import Table
from bot.ui import markup
from bot.ui.panels.panel import Panel
from bot.ui.posts import alerts
from bot.ui.presenter.answers import TOKEN_LIFE
from bot.ui.presenter.channel import Channel
from bot.ui.presenter.courier import Courier, nonce
from bot.ui.presenter.failures import DMS_CLOSED, FAILURES, deliver, is_outage
from bot.ui.presenter.timers import wall_time
from bot.ui.readers import in_member_language
from bot.ui.screen import Alert, Screen, Send
from engine.core.errors import Refusal
from engine.core.text import Text, Words

log = logging.getLogger(__name__)
_MOST_IDLE = 5000
_MOST_OPENED = 3


class IdlePanel(NamedTuple):
    """A panel that shows no controls, and can be brought up to date while its token lasts."""

    edit: Send
    away: bool


class PrivatePanels:
    def __init__(
        self, tables: TableManager, client: discord.Client, channel: Channel, courier: Courier
    ) -> None:
        self._courier = courier
        self._tables, self._client, self._channel = tables, client, channel
        self.idle: TTLCache[tuple[int, int], IdlePanel] = TTLCache(_MOST_IDLE, TOKEN_LIFE, wall_time)
        """By table and member."""

    @asynccontextmanager
    async def _writing_to(self, user_id: int) -> AsyncIterator[Settings]:
        settings = await self._tables.store.members.settings(user_id)
        with in_member_language(settings):
            yield settings

    async def wake(self, table_id: int) -> None:
        """A panel that was left open comes to life when its owner is asked, and ends with the game."""
        async with self._tables.look(table_id) as table:
            record = table.record
        for user_id in record.members if record.status == "over" else filter(None, [record.awaited]):
            if idle := self.idle.pop((table_id, user_id), None):
                with suppress(*FAILURES):  # It was dismissed.
                    async with self._writing_to(user_id):
                        await self._send(idle.edit, table_id, user_id, away=idle.away)

    async def recall(self) -> None:
        """A restart loses every token, but a lone player's panel can still wake through their DM."""
        store = self._tables.store.tables
        for table_id in await store.unfinished():
            for sent in (await store.shown(table_id)).dms.values():
                with suppress(Refusal):
                    async with self._tables.look(table_id) as table:
                        record = table.record
                    if record.alone and record.host and sent.channel_id and sent.opened:
                        dm = self._client.get_partial_messageable(sent.channel_id)
                        edit = _editing(dm.get_partial_message(sent.opened[-1]))
                        self.idle.setdefault((table_id, record.host), IdlePanel(edit, away=False))

    async def adopt(self, table: Table, seat: int, channel_id: int, message_id: int) -> None:
        """A panel that a player opened in their DMs is retired as one that they were sent is."""
        store, person = self._tables.store.tables, table.record.people[seat]
        sent = (await store.shown(table.id)).dms.get(person, SentDm())
        if message_id not in sent.panels:
            await store.set_opened(table.id, person, channel_id, [*sent.opened, message_id][-_MOST_OPENED:])

    async def tell_of_timeout(self, post: Post) -> bool:
        """By DM, or else in the channel, where it goes above the table. Whether it went there."""
        async with self._tables.look(post.table_id) as table:
            seat = post.first
            if not (user_id := table.record.seats[seat].user_id):
                return False
            settings = await self._tables.store.members.settings(user_id)
            far, near = (alerts.place(self._client, table.record, away=away) for away in (True, False))
            with in_member_language(settings):
                private = alerts.timed_out(table, seat, far, private=True)
            public = alerts.timed_out(table, seat, near, private=False, pings=settings.pings)
        if await self._courier.find(post, public):
            return True
        if settings.dms:
            with suppress(*FAILURES), in_member_language(settings):
                await self._notify(table.record, user_id, private, f"dm{nonce(post)}")
                return False
        await self._courier.put(post, public)
        return True

    async def tell_of_removal(self, post: Post) -> None:
        settings = await self._tables.store.members.settings(post.removal.user_id)
        async with self._tables.look(post.table_id) as table:
            where = alerts.place(self._client, table.record, away=False)
            alert = alerts.unseated(table, post.removal, where, pings=settings.pings)
        if not await self._courier.find(post, alert):
            await self._courier.put(post, alert)

    async def send_dms(self, table_id: int, shown: Shown) -> bool:
        """Retire those that are out of date, and send those that are owed. Whether all got through."""
        before, done = shown.model_copy(deep=True), True
        async with self._tables.look(table_id) as table:
            erasures = table.record.erasures
        erased = erasures != shown.erasures
        jobs = [partial(self._retire, table_id, shown, person, erased=erased) for person in shown.dms]
        for job in jobs + [partial(self._send_owed, table_id, shown, seat) for seat in shown.owed_dms]:
            try:
                await job()
            except FAILURES as error:
                log.warning("A DM for table %d must wait: %s", table_id, error)
                done = False
            if shown != before:
                await self._tables.store.tables.set_shown(table_id, shown)
                before = shown.model_copy(deep=True)
        if done and erased:
            shown.erasures = erasures
            await self._tables.store.tables.set_shown(table_id, shown)
        return done

    async def _notify(self, record: TableRecord, user_id: int, alert: Alert, once: str) -> None:
        dm = await self._dm(user_id)
        message = await dm.send(**alert.for_sending(), nonce=once)
        with suppress(NotSaved):  # Or it would be sent again.
            await self._tables.store.posts.sent_by_dm(record, dm.id, message.id)

    async def _dm(self, user_id: int) -> discord.DMChannel:
        return await self._client.create_dm(discord.Object(user_id))

    async def _retire(self, table_id: int, shown: Shown, person: int, *, erased: bool) -> None:
        """The alert goes and the panel is brought up to date, after their move or after anybody's erasure."""
        sent = shown.dms[person]
        async with self._tables.look(table_id) as table:
            record = table.record
            seated = dict(zip(record.people, record.seats, strict=True))
            seat = seated.get(person) or next((each for each in record.former if each.person == person), None)
        if seat is None or seat.user_id is None:  # They have erased their data.
            if sent.channel_id:
                await _clear(self._client.get_partial_messageable(sent.channel_id), sent)
            del shown.dms[person]
            return
        awaited = bool(seat.member) and seat.member == record.awaited
        if erased or (sent.asks and not awaited):
            settings = await self._tables.store.members.settings(seat.user_id)
            with _unless_refused(), in_member_language(settings):
                dm = await self._dm(seat.user_id)
                await _clear(dm, sent, keep_panels=bool(seat.member))
                for panel in map(dm.get_partial_message, sent.panels):
                    await _edit_or_delete(
                        panel, self._send(_editing(panel), table_id, seat.user_id, away=True)
                    )
        sent.asks = awaited  # Even if no DM is owed, their panel can wake.

    async def _send_owed(self, table_id: int, shown: Shown, seat: int) -> None:
        async with self._tables.look(table_id) as table:
            user_id = table.record.seats[seat].member
        if user_id and await access.still_a_member(self._tables, table_id, user_id):
            async with self._writing_to(user_id) as settings:
                await self._send_dm(table_id, shown, user_id, settings)
        shown.owed_dms.remove(seat)

    async def _send_dm(self, table_id: int, shown: Shown, user_id: int, settings: Settings) -> None:
        members = self._tables.store.members
        async with self._tables.look(table_id) as table:
            record = table.record
            seat, where = record.seat_of(user_id), alerts.place(self._client, record, away=True)
            if seat is None or not settings.dms:
                return
            alert, person = alerts.dm(table, seat, where, wall_time()), record.people[seat]
            over, asks = record.status == "over", record.awaited == user_id
        try:
            if over:
                await self._notify(record, user_id, alert, f"over{table_id}-{person}")
                return
            dm = await self._dm(user_id)
            await _clear(dm, sent := shown.dms.setdefault(person, SentDm()))
            sent.channel_id = dm.id
            sent.alert_id, sent.asks = (await dm.send(**alert.for_sending())).id, asks

            async def send(screen: Screen) -> None:
                sent.panel_id = (await dm.send(**screen.for_sending(), silent=True)).id

            await self._send(send, table_id, user_id, away=True)
        except discord.HTTPException as error:
            if error.code not in DMS_CLOSED:
                raise
            await members.set_settings(user_id, settings.model_copy(update={"dms": False}))
            if not over:
                await self._channel.alert(record, alerts.dms_closed(user_id, pings=settings.pings))

    async def _send(self, send: Send, table_id: int, user_id: int, *, away: bool) -> None:
        pictures = (await self._tables.store.members.settings(user_id)).pictures
        async with self._tables.look(table_id) as table:
            if (seat := table.record.seat_of(user_id)) is None:
                return
            screen = await self._tables.workers.draw(Panel(table, seat, pictures=pictures, away=away).screen)

        async def in_words(why: Words) -> Screen:
            async with self._tables.look(table_id) as table:
                panel = Panel(
                    table, table.seat_of(user_id), notice=markup.escape(why), pictures=False, away=away
                )
                return await self._tables.workers.draw(panel.screen)

        await deliver(send, screen, in_words)


@contextmanager
def _unless_refused() -> Iterator[None]:
    """For what is worth trying again only after an outage."""
    try:
        yield
    except FAILURES as error:
        if is_outage(error):
            raise


def _editing(message: discord.PartialMessage) -> Send:
    return lambda screen: message.edit(**screen.for_editing())


async def _edit_or_delete(message: discord.PartialMessage, edit: Awaitable[object]) -> None:
    """Discord rations edits to old messages."""
    try:
        await edit
    except FAILURES:
        with _unless_refused():
            await message.delete()


async def _clear(
    dm: discord.DMChannel | discord.PartialMessageable, sent: SentDm, *, keep_panels: bool = False
) -> None:
    """A panel shrinks instead of going, since a click on it may still be awaiting its reply."""
    if sent.alert_id:
        with _unless_refused():
            await dm.get_partial_message(sent.alert_id).delete()
        sent.alert_id = None
    if not keep_panels:
        shrunk = Screen().text(markup.small(Text("This panel is out of date.")))
        for panel in map(dm.get_partial_message, sent.panels):
            await _edit_or_delete(panel, _editing(panel)(shrunk))
        sent.panel_id, sent.opened = None, []
