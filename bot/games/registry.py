"""The games. Adding one takes a line here."""

from pathlib import Path
from pkgutil import resolve_name

from bot.games.kit import Kit
from engine.core.errors import Refusal

# By name, so that a command or a worker process imports only the game that it needs.
GAMES: dict[str, str] = {
    "shipfic": "bot.games.shipfic.kit:ShipficKit",
    "duel": "bot.games.duel.kit:DuelKit",
    "adventure": "bot.games.adventure.kit:AdventureKit",
}
"""The first is what a bare `/play` opens."""


def load_kit(game: str, data_dir: Path) -> Kit:
    if game not in GAMES:
        raise Refusal(f"There is no game called {game!r}. Choose from {', '.join(GAMES)}.")
    kit: Kit = resolve_name(GAMES[game])(data_dir)
    return kit


def load_kits(data_dir: Path) -> dict[str, Kit]:
    return {game: load_kit(game, data_dir) for game in GAMES}
