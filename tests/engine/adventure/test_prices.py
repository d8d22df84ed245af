"""A choice that pays for something gives its whole price."""

import re
from collections import Counter

import pytest

from engine.adventure.cards.currencies import words
from engine.adventure.computer.players import hard
from engine.adventure.game import ADVENTURE
from engine.core.chance import Chance
from engine.core.game import Setup
from engine.core.match import Match
from tests.engine.adventure.table import Table, pack_of


def shown(table, start):
    options = table.match.prompt.step.options
    return [(str(each.label), str(each.detail)) for each in options if str(each.label).startswith(start)]


def team_supply(board):
    return sum((Counter(player.supply) for player in board.players), Counter())


def test_a_way_to_meet_chaos_names_what_it_adds_to_the_hurdles_cubes():
    table = Table({"supply": {"pink_cube": 6, "token": 1}}, {}, chaos=["Reflector Sees All"])
    assert shown(table, "Attempt")[0][1].startswith("Needs 5 Pink cubes, and the price of 1 Chaos card.")
    assert shown(table.do("Attempt"), "Pay") == [
        ("Pay 1 Pink cube", ""),
        ("Pay 1 Resource token", "Uses 1 Resource token."),
    ]
    assert table.do("Pay 1 Pink cube").me.supply == {"token": 1}


def test_a_tokens_change_is_named():
    table = Table({"supply": {"pink_cube": 3, "info": 1, "token": 1}}).do("Attempt")
    assert "You get 1 Info back." in shown(table, "Pay 1 Info and 1 Resource token")[0][1]
    assert table.do("Pay").me.supply == {"info": 1}


def test_a_teammate_agrees_to_their_whole_share():
    table = Table({"supply": {"info": 2}}, {"supply": {"pink_cube": 5}}).do("Attempt", "Pay")
    assert "asks for your 5 Pink cubes" in str(table.match.prompt.step.text)


def test_a_refusal_never_spends_more_of_the_players_own_than_they_chose():
    mover = {"at": "Canterlot", "supply": {"token": 1}}
    table = Table({"hand": ["Skywarp"], "supply": {"info": 1}}, mover, situations=["Decepticon Attack!"])
    table.do("Play Skywarp", "Rarity", "Manehattan", "Pay 2 Info", "Refuse")
    assert (table.players[1].supply, table.offers("Pay")) == ({"token": 1}, ["Pay 1 Resource token"])


def test_after_a_refusal_even_the_only_way_left_may_be_declined():
    table = Table({"supply": {"help": 2, "token": 1}}, {"supply": {"help": 1}}, situations=["Supply Raid"])
    assert table.do("Resolve", "Refuse").labels == ["Pay 2 Help and 1 Resource token", "Pay nothing"]
    assert (table.do("Pay nothing").me.supply, len(table.board.situations)) == ({"help": 2, "token": 1}, 1)


def test_a_task_from_afar_costs_a_mini_cassette():
    table = Table({"pony": "Fluttershy", "cassettes": ["Manehattan"], "supply": {"info": 2}})
    assert shown(table, "Task") == [
        ("Task 1, Manehattan · 2 Info", "Uses 1 Mini-Cassette. Gain 1 Green cube.")
    ]


def test_batteries_name_the_energon_that_they_take():
    spike = {"pony": "Spike", "batteries": ("green",), "supply": {"pink_energon": 2, "energon": 3}}
    assert Table(spike).offers("Store") == ["Store 2 Energon"]
    assert Table(spike).do("Store").me.supply == {"pink_energon": 1, "energon": 2}
    assert shown(Table(spike), "Flip")[0][1].startswith("Uses 1 Black Energon. Then")
    unleash = shown(Table(spike | {"flipped": True}), "Unleash")
    assert unleash[0][1].startswith("Uses 1 Pink Energon and 1 Black Energon. Share")


def test_an_operators_long_task_keeps_its_price_and_counts_every_token():
    task = """{ cost = { help = 2, token = 1 }, gives = { green_cube = 1, pink_cube = 1 }, effects = [
        { do = "take", most = 3 }, { do = "travel" }] }"""
    pack = pack_of(f'[[location]]\ntitle = "Manehattan"\nmove = 1\ntasks = [{task}, {task}, {task}]')
    table = Table({"at": "Manehattan", "supply": {"token": 2}}, pack=pack)
    label, detail = shown(table, "Task")[0]
    assert label == "Task 1 · 2 Help and 1 Resource token, by token"
    assert detail.startswith("Uses 1 Resource token.")


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_in_whole_games_chaos_takes_what_its_label_says(seats):
    paid = 0
    for seed in range(2):
        match, chance = Match.start(ADVENTURE, Setup(seats, seed)), Chance(seed)
        for seat in range(seats if seats > 1 else 0):
            match.set_order(seat, "share", "always")
        while prompt := match.prompt:
            assert all(len(str(option.label)) <= 96 for option in prompt.step.options)
            answer = hard(match, chance.bits())
            option, before = prompt.step.find(answer[0]), team_supply(match.state.board)
            board = match.state.board
            before -= Counter(board.challenge.demand(board.size) if prompt.key == "chaos" else {})
            match.answer(prompt.seat, answer)
            if prompt.key == "chaos" and answer != ("no",):
                back = Counter(
                    name.lower() for name in re.findall(r"1 (\w+)(?=[^.]* back)", str(option.detail))
                )
                assert str(option.label) == f"Pay {words(before + back - team_supply(match.state.board))}"
                paid += 1
    assert paid >= 4
