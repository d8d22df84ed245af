"""Paying a cost of any colour."""

import random
from itertools import combinations_with_replacement, product
from types import SimpleNamespace

from engine.adventure.cards.currencies import CUBES, ENERGON, ENERGONS, tally, total
from engine.adventure.rules.payment import shares
from engine.adventure.rules.payment.shares import Payers, payment, payments

PAYERS = Payers(0, [1])


def team(*supplies):
    return SimpleNamespace(players=[SimpleNamespace(supply=supply) for supply in supplies])


def test_cubes_and_energon_of_any_colour_are_paid_in_every_way_that_brute_force_finds():
    payable = 0
    for seed in range(200):
        chance = random.Random(seed)
        board = team(*({each: chance.randint(0, 1) for each in (*CUBES, *ENERGONS)} for _ in range(2)))
        cubes, energon, fixed = chance.randint(1, 3), chance.randint(1, 3), {chance.choice(CUBES): 1}
        mixes = product(
            combinations_with_replacement(CUBES, cubes),
            combinations_with_replacement(ENERGON.values(), energon),
        )
        tried = (payment(board, PAYERS, total((fixed, tally(some + more)))) for some, more in mixes)
        ways = [way for way in tried if way]
        least = min((way.spent.get("energon", 0) for way in ways), default=0)
        found = payments(board, PAYERS, [{**fixed, "cube": cubes, "energon": energon}])
        assert {way.key for way in found} == {w.key for w in ways if w.spent.get("energon", 0) == least}
        payable += bool(found)
    assert 30 < payable < 170


def test_the_largest_cost_is_not_tried_in_every_pair_of_mixes(monkeypatch):
    tries = []
    monkeypatch.setattr(shares, "payment", lambda *asked: tries.append(asked) or payment(*asked))
    board = team(dict.fromkeys((*CUBES, *ENERGONS), 3), {})
    assert payments(board, PAYERS, [{"cube": 20, "energon": 20}]) == []
    assert len(tries) < 1000
