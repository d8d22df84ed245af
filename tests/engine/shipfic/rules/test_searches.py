"""Goals that take a search: the answer is that of brute force, and the work stays small."""

import random
import sys
from itertools import combinations, product

import pytest

from engine.shipfic.cards import conditions as c
from engine.shipfic.cards.look import Look, individuals
from engine.shipfic.cards.who import Who
from engine.shipfic.state.cells import reach, sides
from engine.shipfic.state.goals.progress import progress
from engine.shipfic.state.goals.unrepeated import unrepeated


class Grid:
    """All that these Goals read of a Board. A hub is shipped with everypony."""

    def __init__(self, looks, width, hubs=(), shipped=lambda: True):
        self.looks = {(at % width, at // width): look for at, look in enumerate(looks)}
        cells = list(self.looks)
        self.partners = {cell: [] for cell in cells}
        for (i, one), (j, other) in combinations(enumerate(cells), 2):
            if i in hubs or j in hubs or (other in sides(one) and shipped()):
                self.partners[one].append(other)
                self.partners[other].append(one)

    def counts(self, who):
        return {cell: count for cell, look in self.looks.items() if (count := who.count(look))}


def pony(names, ponies=1, *, pair=False, keywords=("Guest",)):
    return Look(("A card",), tuple(names), tuple(keywords), (), (), ponies=ponies, pair=pair)


def couple(names):
    return pony(names, len(names), pair=True)


def different(count):
    return c.Chain(who=Who(keywords=("Guest",)), count=count, distinct=True)


def random_grid(chance):
    names = "ABCDEFGHIJKL"[: chance.randint(3, 12)]
    kinds = (
        *[lambda: pony(chance.sample(names, 1))] * 4,
        lambda: pony(chance.sample(names, chance.randint(1, 3))),
        lambda: couple(chance.sample(names, chance.randint(2, 3))),
        lambda: pony(chance.sample(names, 1), 2, pair=chance.random() < 0.5),
        lambda: pony(chance.sample(names, 1), keywords=()),
    )
    looks = [chance.choice(kinds)() for _ in range(chance.randint(2, 11))]
    hubs = chance.sample(range(len(looks)), chance.choice((0, 0, 1, 2)))
    return Grid(looks, chance.randint(2, 4), hubs, lambda: chance.random() < 0.8)


def longest_by_brute_force(grid):
    sizes = {cell: n if grid.looks[cell].pair else 1 for cell, n in grid.counts(different(2).who).items()}
    longest = 0
    for cells in (some for size in range(2, len(sizes) + 1) for some in combinations(sizes, size)):
        names = [name for cell in cells for name in grid.looks[cell].names]
        if len(names) == len(set(names)) and len(reach(grid.partners, cells[:1], set(cells))) == len(cells):
            longest = max(longest, sum(sizes[cell] for cell in cells))
    return longest


def test_a_chain_of_different_ponies_is_found_just_when_brute_force_finds_one():
    lengths = set()
    for seed in range(1500):
        grid = random_grid(random.Random(seed))
        lengths.add(longest := longest_by_brute_force(grid))
        for count in range(2, 10):
            assert progress(different(count), grid).met == (count <= longest), (seed, count)
    assert lengths >= {0, *range(2, 10)}


def test_a_pair_counts_as_two_though_a_later_card_has_both_its_names():
    assert unrepeated(different(3), Grid([couple("AB"), pony("C"), pony("AB")], 3))


def calls_made(work):
    """A measure of work that is the same on every machine."""
    calls = 0

    def count(_frame, event, _argument):
        nonlocal calls
        calls += event == "call"
        assert calls < 1_000_000

    sys.setprofile(count)
    try:
        return work(), calls
    finally:
        sys.setprofile(None)


CROWDS = {
    "seven names and a pair": [*(pony("ABCDEFG"[n % 7]) for n in range(47)), couple("AB")],
    "seven names and a disguise": [*(pony("ABCDEFG"[n % 7]) for n in range(47)), pony("AB")],
    "a name of its own besides": [pony(["ABCDEFG"[n % 7], str(n)]) for n in range(120)],
    "rings of five names": [pony([f"{n % 3} {n % 5}", f"{n % 3} {(n + 1) % 5}"]) for n in range(120)],
    "every two of fifteen names": [pony(names) for names in combinations("ABCDEFGHIJKLMNO", 2)],
}


@pytest.mark.parametrize("hubs", [(), (0,), (0, 9, 20)])
@pytest.mark.parametrize("crowd", CROWDS)
def test_a_crowd_that_falls_just_short_is_not_tried_in_every_order(crowd, hubs):
    grid = Grid(CROWDS[crowd], 10, hubs)
    found, calls = calls_made(lambda: unrepeated(different(8), grid))
    assert not found
    assert calls < 100_000


def test_partners_fill_as_many_places_as_brute_force_can():
    for seed in range(300):
        chance = random.Random(seed)
        groups = [c.Partners(who=Who(keywords=(word,)), count=chance.randint(1, 2)) for word in "xyz"]
        looks = [
            pony("A", chance.choice((1, 1, 2)), keywords=chance.sample("xyz", chance.randint(0, 2)))
            for _ in range(4)
        ]
        places = [
            [None, *(group for group in groups if group.who.fits(each))]
            for look in looks
            for each in individuals(look)
        ]
        most = max(sum(min(g.count, way.count(g)) for g in groups) for way in product(*places))
        shipped = c.Shipped(pony=Who(names=("Hub",)), partners=tuple(groups))
        assert progress(shipped, Grid([pony(["Hub"]), *looks], 5, [0])).have == most, seed
