"""The commands that a host uses: `run`, `demo`, `health`, `backup` and `restore`."""

import asyncio
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import folder
from bot.cli.logs import start_logging
from bot.settings import load_settings
from engine.core.errors import Refusal

NO_TOKEN = "DISCORD_TOKEN is not set, in the environment or in .env."


def run(
    or_demo: Annotated[bool, typer.Option("--or-demo", help="Without a token, start the demo.")] = False,
) -> None:
    """Connect to Discord, and host games until stopped."""
    settings = load_settings()
    written = settings.token.get_secret_value() if settings.token else ""
    token = written.strip().strip("\"'").removeprefix("Bot ")  # Docker's --env-file keeps quotes.
    if not token and or_demo:
        typer.echo(f"{NO_TOKEN} Starting the demo instead.")
        demo()
        return
    if not token:
        raise Refusal(f"{NO_TOKEN} To play without one, try: ponytable demo")
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise Refusal("DISCORD_TOKEN holds characters that no token has. Copy it again.")

    from bot.cli.serve import serve

    start_logging(settings.log, secret=token)
    with folder.claimed(settings.data):
        raise typer.Exit(asyncio.run(serve(settings, token)))


def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Play the same bot in a local browser, with no token."""
    if not find_spec("simcord"):
        raise Refusal("The demo needs the demo extra. In the project's folder: pip install '.[demo]'")

    from bot.cli.demo import play

    settings = load_settings()
    start_logging("debug" if settings.log == "debug" else "error")
    asyncio.run(play(settings.data, port=port, browser=browser))


def health() -> None:
    """Exit 0 if the bot on this data folder is connected and answering, and 1 if not."""
    trouble = folder.trouble(load_settings().data)
    typer.echo(trouble or "Healthy.")
    raise typer.Exit(1 if trouble else 0)


def backup(file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to write it.")]) -> None:
    """Copy every game, setting and added pack into one file. Safe while the bot runs."""
    from bot.store.backup import back_up

    back_up(load_settings().data, file)
    typer.echo(f"Backed up to {file} ({file.stat().st_size:,} bytes).")


def restore(file: Annotated[Path, typer.Argument(metavar="FILE", help="What `backup` wrote.")]) -> None:
    """Go back to a backup. The bot must be stopped. What it replaces is kept."""
    from bot.store import backup as backups

    data = load_settings().data
    with folder.claimed(data):
        kept = backups.restore(data, file)
    typer.echo(f"Restored {file}." + (f" What it replaced is in {kept}." if kept else ""))
