"""What a handler is given: the tables, as the asker may reach them, and the ways to answer."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from bot.interactions.asker import Asker
from bot.interactions.posting import Posting
from bot.interactions.reply import Reply
from bot.store import NotSaved
from bot.store.records import Settings
from bot.tables.manager import TableManager
from bot.tables.people import access, members
from bot.tables.table import Table
from bot.ui.presenter import DiscordPresenter
from engine.core.errors import Refusal
from engine.core.text import Text


@dataclass(slots=True)
class Context(Asker):
    tables: TableManager
    presenter: DiscordPresenter
    reply: Reply
    carries: set[int] = field(default_factory=set)
    """The tables of this chat that it is about, whose posts it can carry once it has its reply."""

    @property
    def posting(self) -> Posting:
        return Posting(self.interaction, self.tables, self.presenter, self.reply)

    async def settings(self) -> Settings:
        return await self.tables.store.members.settings(self.user_id)

    async def table_here(self) -> int:
        table_id = await self.tables.store.tables.in_channel(self.place.channel_id)
        if table_id is None:
            raise Refusal(Text("There is no table here. Open one with /play."))
        return table_id

    @asynccontextmanager
    async def look(self, table_id: int) -> AsyncIterator[Table]:
        await self.admit(table_id)
        async with self.tables.look(table_id) as table:
            yield table

    @asynccontextmanager
    async def change(self, table_id: int, *, quiet: bool = False) -> AsyncIterator[Table]:
        await self.admit(table_id)
        async with self.tables.change(table_id, quiet=quiet) as table:
            yield table

    async def admit(self, table_id: int) -> None:
        await access.admit(
            self.tables, table_id, self.member, self.place, can_post=not self.posting.lacks(pictures=False)
        )
        # A follow-up shows everybody the command that it follows, whose options may name cards in a hand.
        if not self.typed_options:
            await self.carry(table_id)
        await self._follow_nickname(table_id)

    async def carry(self, table_id: int) -> None:
        """Nothing that was typed may be secret."""
        async with self.tables.look(table_id) as table:
            place = table.record.place
        if place.in_chat and place.channel_id == self.place.channel_id:
            self.carries.add(table_id)

    async def _follow_nickname(self, table_id: int) -> None:
        """With no privileged intent, only a click tells of a new one. A click by DM has none."""
        async with self.tables.look(table_id) as table:
            place = table.record.place
            near = (
                place.channel_id == self.place.channel_id
                if place.in_chat
                else place.guild_id == self.place.guild_id
            )
            here = table.record.practice or near
            if not (here and members.misnamed(table, self.member)):
                return
        with suppress(NotSaved):  # Looking at a hand must not need the disk.
            async with self.tables.change(table_id, touch=False) as table:
                members.rename(table, self.member)
