"""What the author of a scenario file is told."""

import re
from pathlib import Path

import pytest

from engine.core.errors import Refusal
from engine.shipfic.scenario import run_file
from engine.shipfic.scenario.schema import Findings, Move, Scenario

MANUAL = (Path(__file__).parents[4] / "docs" / "scenarios.md").read_text("utf-8")
LYRA = 'steps = [{ ship = "Detention", pony = "Lyra", from = "0,0", to = "1,0"%s }]\n'


def run_text(tmp_path, text):
    path = tmp_path / "test.toml"
    path.write_text(text, "utf-8")
    return run_file(path)


def run_one(tmp_path, keys):
    (result,) = run_text(tmp_path, f'[[scenario]]\nname = "test"\n{keys}')
    return result


def test_the_manuals_examples_pass(tmp_path):
    results = run_text(tmp_path, "\n".join(re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)))
    assert [result.failures for result in results] == [[], []]


def test_the_manual_names_every_key():
    keys = {
        field.alias or name
        for model in (Scenario, Move, Findings)
        for name, field in model.model_fields.items()
    }
    assert [key for key in keys if not re.search(rf"`[^`\n]*\b{key}\b[^`\n]*`", MANUAL)] == []


def test_a_wrong_expectation_is_named(tmp_path):
    assert run_one(tmp_path, LYRA % "" + "expect = { ships = 2 }").failures == ["ships: expected 2, got 1"]


def test_an_expected_title_can_be_in_any_case(tmp_path):
    assert run_one(tmp_path, 'won = ["Rodeo"]\nexpect = { won = ["rodeo"] }').failures == []


def test_an_unexpected_refusal_says_why(tmp_path):
    assert run_one(tmp_path, LYRA % ', pony_power = ["Tom"]').failures == [
        "refused: expected 0, got 1",
        "step 1: Its choices do not fit what is asked: nothing.",
    ]


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ('goals = ["Fabulous"]', "no card called 'Fabulous'"),
        ('goals = ["Lyra"]', "Lyra is a Pony card"),
        ('hand = ["Lyra"]\ndiscards = ["Lyra"]', "Lyra is placed twice"),
        ('ponies = { "1,0" = "Lyra" }', "not connected"),
        ('ponies = { "0,0" = "Lyra" }', "0,0 holds the Start card"),
        ("target = 0", "target"),
        ('ships = ["0,0 1,0"]', "a Ship lacks an end"),
        ('packs = ["new-new-core"]\nhand = ["Kefentse"]', "ambiguous"),
        ('variants = ["turbo"]', "no variant called 'turbo'"),
        ('steps = [{ pony = "Lyra" }]', "steps > 1: a step needs"),
        ("expect = { scores = 1 }", "expect > scores"),
        ("ponies = ", "not UTF-8 TOML"),
    ],
)
def test_an_unusable_file_is_refused_with_the_cause(tmp_path, keys, why):
    with pytest.raises(Refusal, match=why):
        run_one(tmp_path, keys)
