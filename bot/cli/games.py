"""Choosing a game on the command line."""

from typing import Annotated

import typer

from bot.games.kit import Kit
from bot.games.registry import GAMES, load_kit
from bot.settings import load_settings

FIRST_GAME = next(iter(GAMES))
GameName = Annotated[str, typer.Option("--game", metavar="GAME", help=f"One of: {', '.join(GAMES)}.")]


def kit_for(game: str) -> Kit:
    return load_kit(game.strip().lower(), load_settings().data)


def split(text: str) -> list[str]:
    """The items of a list with commas, as people type it."""
    return [item.strip() for item in text.split(",") if item.strip()]
