"""Panels that reach a player unasked: by DM, or by waking one that was left open."""

import logging
from contextlib import suppress
from typing import NamedTuple

import discord
from cachetools import TTLCache

from bot.store.records import Shown
from bot.tables import access
from bot.tables.manager import TableManager
from bot.tables.pace import MINUTE
from bot.ui import alerts, text
from bot.ui.failures import DMS_CLOSED, FAILURES, deliver
from bot.ui.panel import Panel
from bot.ui.presenter.channel import Channel
from bot.ui.screen import Screen, Send
from bot.ui.timers import wall_time

log = logging.getLogger(__name__)
_TOKEN_LIFE = 14 * MINUTE
_MOST_IDLE = 5000


class IdlePanel(NamedTuple):
    """A panel that shows no controls, and can be brought up to date while its token lasts."""

    edit: Send
    away: bool


class PrivatePanels:
    def __init__(self, tables: TableManager, client: discord.Client, channel: Channel) -> None:
        self._tables, self._client, self._channel = tables, client, channel
        self.idle: TTLCache[tuple[int, int], IdlePanel] = TTLCache(_MOST_IDLE, _TOKEN_LIFE, wall_time)
        """By table and member."""

    async def wake(self, table_id: int) -> None:
        """A panel that was left open comes to life when its owner is asked, and ends with the game."""
        async with self._tables.look(table_id) as table:
            record = table.record
        for user_id in record.members if record.status == "over" else filter(None, [record.awaited]):
            if idle := self.idle.pop((table_id, user_id), None):
                with suppress(*FAILURES):  # It was dismissed.
                    await self._send(idle.edit, table_id, user_id, away=idle.away)

    async def send_dms(self, table_id: int, shown: Shown, *, reminder: bool) -> bool:
        """Whether all that were owed got through."""
        for seat in shown.owed_dms.copy():
            async with self._tables.look(table_id) as table:
                user_id = table.record.seats[seat].member
            try:
                if user_id and await access.still_a_member(self._tables, table_id, user_id):
                    await self._send_dm(table_id, user_id, reminder=reminder)
            except FAILURES as error:
                log.warning("A DM for table %d must wait: %s", table_id, error)
            else:
                shown.owed_dms.remove(seat)
                await self._tables.store.tables.set_shown(table_id, shown)
        return not shown.owed_dms

    async def _send_dm(self, table_id: int, user_id: int, *, reminder: bool) -> None:
        members = self._tables.store.members
        settings = await members.settings(user_id)
        async with self._tables.look(table_id) as table:
            seat, where = table.record.seat_of(user_id), alerts.place(self._client, table.record, away=True)
            if seat is None or not settings.dms:
                return
            alert = alerts.dm(table, seat, where, wall_time(), reminder=reminder)
        try:
            dm = await self._client.create_dm(discord.Object(user_id))
            await dm.send(**alert.for_sending())
            await self._send(
                lambda screen: dm.send(**screen.for_sending(), silent=True), table_id, user_id, away=True
            )
        except discord.HTTPException as error:
            if error.code not in DMS_CLOSED:
                raise
            await members.set_settings(user_id, settings.model_copy(update={"dms": False}))
            await self._channel.alert(table.record, alerts.dms_closed(user_id, pings=settings.pings))

    async def _send(self, send: Send, table_id: int, user_id: int, *, away: bool) -> None:
        pictures = (await self._tables.store.members.settings(user_id)).pictures
        async with self._tables.look(table_id) as table:
            if (seat := table.record.seat_of(user_id)) is None:
                return
            screen = await self._tables.workers.draw(Panel(table, seat, pictures=pictures, away=away).screen)

        async def in_words(why: str) -> Screen:
            async with self._tables.look(table_id) as table:
                panel = Panel(
                    table, table.seat_of(user_id), notice=text.escape(why), pictures=False, away=away
                )
                return await self._tables.workers.draw(panel.screen)

        await deliver(send, screen, in_words)
