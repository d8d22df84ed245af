"""The real bot on a simulated Discord, shown in a browser."""

import tempfile
import threading
import webbrowser
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

import simcord
import typer

from bot.cli.demo.live import live_discord
from bot.cli.demo.page import DemoPage
from bot.cli.serve import stop_signal
from engine.core.errors import Refusal

PLAYERS = ("Ann", "Bob", "Cat", "Dev", "Eve", "Fay", "Gus", "Hal")
_HOW = """\
The demo is at {url}

You are {host}, and a lobby is open.
  Against computers: press Add computer, then Start.
  In every seat yourself: pick another name under "Viewing as" and press Join. Start as {host}.
Type / in the message box for the commands, such as /tutorial. Nothing is kept. Ctrl-C stops."""


async def play(data: Path, *, port: int, browser: bool) -> None:
    stop = stop_signal()
    async with open_demo(data, port) as page:
        typer.echo(_HOW.format(url=page.url, host=PLAYERS[0]))
        if browser:
            # A browser in the terminal would not return, so nothing waits for this.
            threading.Thread(target=webbrowser.open, args=[page.url], daemon=True).start()
        await stop


@asynccontextmanager
async def open_demo(data: Path, port: int = 0) -> AsyncIterator[DemoPage]:
    with _scratch_beside(data) as scratch:
        async with live_discord(scratch) as env:
            users = [env.create_user(name) for name in PLAYERS]
            guild = env.create_guild("Ponyville", owner=users[0])
            channel = guild.create_text_channel("card-table")
            members = [guild.add_member(user) for user in users]
            await members[0].slash(channel, "play")
            try:
                async with (page := DemoPage(env, channel, members, port)):
                    yield page
            except simcord.SetupError as error:
                if not isinstance(error.__cause__, OSError):
                    raise
                raise Refusal(f"Port {port} cannot be used. Choose another with --port.") from error


@contextmanager
def _scratch_beside(data: Path) -> Iterator[Path]:
    """An empty data folder, so that no real game is touched, with the real one's art and packs."""
    with tempfile.TemporaryDirectory(prefix="ponytable-demo-") as scratch:
        for shared in filter(Path.is_dir, (data / "art", data / "packs")):
            with suppress(OSError):  # Windows may not allow links.
                Path(scratch, shared.name).symlink_to(shared.resolve(), target_is_directory=True)
        yield Path(scratch)
