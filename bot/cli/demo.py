"""The real bot on a simulated Discord, shown in a browser."""

import asyncio
import tempfile
import threading
import time
import webbrowser
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

import simcord
import typer

from bot.app import create_bot
from bot.cli.serve import stop_signal
from engine.core.errors import Refusal

PLAYERS = ("Ann", "Bob", "Cat", "Dev", "Eve", "Fay", "Gus", "Hal")
_PATIENCE_SECONDS = 300
"""The page waits for all that a click sets off, computers' turns included."""
_HOW = """\
The demo is at {url}

You are {host}, and a lobby is open.
  Against computers: press Add computer, then Start.
  In every seat yourself: pick another name under "Viewing as" and press Join. Start as {host}.
Type / in the message box for the commands, such as /tutorial. Nothing is kept. Ctrl-C stops."""


async def play(data: Path, *, port: int, browser: bool) -> None:
    stop = stop_signal()
    with _scratch_beside(data) as scratch:
        async with _discord(scratch) as env:
            users = [env.create_user(name) for name in PLAYERS]
            guild = env.create_guild("Ponyville", owner=users[0])
            channel = guild.create_text_channel("card-table")
            members = [guild.add_member(user) for user in users]
            await members[0].slash(channel, "play")
            preview = env.preview(channel, viewers=members, layout="channel", port=port or None)
            try:
                async with preview:
                    typer.echo(_HOW.format(url=preview.url, host=PLAYERS[0]))
                    if browser:
                        # A browser in the terminal would not return, so nothing waits for this.
                        threading.Thread(target=webbrowser.open, args=[preview.url], daemon=True).start()
                    closed = asyncio.create_task(preview.wait_closed())
                    await asyncio.wait([closed, stop], return_when=asyncio.FIRST_COMPLETED)
            except simcord.SetupError as error:
                if not isinstance(error.__cause__, OSError):
                    raise
                raise Refusal(f"Port {port} cannot be used. Choose another with --port.") from error


@asynccontextmanager
async def _discord(data: Path) -> AsyncIterator[simcord.Env]:
    bot = create_bot(data)
    env = simcord.Env(bot, settle_timeout=_PATIENCE_SECONDS)
    env.backend.bot_user.name = "Ponytable"
    _set_clock(env)
    await env.start()
    ticking = asyncio.create_task(_keep_time(env))
    try:
        yield env
    finally:
        ticking.cancel()
        await bot.stop_tables()
        await env.shutdown()


def _set_clock(env: simcord.Env) -> None:
    env.backend.advance_clock(max(time.time() - env.now().timestamp(), 0))


async def _keep_time(env: simcord.Env) -> None:
    """The simulated clock stands still by itself, so a limit such as that on hints would never lift."""
    while True:
        await asyncio.sleep(1)
        _set_clock(env)


@contextmanager
def _scratch_beside(data: Path) -> Iterator[Path]:
    """An empty data folder, so that no real game is touched, with the real one's art and packs."""
    with tempfile.TemporaryDirectory(prefix="ponytable-demo-") as scratch:
        for shared in filter(Path.is_dir, (data / "art", data / "packs")):
            with suppress(OSError):  # Windows may not allow links.
                Path(scratch, shared.name).symlink_to(shared.resolve(), target_is_directory=True)
        yield Path(scratch)
