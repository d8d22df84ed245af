"""How often a team of computers wins the adventure, at each team size.

python -m benchmarks.adventure_balance LEVEL GAMES [KEY:VALUE]...
"""

import sys

from engine.adventure.cards.card import SEATS
from engine.adventure.game import ADVENTURE
from engine.core.game import Setup
from engine.core.simulate import simulate

FIRST_SEED = 10_000
"""The cards and the players were tuned on lower seeds only."""


def measure(level: str, games: int, *variants: str) -> str:
    """A row of the table in docs/adventure.md."""
    choices = {key: [value] for key, _, value in (variant.partition(":") for variant in variants)}
    cells = [level, " ".join(variants) or "standard", str(games)]
    for seats in SEATS:
        report = simulate(ADVENTURE, Setup(seats, FIRST_SEED, choices), [level] * seats, games)
        if report.finished < games:
            raise RuntimeError(f"Some games did not finish: {report}")
        cells.append(f"{report.wins[0] / games:.0%}")
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    print(measure(sys.argv[1], int(sys.argv[2]), *sys.argv[3:]))
