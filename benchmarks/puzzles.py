"""Mines, grades and measures the daily puzzles. docs/puzzles.md has the method."""

import argparse
from collections import Counter
from pathlib import Path
from statistics import mean

from engine.shipfic.puzzles import mining
from engine.shipfic.puzzles.grading import graded
from engine.shipfic.puzzles.puzzle import FILE, shipped_puzzles
from engine.shipfic.puzzles.solvers import easy_solves, luck_solves

_FIRST_SEED = 1000
"""Well clear of those that the miner filters on."""


def mine(found: Path, seeds: range, search: mining.Search) -> None:
    with found.open("a", encoding="utf-8", buffering=1) as lines:
        for seed in seeds:
            for each in mining.mine(seed, search):
                print(each.model_dump_json(), file=lines)


def grade(found: Path) -> None:
    lines = found.read_text("utf-8").splitlines()
    FILE.write_bytes(graded(map(mining.Found.model_validate_json, lines)).packed())


def measure(tries: int) -> None:
    print("day puzzles aim plays easy random")
    for day, puzzles in enumerate(shipped_puzzles(), 1):
        seeded = list(enumerate(puzzles, _FIRST_SEED * day))
        easy = sum(easy_solves(puzzle, seed) for seed, puzzle in seeded)
        luck = mean(
            luck_solves(puzzle, seed * tries + each) for seed, puzzle in seeded for each in range(tries)
        )
        aim, plays = mean(each.aim or 0 for each in puzzles), mean(len(each.plays()) for each in puzzles)
        print(day, len(puzzles), f"{aim:.1f} {plays:.1f} {easy} {luck:.1%}", flush=True)
    print(dict(Counter(idea for day in shipped_puzzles() for each in day for idea in set(each.ideas))))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    command = commands.add_parser("mine", help="add to a file the puzzles of the games with these seeds")
    command.add_argument("found", type=Path)
    command.add_argument("first", type=int)
    command.add_argument("stop", type=int)
    command.add_argument(
        "--without", nargs="+", default=[], metavar="ID", help="Goals that come up too often"
    )
    command.add_argument("--ponies", type=int, default=mining.Search().most_ponies, help="the most on a grid")
    command.add_argument("--gentle", action="store_true", help="for Mondays and Tuesdays")
    command.set_defaults(
        run=lambda given: mine(
            given.found,
            range(given.first, given.stop),
            mining.Search(given.without, given.gentle, given.ponies),
        )
    )
    command = commands.add_parser("grade", help="write the shipped file from one that was mined")
    command.add_argument("found", type=Path)
    command.set_defaults(run=lambda given: grade(given.found))
    command = commands.add_parser("measure", help="how often easy and random play solve the shipped puzzles")
    command.add_argument("--tries", type=int, default=10, help="random tries at each puzzle")
    command.set_defaults(run=lambda given: measure(given.tries))
    given = parser.parse_args()
    given.run(given)


if __name__ == "__main__":
    main()
