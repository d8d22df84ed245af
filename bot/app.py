"""The whole bot, wired together."""

import asyncio
from pathlib import Path
from typing import Any

import discord
from discord import app_commands

from bot.commands.router import Router
from bot.commands.slash import add_commands, sync_commands
from bot.games.registry import load_kits
from bot.tables.computers import Computers
from bot.tables.hall import Hall
from bot.tables.keeper import Keeper
from bot.tables.publisher import Publisher

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
)
"""The least that the bot needs."""
_CONNECTING = "connecting"


class Ponytable(discord.AutoShardedClient):
    def __init__(self, data_dir: Path) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=1,
            max_ratelimit_timeout=30,  # A longer wait is an outage, which stops that table's clock.
        )
        self.hall = Hall(data_dir, load_kits(data_dir))
        self.publisher = Publisher(self.hall, self)
        computers = Computers(self.hall, self.publisher)
        self._keeper = Keeper(self.hall, self.publisher, computers, lambda guild: bool(self.get_guild(guild)))
        self._router = Router(self.hall, self.publisher)
        self._stopping: asyncio.Task[None] | None = None
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        add_commands(self.tree, self._router)

    async def setup_hook(self) -> None:
        self.hall.clock.stop(_CONNECTING)  # Nobody can click until the gateway is up.
        await self.hall.open()
        await sync_commands(self.tree)

    async def connect(self, *, reconnect: bool = True) -> None:
        # One shard is for a simulated Discord. The real one says how many it wants.
        self.shard_count = None  # type: ignore[assignment]
        await super().connect(reconnect=reconnect)

    async def stop_tables(self) -> None:
        """Finish what is in flight, then close the database and the workers."""
        self._keeper.stop()
        self.publisher.show_held_plays()
        self._stopping = self._stopping or asyncio.create_task(self.hall.close())
        await self._stopping

    async def close(self) -> None:
        await self.stop_tables()
        await super().close()

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await self._router.click(interaction)

    async def on_ready(self) -> None:
        self.hall.clock.resume(_CONNECTING)
        await self._keeper.start()
        guilds = self.hall.store.guilds
        gone = [guild_id for guild_id in await guilds.known() if self.get_guild(guild_id) is None]
        await guilds.set_departed(gone, self.hall.clock.now())
        for guild_id in filter(self.get_guild, await guilds.departed()):  # It may have been invited back.
            await guilds.set_present(guild_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.hall.clock.stop(f"shard {shard_id}")

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.hall.clock.resume(f"shard {shard_id}")

    on_shard_connect = on_shard_resumed

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.hall.store.guilds.set_present(guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.hall.store.guilds.set_present(guild.id)  # The wait starts now, whatever came before.
        await self.hall.store.guilds.set_departed([guild.id], self.hall.clock.now())
        await self._close_within(guild.id, "The bot was removed from its server.")

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.hall.store.guilds.forget_channel(channel.id)
        await self._close_within(channel.id, "Its channel was deleted.")

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._close_within(event.thread_id, "Its thread was deleted.")

    async def _close_within(self, place_id: int, because: str) -> None:
        for table_id in await self.hall.store.tables.within(place_id):
            await self.publisher.close_unseen(table_id, because)


def create_bot(data_dir: Path) -> Ponytable:
    """Unconnected. Logging in opens the database and syncs the commands."""
    return Ponytable(data_dir)
