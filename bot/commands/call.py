"""One interaction: who is asking, what they may do, and how to answer them."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any, cast

import discord

from bot.store.records import Seat, Settings, Table
from bot.tables import limits
from bot.tables.hall import Hall
from bot.tables.live import Live
from bot.tables.publisher import Publisher
from bot.ui import text
from bot.ui.failures import FAILURES, InWords, deliver
from bot.ui.screen import NO_PINGS, Layout, Screen, renew_selects
from engine.core.english import listed
from engine.core.errors import Refusal

Edit = Callable[[Screen], Awaitable[object]]
"""Replaces a private message, while the token that showed it lasts."""


@dataclass(slots=True)
class Call:
    interaction: discord.Interaction[Any]
    hall: Hall
    publisher: Publisher
    answered: bool = False
    _owns_original: bool = False
    """The interaction's own message is private, so the reply goes there."""

    @property
    def user_id(self) -> int:
        return self.interaction.user.id

    @property
    def in_dm(self) -> bool:
        return self.interaction.guild_id is None

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal("That works only in a server's channel.")
        return self.interaction.guild_id

    @property
    def parent_id(self) -> int | None:
        channel = self.interaction.channel
        return channel.parent_id if isinstance(channel, discord.Thread) else None

    @property
    def home_id(self) -> int:
        """The channel, or a thread's channel."""
        return self.parent_id or self.interaction.channel_id or 0

    @property
    def values(self) -> list[str]:
        return list(cast(dict[str, Any], self.interaction.data).get("values", ()))

    @property
    def value(self) -> str:
        if len(self.values) != 1:
            raise Refusal("Choose one.")
        return self.values[0]

    def as_seat(self) -> Seat:
        return Seat(
            name=" ".join(self.interaction.user.display_name.split()) or "Player", user_id=self.user_id
        )

    async def settings(self) -> Settings:
        return await self.hall.store.members.settings(self.user_id)

    # Permissions, which are checked afresh on every click

    def may(self, permission: str) -> bool:
        held = self.interaction.permissions
        return not self.in_dm and (held.administrator or getattr(held, permission))

    def require(self, permission: str, to: str) -> None:
        if not self.may(permission):
            raise Refusal(f"You need the {_title(permission)} permission to {to}.")

    def manages(self, table: Table) -> bool:
        moderates = any(map(self.may, ("manage_messages", "manage_channels", "manage_guild")))
        return self.user_id == table.host or moderates

    def require_host(self, table: Table, to: str) -> None:
        if not self.manages(table):
            raise Refusal(f"Only the host or a moderator can {to}.")

    def lacks(self, *, new_thread: bool = False, pictures: bool = True) -> str:
        """What the bot needs in this channel and has not got, as a sentence."""
        held, channel = self.interaction.app_permissions, self.interaction.channel
        if self.in_dm or held.administrator:
            return ""
        if isinstance(channel, discord.Thread) and channel.locked and not held.manage_threads:
            return "This thread is locked, so I cannot post in it. Ask a moderator to unlock it."
        sending = "send_messages_in_threads" if self.parent_id or new_thread else "send_messages"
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
        await self.publisher.caught_up(table_id)
        async with self.hall.look(table_id) as live:
            if trouble := self.trouble(live.table):
                raise Refusal(trouble)

    def trouble(self, table: Table) -> str:
        """Why the table's message is missing or out of date, as a sentence."""
        channel = self.interaction.channel
        if table.blocked and isinstance(channel, discord.Thread) and channel.is_private():
            return "Discord will not let me post in this private thread. Mention me here to add me to it."
        if table.blocked:
            return "Discord will not let me post the table. Ask a moderator to check my access."
        cause = self.publisher.trouble(table.id)
        return f"I could not post the table, because {cause}." if cause else ""

    async def find_table_message(self, table_id: int) -> None:
        """Somebody who types a command instead of pressing a button may have no button to press."""
        with suppress(Refusal):
            self.hall.limits.spend(limits.CHECKS, self.user_id)
            async with self.hall.look(table_id) as live:
                table = live.table
            await self.publisher.replace_if_deleted(table)

    # Tables

    async def table_here(self) -> int:
        table_id = await self.hall.store.tables.in_channel(self.interaction.channel_id)
        if table_id is None:
            raise Refusal("There is no table here. Open one with /play.")
        return table_id

    @asynccontextmanager
    async def look(self, table_id: int) -> AsyncIterator[Live]:
        await self._admit(table_id)
        async with self.hall.look(table_id) as live:
            yield live

    @asynccontextmanager
    async def change(self, table_id: int, *, quiet: bool = False) -> AsyncIterator[Live]:
        await self._admit(table_id)
        async with self.hall.change(table_id, quiet=quiet) as live:
            yield live

    async def _admit(self, table_id: int) -> None:
        """A table answers in its own channel, and to its own players in their DMs."""
        async with self.hall.look(table_id) as live:
            table = live.table
            private = self.in_dm or table.status == "tutorial"
            if private:
                live.seat_of(self.user_id)
            elif table.channel_id != self.interaction.channel_id:
                raise Refusal("That table is in another channel.")
        if not private and table.blocked and not self.lacks(pictures=False):
            async with self.hall.change(table_id) as live:
                live.table.blocked, live.table.wait = False, None
        elif (
            self.in_dm and table.guild_id and not await self.publisher.still_a_member(table_id, self.user_id)
        ):
            raise Refusal("You are no longer in that table's server.")

    # Replies

    async def acknowledge(self, *, opens: bool, apart: bool) -> None:
        """Within Discord's three seconds, so before any lock. `opens` expects a new private message."""
        message = self.interaction.message
        private = message is not None and not apart and (message.flags.ephemeral or self.in_dm)
        self._owns_original = private or opens or message is None
        if self._owns_original and not private:
            await self.interaction.response.defer(ephemeral=not self.in_dm, thinking=True)
        else:
            await self.interaction.response.defer()

    async def show(self, screen: Screen, in_words: InWords | None = None) -> Edit:
        """In place of a private message that was clicked, or else as a new one."""
        edit = await deliver(
            self._edit_original if self._owns_original else self._follow_up, screen, in_words
        )
        self.answered = True
        return edit

    async def _edit_original(self, screen: Screen) -> Edit:
        # A token may edit the message that was clicked only as its "original", and never by its id.
        await self.interaction.edit_original_response(**screen.for_editing())
        return self._edit_original

    async def draw(self, make: Callable[[], Screen]) -> Screen:
        return await self.hall.workers.draw(make)

    async def tell(self, markdown: str) -> None:
        await self.show(Screen().text(markdown))

    async def refuse(self, words: str) -> None:
        """A private word that leaves any clicked message as it is."""
        screen, response = Screen().text(text.escape(words)), self.interaction.response
        if not response.is_done():
            await response.send_message(**screen.for_sending(), ephemeral=True)
        elif response.type is discord.InteractionResponseType.deferred_channel_message and not self.answered:
            await self.show(screen)
        else:
            await self._follow_up(screen)
            await self._reset_selects()

    async def _reset_selects(self) -> None:
        """A refused pick would stay in its select, as if it had been taken."""
        message = self.interaction.message
        if self.values and self._owns_original and message and not (self.answered or message.attachments):
            components = [dict(component.to_dict()) for component in message.components]
            renew_selects(components)
            with suppress(*FAILURES):
                await self.interaction.edit_original_response(
                    view=Layout(components), allowed_mentions=NO_PINGS
                )

    async def _follow_up(self, screen: Screen) -> Edit:
        followup = self.interaction.followup
        sent = (await followup.send(**screen.for_sending(), ephemeral=True, wait=True)).id
        return lambda later: followup.edit_message(sent, **later.for_editing())


def _title(permission: str) -> str:
    return permission.replace("_", " ").title().replace(" In ", " in ").replace("Guild", "Server")
