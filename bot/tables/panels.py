"""Panels that reach a player unasked: by DM, or by waking one that was left open."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.tables.clock import wall_time
from bot.tables.hall import Hall
from bot.tables.pace import MINUTE
from bot.ui import alerts, text
from bot.ui.failures import DMS_CLOSED, FAILURES, deliver
from bot.ui.panel import Panel
from bot.ui.screen import Alert, Screen

_TOKEN_LIFE = 14 * MINUTE


class Panels:
    def __init__(self, hall: Hall, client: discord.Client) -> None:
        self._hall, self._client = hall, client

    async def wake(self, table_id: int) -> None:
        """A panel that was left open comes to life when its owner is asked, and ends with the game."""
        async with self._hall.look(table_id) as live:
            table = live.table
            awaited = [table.seats[table.wait.seat].person] if table.wait else []
            people = table.people if table.status == "over" else filter(None, awaited)
            left_open = {user_id: live.idle_panels.pop(user_id, None) for user_id in people}
        for user_id, idle in left_open.items():
            if idle and wall_time() - idle.shown_at < _TOKEN_LIFE:
                with suppress(*FAILURES):  # It was dismissed.
                    await self._send(idle.edit, table_id, user_id, away=idle.away)

    async def send_dm(self, table_id: int, user_id: int, *, reminder: bool) -> Alert | None:
        """If their DMs are closed, this turns them off and returns what to tell the channel."""
        members = self._hall.store.members
        settings = await members.settings(user_id)
        async with self._hall.look(table_id) as live:
            seat, where = live.table.seat_of(user_id), alerts.place(self._client, live.table, away=True)
            if seat is None or not settings.dms:
                return None
            alert = alerts.dm(live, seat, where, wall_time(), reminder=reminder)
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
            return alerts.dms_closed(user_id, pings=settings.pings)
        return None

    async def _send(
        self, send: Callable[[Screen], Awaitable[object]], table_id: int, user_id: int, *, away: bool
    ) -> None:
        pictures = (await self._hall.store.members.settings(user_id)).pictures
        async with self._hall.look(table_id) as live:
            if (seat := live.table.seat_of(user_id)) is None:
                return
            screen = await self._hall.workers.draw(Panel(live, seat, pictures=pictures, away=away).screen)

        async def in_words(why: str) -> Screen:
            async with self._hall.look(table_id) as live:
                panel = Panel(live, live.seat_of(user_id), notice=text.escape(why), pictures=False, away=away)
                return await self._hall.workers.draw(panel.screen)

        await deliver(send, screen, in_words)
