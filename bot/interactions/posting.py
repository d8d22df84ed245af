"""Whether the bot can post where an interaction comes from, and why a table's message is not there."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import discord

from bot import limits
from bot.interactions.place import place_of
from bot.interactions.reply import Reply
from bot.store.records import TableRecord
from bot.tables.manager import TableManager
from bot.ui.presenter import DiscordPresenter
from bot.ui.screen import Alert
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


@dataclass(frozen=True, slots=True)
class Posting:
    interaction: discord.Interaction
    tables: TableManager
    presenter: DiscordPresenter
    reply: Reply

    def lacks(self, *, new_thread: bool = False, pictures: bool = True) -> Words:
        """What the bot needs in this channel and has not got, as a sentence."""
        held, channel = self.interaction.app_permissions, self.interaction.channel
        if (place := place_of(self.interaction)).private or place.in_chat or held.administrator:
            return ""
        if isinstance(channel, discord.Thread) and channel.locked and not held.manage_threads:
            return Text("This thread is locked, so I cannot post in it. Ask a moderator to unlock it.")
        sending = "send_messages_in_threads" if place.parent_id or new_thread else "send_messages"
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

    def require(self, *, new_thread: bool = False, pictures: bool = True) -> None:
        if lacking := self.lacks(new_thread=new_thread, pictures=pictures):
            raise Refusal(lacking)

    async def lend(self, *table_ids: int) -> None:
        """Where the bot can only answer, let it post by this interaction before the handler is done."""
        if place_of(self.interaction).in_chat:
            await self.reply.make_way()
            if token := self.reply.token:
                self.presenter.lend(token, table_ids)

    async def follow_up(self, parts: dict[str, Any]) -> None:
        """In public, by this tap. Another's would put it under their name, and past what a server allows."""
        await self.reply.make_way()
        token = self.reply.token
        assert token
        token.follow_ups -= 1
        sent = await self.interaction.followup.send(**parts, wait=True)
        if sent.flags.ephemeral:
            await sent.delete()
            raise Refusal(Text("This server keeps my replies private, so I cannot show that to others."))

    async def alert(self, record: TableRecord, alert: Alert, *, naming: Sequence[int] = ()) -> None:
        """Sent now or never. In a chat, the table and its ping have first call on the follow-ups."""
        if record.place.in_chat:
            await self.lend(record.id)
            await self.presenter.caught_up(record.id)
        await self.presenter.channel.alert(record, alert, naming=naming)

    @property
    def hidden(self) -> bool:
        """This server makes the app's replies to this member private."""
        return self.presenter.answers.is_hidden(self.interaction)

    async def require_shown(self, table_id: int) -> None:
        """Wait for the table's message, which Discord can refuse for causes that `lacks` cannot see."""
        await self.lend(table_id)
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
        if self.hidden and not record.alone:
            return Text("This server keeps my replies to you private, so the table waits for another's tap.")
        if record.place.in_chat and record.place.channel_id != self.interaction.channel_id:
            return Text("The others may not see a move made here until somebody taps the table in its chat.")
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
            self.tables.limits.spend(limits.CHECKS, self.interaction.user.id)
            async with self.tables.look(table_id) as table:
                record = table.record
            await self.presenter.replace_if_deleted(record)
