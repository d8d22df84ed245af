"""The whole bot, wired together."""

import asyncio
from pathlib import Path

import discord
from discord import app_commands

from bot.commands import outdated
from bot.commands.slash import add_commands, sync_commands
from bot.games.registry import load_kits
from bot.interactions.router import Router
from bot.tables.clocks.clock import Clock
from bot.tables.clocks.scheduler import Scheduler
from bot.tables.manager import TableManager
from bot.tables.people import erasing
from bot.ui.presenter import DiscordPresenter, timers

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
    read_message_history=True,  # To find a message whose answer was lost.
)
"""What the invitation asks for."""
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
        self.tables = TableManager(data_dir, load_kits(data_dir), Clock(timers.wall_time, timers.set_alarm))
        self.presenter = DiscordPresenter(self.tables, self)
        self._scheduler = Scheduler(self.tables)
        self._router = Router(self.tables, self.presenter, outdated.answer)
        self._stopping: asyncio.Task[None] | None = None
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        add_commands(self.tree, self._router)

    async def setup_hook(self) -> None:
        self.tables.clock.stop(_CONNECTING)  # Nobody can click until the gateway is up.
        await self.tables.open(self.presenter)
        await self.presenter.panels.recall()
        await sync_commands(self.tree)

    async def connect(self, *, reconnect: bool = True) -> None:
        # One shard is for a simulated Discord. The real one says how many it wants.
        self.shard_count = None  # type: ignore[assignment]
        await super().connect(reconnect=reconnect)

    async def stop_tables(self) -> None:
        """Finish what is in flight, then close the database and the workers."""
        self._scheduler.stop()
        self.presenter.show_held_plays()
        self._stopping = self._stopping or asyncio.create_task(self.tables.close())
        await self._stopping

    async def close(self) -> None:
        await self.stop_tables()
        await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await self._router.click(interaction)

    async def on_ready(self) -> None:
        self.tables.clock.resume(_CONNECTING)
        await self._scheduler.start()
        self.tables.spawn(erasing.note_departures(self.tables))

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.tables.clock.stop(f"shard {shard_id}")

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.tables.clock.resume(f"shard {shard_id}")

    on_shard_connect = on_shard_resumed

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.tables.store.guilds.set_present(guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await erasing.guild_left(self.tables, guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await erasing.channel_deleted(self.tables, channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await erasing.channel_deleted(self.tables, event.thread_id, thread=True)


def create_bot(data_dir: Path) -> Ponytable:
    """Unconnected. Logging in opens the database and syncs the commands."""
    return Ponytable(data_dir)
