"""How often one Shipfic computer beats another, and how long it thinks.

python -m benchmarks.shipfic_strength hard easy [GAMES] [FIRST_SEED]

It plays 200 two-player Core games with the seats alternated, from seed 1000. The players were tuned on lower
seeds only.
"""

import sys
from collections import Counter
from statistics import median
from time import process_time
from typing import Any

from engine.core.game import Setup
from engine.core.match import Match
from engine.core.prompt import Answer
from engine.core.simulate import computers, play
from engine.shipfic.game import SHIPFIC

FIRST_SEED = 1000
"""The players were tuned on lower seeds only."""


def measure(level: str, rival: str, games: int = 200, first_seed: int = FIRST_SEED) -> str:
    """Two-player Core games, with the seats alternated."""
    players, wins = computers(SHIPFIC), 0
    thinking: Counter[tuple[int, int]] = Counter()

    def timed(match: Match[Any, Any], seed: int) -> Answer:
        began = process_time()
        answer = players[level](match, seed)
        thinking[game, match.turn] += round(1000 * (process_time() - began))
        return answer

    for game in range(first_seed, first_seed + games):
        seat = game % 2
        outcome = play(
            SHIPFIC, Setup(2, game), [players[rival], timed] if seat else [timed, players[rival]]
        ).outcome
        wins += outcome is not None and outcome.winners == (seat,)
    return f"{level} beat {rival} in {wins} of {games}, at a median of {median(thinking.values())} ms a turn."


if __name__ == "__main__":
    print(measure(sys.argv[1], sys.argv[2], *map(int, sys.argv[3:])))
