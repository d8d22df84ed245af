"""`cards`, `simulate` and `scenario`."""

import json
from collections import Counter

import pytest

from bot.games.registry import GAMES
from engine.core import simulate as simulation
from engine.shipfic.game import SHIPFIC

SCENARIOS = """
[[scenario]]
name = "an empty table"
expect = {ships = 0}

[[scenario]]
name = "a wrong guess"
expect = {ships = %d}
"""


@pytest.mark.parametrize("game", GAMES)
def test_cards_are_listed_for_people_and_for_programs(ponytable, game):
    cards = json.loads(ponytable("cards", "--game", game, "--json").stdout)
    listing = ponytable("cards", "--game", game).stdout
    assert cards
    for card in cards:
        assert {"id", "pack", "title", "type", "playable", "text"} <= card.keys()
        assert card["title"] in listing


def test_shipfic_is_the_default_with_an_entry_for_each_physical_card(ponytable):
    cards = json.loads(ponytable("cards", "--json").stdout)
    assert Counter(card["pack"] for card in cards)["core"] == 162
    assert sum(card["playable"] for card in cards) == 516
    assert {"genders", "races", "keywords", "points"} <= cards[0].keys()


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_simulated_and_a_seed_repeats(ponytable, game):
    arguments = ("simulate", "--game", game, "--games", 1, "--seed", 5, "--json")
    first, second = (json.loads(ponytable(*arguments).stdout) for _ in range(2))
    assert first.keys() == {"games", "finished", "capped", "errors", "wins", "answers", "seconds"}
    assert (first["games"], first["finished"], first["errors"], len(first["wins"])) == (1, 1, 0, 2)
    assert first | {"seconds": 0} == second | {"seconds": 0}


def test_flags_become_the_games_choices(ponytable, monkeypatch):
    setups, deal = [], SHIPFIC.deal
    monkeypatch.setattr(SHIPFIC, "deal", lambda setup: setups.append(setup) or deal(setup))
    result = ponytable(
        *("simulate", "--games", 1, "--seats", "random, random,random", "--packs", "core, extra-credit"),
        *("--start", "Fanfic Author Twilight", "--variant", "once-per-turn", "--variant", "target:1"),
        *("--variant", "adjacent-ships", "--verify"),
    )
    assert result.exit_code == 0
    assert "1 of 1 finished" in result.stdout
    assert setups[-1].seats == 3
    assert setups[-1].choices == {
        "packs": ["core", "extra-credit"],
        "start": ["Fanfic Author Twilight"],
        "variants": ["once-per-turn", "adjacent-ships"],
        "target": ["1"],
    }


def test_a_game_that_fails_is_named_by_its_seed(ponytable, monkeypatch):
    monkeypatch.setattr(simulation, "random_computer", lambda match, seed: ("no such move",))
    result = ponytable("simulate", "--games", 2, "--seed", 7, "--json")
    assert result.exit_code == 1
    assert json.loads(result.stdout)["errors"] == 2
    assert "--seed 8 --games 1 fails" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["cards", "--game", "chess"], "no game called 'chess'"),
        (["simulate", "--packs", "nope"], "no pack called 'nope'"),
        (["simulate", "--variant", "nope"], "no variant called 'nope'"),
        (["simulate", "--variant", "target:"], "key:value"),
        (["simulate", "--variant", "colour:red"], "'colour'"),
        (["simulate", "--start", "Nobody"], "Nobody"),
        (["simulate", "--seats", "random,clever"], "'clever'"),
        (["simulate", "--seats", ""], "has 0"),
        (["scenario", "absent.toml"], "absent.toml"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(ponytable, arguments, cause):
    result = ponytable(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    [line] = result.stderr.splitlines()
    assert cause in line


@pytest.mark.parametrize(("ships", "code", "summary"), [(0, 0, "2 of 2"), (3, 1, "1 of 2")])
def test_scenarios_get_a_line_each_and_a_failure_exits_1(ponytable, tmp_path, ships, code, summary):
    (tmp_path / "s.toml").write_text(SCENARIOS % ships)
    plain, as_json = ponytable("scenario", "s.toml"), ponytable("scenario", "s.toml", "--json")
    assert plain.exit_code == as_json.exit_code == code
    assert summary in plain.stdout
    assert ("FAIL a wrong guess" in plain.stdout) == ("expected 3, got 0" in as_json.stderr) == bool(code)
    assert [each["name"] for each in json.loads(as_json.stdout)] == ["an empty table", "a wrong guess"]
