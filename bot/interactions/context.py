"""One interaction: who is asking, what they may do, and how to answer them."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from typing import Any, cast

import discord

from bot import limits
from bot.interactions.place import place_of
from bot.interactions.reply import Reply
from bot.store import NotSaved
from bot.store.places import Place
from bot.store.records import Settings, TableRecord
from bot.tables.manager import TableManager
from bot.tables.people import access, members
from bot.tables.people.members import Member
from bot.tables.table import Table
from bot.ui import markup
from bot.ui.presenter import DiscordPresenter
from bot.ui.presenter.failures import InWords, deliver
from bot.ui.screen import Screen, Send
from engine.core.english import listed
from engine.core.errors import Refusal
from engine.core.text import Words


@dataclass(slots=True)
class Context:
    interaction: discord.Interaction[Any]
    tables: TableManager
    presenter: DiscordPresenter
    reply: Reply

    @property
    def user_id(self) -> int:
        return self.interaction.user.id

    @property
    def place(self) -> Place:
        return place_of(self.interaction)

    @property
    def server(self) -> Place:
        """The place, for what works only in a server."""
        return replace(self.place, guild_id=self.guild_id)

    @property
    def guild_id(self) -> int:
        if (guild_id := self.place.guild_id) is None:
            raise Refusal("That works only in a server's channel.")
        return guild_id

    @property
    def values(self) -> list[str]:
        return list(cast(dict[str, Any], self.interaction.data).get("values", ()))

    @property
    def value(self) -> str:
        if len(self.values) != 1:
            raise Refusal("Choose one.")
        return self.values[0]

    @property
    def member(self) -> Member:
        moderator = any(map(self.may, ("manage_messages", "manage_channels", "manage_guild")))
        return Member(self.user_id, self.interaction.user.display_name, moderator)

    async def settings(self) -> Settings:
        return await self.tables.store.members.settings(self.user_id)

    # Permissions, which are checked afresh on every click

    def may(self, permission: str) -> bool:
        held = self.interaction.permissions
        return not self.place.private and (held.administrator or getattr(held, permission))

    def require(self, permission: str, to: str) -> None:
        if not self.may(permission):
            raise Refusal(f"You need the {_title(permission)} permission to {to}.")

    def lacks(self, *, new_thread: bool = False, pictures: bool = True) -> str:
        """What the bot needs in this channel and has not got, as a sentence."""
        held, channel = self.interaction.app_permissions, self.interaction.channel
        if self.place.private or held.administrator:
            return ""
        if isinstance(channel, discord.Thread) and channel.locked and not held.manage_threads:
            return "This thread is locked, so I cannot post in it. Ask a moderator to unlock it."
        sending = "send_messages_in_threads" if self.place.parent_id or new_thread else "send_messages"
        needed = [
            "view_channel",
            sending,
            *["attach_files"] * pictures,
            *["create_public_threads"] * new_thread,
        ]
        needed += ["connect"] * isinstance(channel, discord.VoiceChannel | discord.StageChannel)
        missing = [_title(permission) for permission in needed if not getattr(held, permission)]
        if not missing:
            return ""
        noun = "permissions" if len(missing) > 1 else "permission"
        return f"I need the {listed(missing)} {noun} in this channel. Ask a moderator to allow that."

    def require_posting(self, *, new_thread: bool = False, pictures: bool = True) -> None:
        if lacking := self.lacks(new_thread=new_thread, pictures=pictures):
            raise Refusal(lacking)

    async def require_shown(self, table_id: int) -> None:
        """Wait for the table's message, which Discord can refuse for causes that `lacks` cannot see."""
        await self.presenter.caught_up(table_id)
        async with self.tables.look(table_id) as table:
            if trouble := self.trouble(table.record):
                raise Refusal(trouble)

    def trouble(self, record: TableRecord) -> str:
        """Why the table's message is missing or out of date, as a sentence."""
        channel = self.interaction.channel
        if record.blocked and isinstance(channel, discord.Thread) and channel.is_private():
            return "Discord will not let me post in this private thread. Mention me here to add me to it."
        because = self.presenter.trouble(record.id)
        if record.blocked:
            because = f", {because}" if because else ""
            return f"Discord will not let me post the table{because}. Ask a moderator to check my access."
        return f"I could not post the table, {because}." if because else ""

    async def find_table_message(self, table_id: int) -> None:
        """Somebody who types a command instead of pressing a button may have no button to press."""
        with suppress(Refusal):
            self.tables.limits.spend(limits.CHECKS, self.user_id)
            async with self.tables.look(table_id) as table:
                record = table.record
            await self.presenter.replace_if_deleted(record)

    # Tables

    async def table_here(self) -> int:
        table_id = await self.tables.store.tables.in_channel(self.interaction.channel_id)
        if table_id is None:
            raise Refusal("There is no table here. Open one with /play.")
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


def _title(permission: str) -> str:
    return permission.replace("_", " ").title().replace(" In ", " in ").replace("Guild", "Server")
