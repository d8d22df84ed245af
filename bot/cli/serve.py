"""The life of `ponytable run`: log in, stay connected, and stop cleanly."""

import asyncio
import gc
import logging
import signal
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import aiohttp
import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from bot import memory
from bot.app import PERMISSIONS, create_bot
from bot.cli import folder
from bot.commands.slash import installs_for_people
from bot.games.shipfic.art.gallery import Gallery
from bot.settings import Settings
from engine.core.errors import Refusal

log = logging.getLogger(__name__)
_TOKEN_REVOKED = 4004
_TIDY_SECONDS = 5
_USER_INSTALL = (
    "https://discord.com/oauth2/authorize?client_id={}&integration_type=1&scope=applications.commands"
)
_REJECTED = "Discord rejected DISCORD_TOKEN. Get a new one with Reset Token, on your application's Bot page."


async def serve(settings: Settings, token: str) -> int:
    """Returns the exit code: 1 where trying again may help. Raises Refusal where it cannot."""
    try:
        await _serve(settings, token)
    except Refusal:
        raise
    except Exception as error:
        closed_with = error.code if isinstance(error, discord.ConnectionClosed) else None
        if isinstance(error, discord.LoginFailure) or closed_with == _TOKEN_REVOKED:
            raise Refusal(_REJECTED) from None
        if isinstance(error, discord.RateLimited) or 400 <= getattr(error, "status", 0) < 500:
            log.error("Discord refused a request: %s", error)
        elif isinstance(error, aiohttp.ClientError | TimeoutError | discord.HTTPException):
            log.error("Cannot reach Discord at %s: %s", URL(Route.BASE).host, str(error) or "no answer")
        else:
            log.exception("Ponytable stopped on an error")
        return 1
    log.info("Stopped. Every game is saved.")
    return 0


async def _serve(settings: Settings, token: str) -> None:
    if settings.api:
        Route.BASE = str(settings.api).rstrip("/")
    memory.share_one_heap()
    stop = stop_signal()
    async with create_bot(settings.data) as bot:
        connection = asyncio.create_task(_connect(bot, settings, token))
        pulse = asyncio.create_task(_pulse(bot, settings.data))
        tidying = asyncio.create_task(_give_memory_back())
        await asyncio.wait([connection, stop], return_when=asyncio.FIRST_COMPLETED)
        pulse.cancel()
        tidying.cancel()
        connection.cancel()  # The shards run on, so that moves in flight are shown before the bot closes.
        with suppress(asyncio.CancelledError):
            await connection


def stop_signal() -> asyncio.Future[None]:
    """Done at the first SIGTERM or Ctrl-C."""
    loop = asyncio.get_running_loop()
    stop = loop.create_future()

    def finish() -> None:
        if not stop.done():
            stop.set_result(None)

    for number in (signal.SIGTERM, signal.SIGINT):
        try:
            loop.add_signal_handler(number, finish)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(finish))
    return stop


async def _connect(bot: discord.Client, settings: Settings, token: str) -> None:
    await bot.login(token)
    if settings.api:
        # After a lost session, discord.py would go to its built-in gateway, not the one that the proxy names.
        _, gateway, _ = await bot.http.get_bot_gateway()
        DiscordWebSocket.DEFAULT_GATEWAY = URL(gateway)
    log.info("Ponytable %s is logged in as %s. Data: %s", version("ponytable"), bot.user, settings.data)
    assert bot.application_id
    log.info("Invite it with %s", discord.utils.oauth_url(bot.application_id, permissions=PERMISSIONS))
    for_one = _USER_INSTALL.format(bot.application_id)
    if installs_for_people(bot):
        log.info("To play in any chat, a person adds it to their account with %s", for_one)
    else:
        log.info("To play in any chat, enable User Install in the portal, restart, and open %s", for_one)
    if not Gallery(settings.data).refresh():
        log.info("Cards have the built-in look. For the publisher's art: ponytable art fetch")
    gc.freeze()  # What is loaded by now stays, so later collections need not pause to look at it.
    gc.set_threshold(10_000)  # A click makes thousands of objects, which are mostly gone when it ends.
    await bot.connect()


async def _give_memory_back() -> None:
    while True:
        await asyncio.sleep(_TIDY_SECONDS)
        memory.give_back()


async def _pulse(bot: discord.Client, data: Path) -> None:
    await bot.wait_until_ready()
    log.info("Ready. Servers: %d", len(bot.guilds))
    while True:
        shards = bot.shards.values() if isinstance(bot, discord.AutoShardedClient) else ()
        if not any(shard.is_closed() for shard in shards):
            try:
                folder.pulse(data)
            except OSError as error:
                log.error("Cannot write to %s: %s", data, error.strerror)
        await asyncio.sleep(folder.PULSE_SECONDS)
