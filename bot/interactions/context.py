"""One interaction: who is asking, what they may do, and how to answer them."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

import discord

from bot import limits
from bot.interactions.asker import Asker
from bot.interactions.reply import Reply
from bot.store import NotSaved
from bot.store.records import Settings, TableRecord
from bot.tables.manager import TableManager
from bot.tables.people import access, members
from bot.tables.table import Table
from bot.ui import markup
from bot.ui.presenter import DiscordPresenter
from bot.ui.presenter.failures import InWords, deliver
from bot.ui.screen import Screen, Send
from engine.core.errors import Refusal
from engine.core.text import Plural, Text, Words, joined, listed

_PERMISSIONS = {
    "view_channel": Text("View Channel"),
    "send_messages": Text("Send Messages"),
    "send_messages_in_threads": Text("Send Messages in Threads"),
    "attach_files": Text("Attach Files"),
    "create_public_threads": Text("Create Public Threads"),
    "connect": Text("Connect"),
}


@dataclass(slots=True)
class Context(Asker):
    tables: TableManager
    presenter: DiscordPresenter
    reply: Reply

    async def settings(self) -> Settings:
        return await self.tables.store.members.settings(self.user_id)

    def lacks(self, *, new_thread: bool = False, pictures: bool = True) -> Words:
        """What the bot needs in this channel and has not got, as a sentence."""
        held, channel = self.interaction.app_permissions, self.interaction.channel
        if self.place.private or held.administrator:
            return ""
        if isinstance(channel, discord.Thread) and channel.locked and not held.manage_threads:
            return Text("This thread is locked, so I cannot post in it. Ask a moderator to unlock it.")
        sending = "send_messages_in_threads" if self.place.parent_id or new_thread else "send_messages"
        needed = [
            "view_channel",
            sending,
            *["attach_files"] * pictures,
            *["create_public_threads"] * new_thread,
        ]
        needed += ["connect"] * isinstance(channel, discord.VoiceChannel | discord.StageChannel)
        missing = [_PERMISSIONS[permission] for permission in needed if not getattr(held, permission)]
        if not missing:
            return ""
        return Plural(
            "I need the {names} permission in this channel. Ask a moderator to allow that.",
            "I need the {names} permissions in this channel. Ask a moderator to allow that.",
            len(missing),
            names=listed(missing),
        )

    def require_posting(self, *, new_thread: bool = False, pictures: bool = True) -> None:
        if lacking := self.lacks(new_thread=new_thread, pictures=pictures):
            raise Refusal(lacking)

    async def require_shown(self, table_id: int) -> None:
        """Wait for the table's message, which Discord can refuse for causes that `lacks` cannot see."""
        await self.presenter.caught_up(table_id)
        async with self.tables.look(table_id) as table:
            if trouble := self.trouble(table.record):
                raise Refusal(trouble)

    def trouble(self, record: TableRecord) -> Words:
        """Why the table's message is missing or out of date, as a sentence."""
        channel = self.interaction.channel
        if record.blocked and isinstance(channel, discord.Thread) and channel.is_private():
            return Text(
                "Discord will not let me post in this private thread. Mention me here to add me to it."
            )
        because = self.presenter.trouble(record.id)
        if not record.blocked:
            return because and Text("I could not post the table, {because}.", because=because)
        refused = (
            Text("Discord will not let me post the table, {because}.", because=because)
            if because
            else Text("Discord will not let me post the table.")
        )
        return joined([refused, Text("Ask a moderator to check my access.")])

    async def find_table_message(self, table_id: int) -> None:
        """Somebody who types a command instead of pressing a button may have no button to press."""
        with suppress(Refusal):
            self.tables.limits.spend(limits.CHECKS, self.user_id)
            async with self.tables.look(table_id) as table:
                record = table.record
            await self.presenter.replace_if_deleted(record)

    # Tables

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
            self.tables, table_id, self.member, self.place, can_post=not self.lacks(pictures=False)
        )
        await self._follow_nickname(table_id)

    async def _follow_nickname(self, table_id: int) -> None:
        """With no privileged intent, only a click tells of a new one. A click by DM has none."""
        async with self.tables.look(table_id) as table:
            here = table.record.practice or table.record.place.guild_id == self.place.guild_id
            if not (here and members.misnamed(table, self.member)):
                return
        with suppress(NotSaved):  # Looking at a hand must not need the disk.
            async with self.tables.change(table_id, touch=False) as table:
                members.rename(table, self.member)

    # Replies

    @property
    def on_private_message(self) -> bool:
        message = self.interaction.message
        return message is not None and (message.flags.ephemeral or self.place.private)

    async def show(self, screen: Screen, in_words: InWords | None = None) -> Send:
        """In place of a private message that was clicked, or else as a new one. Returns a way to edit it."""
        return await deliver(self.reply.show, screen, in_words)

    async def draw(self, make: Callable[[], Screen]) -> Screen:
        return await self.tables.workers.draw(make)

    async def tell(self, markdown: Words) -> None:
        await self.show(Screen().text(markdown))

    async def refuse(self, words: Words) -> None:
        await self.reply.aside(Screen().text(markup.escape(words)))
