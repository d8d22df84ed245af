"""How often each ready-made duel deck wins against all the others, between `hard` players.

python -m benchmarks.duel_balance GAMES

Every pair of decks plays GAMES games. Chance picks who goes first.
"""

import sys
from collections import Counter
from itertools import combinations

from engine.core.game import Setup
from engine.core.simulate import simulate
from engine.duel.cards.decks import starters
from engine.duel.game import DUEL

FIRST_SEED = 1_000_000
"""Tune decks on lower seeds."""


def measure(games: int) -> dict[str, float]:
    wins: Counter[str] = Counter()
    for number, decks in enumerate(combinations(starters(), 2)):
        report = simulate(DUEL, Setup(2, FIRST_SEED + number * games, {"decks": decks}), ["hard"] * 2, games)
        if report.finished < games:
            raise RuntimeError(f"Some games did not finish: {report}")
        wins.update(dict(zip(decks, report.wins, strict=True)))
    return {deck: wins[deck] / games / (len(starters()) - 1) for deck in starters()}


if __name__ == "__main__":
    for name, share in measure(int(sys.argv[1])).items():
        print(f"{name} {share:.0%}")
