"""The engine alone: copying a state, and how the cost of a prompt grows with the grid.

`clone` copies a 30-Pony state. Neither side copies the card definitions.

`grid` lists every step of one play for each card in hand, and checks the Goals, with every official pack.
With standing rules, one Pony in ten has one. Hubs, chaperones, partner limits and triggers are left out,
since the grids are laid at random.
"""

from copy import deepcopy
from functools import partial

from benchmarks.positions import Table, grid_of
from benchmarks.timing import interleaved
from engine.core.events import Log
from engine.shipfic.rules.action import Action
from engine.shipfic.rules.effects import perform
from engine.shipfic.rules.menu import Menu
from engine.shipfic.state.goals.worth import measure


def cloning(*, quick: bool) -> dict[str, float]:
    state = grid_of(30, seed=1).state
    # The baseline shares the card definitions too: copying them would flatter the ratio.
    works = {"clone": state.copy, "deepcopy": lambda: deepcopy(state, {id(state.cards): state.cards})}
    assert works["clone"]() == works["deepcopy"]() == state
    taken = interleaved(works, rounds=5 if quick else 40, repeats=50)
    return {
        "clone_over_deepcopy": taken["clone"] / taken["deepcopy"],
        "clone_ms": taken["clone"],
        "deepcopy_ms": taken["deepcopy"],
    }


def growth(*, quick: bool) -> dict[str, float]:
    seeds = range(5 if quick else 40)
    works = {
        f"{size}{kind}": partial(_ask_all, [grid_of(size, s, "all", standing=bool(kind)) for s in seeds])
        for kind in ("", "_standing")
        for size in (12, 120)
    }
    taken = interleaved(works, rounds=5 if quick else 20)
    figures = {}
    for kind in ("", "_standing"):
        small, large = taken[f"12{kind}"] / len(seeds), taken[f"120{kind}"] / len(seeds)
        figures |= {
            f"grid_10x_cost{kind}": large / small,
            f"grid_12_ms{kind}": small,
            f"grid_120_ms{kind}": large,
        }
    return figures


def _ask_all(tables: list[Table]) -> None:
    """From nothing: read the grid, list every step of one play with each card in hand, check the Goals."""
    for table in tables:
        act = Action(table.state, Log(), perform)
        for option in Menu(act).step().options:
            while step := option.next_step():
                option = step.options[0]
        for slot in table.state.goals:
            if slot.card:
                measure(act.board, slot)
