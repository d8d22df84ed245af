"""How soon a server hears a line again.

`jokes` has a server play five Core games in a row, between three `easy` computers to the usual target, and
tells each as its fanfic does: every line of its scenes, and the plot's too. `lines_seen_in_fifth_game` is
the share of the fifth game's lines that an earlier game told (at most a quarter), over three such servers.
"""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.games.kit.fanfic import Writer
from bot.games.kit.repertoire import Repertoire
from bot.games.shipfic.kit import ShipficKit
from tests.bot.stories.games import manuscript, played

GAMES, SERVERS, MOST_TURNS = 5, 3, 400


def _evenings(kit: ShipficKit, first_seed: int) -> Iterator[list[bool]]:
    """For each game, whether each of its lines had been heard."""
    heard: dict[str, int] = {}
    clock = count(1)
    for seed in range(first_seed, first_seed + GAMES):
        match, events = played(seed, turns=MOST_TURNS, packs=["core"])
        lines = Repertoire(seed, heard=heard)
        Writer(kit, match.view(None), manuscript(match, events, lines))
        yield [line in heard for line in lines.new.values()]
        heard |= zip(lines.new.values(), clock, strict=False)


def jokes(*, quick: bool) -> dict[str, float]:
    with TemporaryDirectory() as folder:
        kit = ShipficKit(Path(folder))
        fifths = [list(_evenings(kit, server * GAMES))[-1] for server in range(1 if quick else SERVERS)]
    return {
        "lines_in_fifth_game": sum(map(len, fifths)) / len(fifths),
        "lines_seen_in_fifth_game": sum(map(sum, fifths)) / sum(map(len, fifths)),
        "lines_seen_in_fifth_game_worst": max(sum(game) / len(game) for game in fifths),
    }
