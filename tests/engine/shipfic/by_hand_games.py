"""Short random games that are full of by-hand cards, each checked at every prompt.

For a long run: python -m tests.engine.shipfic.by_hand_games FIRST_SEED GAMES
"""

import sys
from collections import Counter
from dataclasses import replace
from functools import cache

from engine.core.simulate import play, random_computer
from engine.shipfic.game import SHIPFIC
from engine.shipfic.importing import read_pack
from engine.shipfic.rules.by_hand.asking import TOOLBOX
from engine.shipfic.rules.by_hand.tools import DRAWERS
from engine.shipfic.state.variants import UNTARGETED
from tests.engine.shipfic.random_games import SHORT_FROM, mixture
from tests.engine.shipfic.scenario_files import FOLDER

PON = FOLDER / "parlour-games.pon"
TOOLS = {(name, tool) for name, drawer in DRAWERS.items() for tool in drawer.tools}


@cache
def stored_pack(copies=6):
    header, start, *rows = PON.read_text("utf-8").splitlines()
    pack = read_pack("\n".join([header, start, *rows * copies]).encode(), "Parlour").pack
    return pack.played_by_hand().model_dump_json()


def setup_for(seed):
    """Random packs and variants, with a target."""
    setup = mixture(SHORT_FROM + seed)
    choices = {**setup.choices, "packs": [*setup.choices["packs"], "parlour"], "target": [str(1 + seed % 2)]}
    choices["variants"] = [variant for variant in choices["variants"] if variant not in UNTARGETED]
    if seed % 5 == 0:
        choices["start"] = ["Parlour Host"]
    return replace(setup, seats=max(setup.seats, 2), choices=choices, uploads=[stored_pack()])


def play_game(seed, tally):
    """Counts each tool that is picked, and each kind of event."""

    def seat(match, seed):
        answer = random_computer(match, seed)
        tally[answer] += match.prompt.key == TOOLBOX
        return answer

    setup = setup_for(seed)
    return play(SHIPFIC, setup, [seat] * setup.seats, verifying=True, watch=lambda e: tally.update([e.name]))


def main(first, games):
    tally, finished, answers = Counter(), 0, 0
    for seed in range(first, first + games):
        try:
            match = play_game(seed, tally)
        except Exception as error:
            print(f"seed {seed}: {error!r}", flush=True)
            continue
        finished += match.outcome is not None
        answers += match.revision
    print(f"{finished} of {games} finished, in {answers} answers.")
    print(f"{sum(tally[tool] for tool in TOOLS)} tools picked, and {tally['by-hand.claim']} Goals claimed.")
    print(f"Never picked: {sorted(tool for tool in TOOLS if not tally[tool])}")
    return finished < games


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
