"""A card that counts as two Ponies is one Pony card, wherever a fan's text counts."""

from pathlib import Path

import pytest

from engine.shipfic.scenario import run_file
from tests.engine.shipfic.importing.invented import card, row

CASES = Path(__file__).with_name("cases")
DOUBLE = row(text="{double pony}", title="Pip and Poppy", symbols="Female!Pegasus", keywords="Sailor")
SINGLE = row(title="Dulse", symbols="Female!Pegasus", keywords="Sailor")
SCENARIO = """
[[scenario]]
name = "a double joins a single"
packs = ["fan.pon"]
goals = ["Tester"]
ponies = { "1,0" = "Dulse" }
ships = ["0,0 1,0"]
steps = [{ ship = "Detention", pony = "Pip and Poppy", from = "1,0", to = "2,0" }]
expect = { won = WON }
"""


def test_on_the_grid_when_played_and_in_a_chain():
    assert [result.failures for result in run_file(CASES / "13-pony-cards.toml")] == [[]] * 5


@pytest.mark.parametrize(
    "text",
    [
        "Dulse is shipped with 3 PONIES",
        "Dulse is shipped with 2 {pegasus} PONIES",
        "Dulse is shipped with 2 {pegasus} PONIES and 1 {female} PONY",
        "3 PONIES with the Sailor keyword are on the grid",
        "4 PONIES are on the grid (except Rarity)",
        "3 {pegasus} PONIES are on the grid. Spike counts as a Pegasus",
        "3 PONIES of the same race are shipped in a chain",
        "3 PONIES of the same race are on the grid",
        "You play 2 PONIES from your hand in one turn",
    ],
)
@pytest.mark.parametrize(
    ("nouns", "won"), [(("Ponies", "Pony"), ["Tester"]), (("Pony cards", "Pony card"), [])]
)
def test_each_count_tells_cards_from_ponies(tmp_path, text, nouns, won):
    goal = row("Goal", text.replace("PONIES", nouns[0]).replace("PONY", nouns[1]))
    (tmp_path / "fan.pon").write_text("\n".join([DOUBLE, SINGLE, goal]))
    (tmp_path / "fan.toml").write_text(SCENARIO.replace("WON", str(won)))
    assert [result.failures for result in run_file(tmp_path / "fan.toml")] == [[]]


@pytest.mark.parametrize(
    ("kind", "text", "shown"),
    [
        ("Goal", "4 Pony cards are on the grid", "4 Pony cards on"),
        ("Goal", "3 Villain cards are shipped in a chain", "3 Villain cards in"),
        ("Goal", "3 different Pony cards are shipped in a chain", "3 Pony cards in"),
        ("Goal", "2 Pony cards with a racial keyword are on the grid", "2 cards, each a Pony with a racial"),
        ("Pony", "If there are 3 {unicorn} cards on the grid, draw a card", "holds 3 Unicorn cards"),
        ("Pony", "If it is shipped with 2 Pony cards, draw a card", "with 2 Pony cards"),
    ],
)
def test_the_rules_shown_say_cards(kind, text, shown):
    assert shown in str(card(kind, text).text)


def test_partners_counted_both_ways_are_refused():
    assert "in cards" in card("Goal", "Luna is shipped with 2 Villain cards and 2 Princesses").unplayable


BESIDE_A_DOUBLE = """
[[scenario]]
name = "a card is played beside a double"
packs = ["fan.pon"]
goals = ["Tester"]
ponies = { "1,0" = "Pip and Poppy" }
ships = ["0,0 1,0"]
steps = [STEP]
expect = { won = WON }
"""
SHY = row(text="When this card is shipped with 2 PONIES, discard it.", title="Shy")


@pytest.mark.parametrize(
    ("goal", "step"),
    [
        ("You break up 1 Ship in one turn", '{ ship = "Detention", pony = "Shy", from = "1,0", to = "2,0" }'),
        (
            "You swap 3 PONIES in one turn",
            '{ ship = "Detention", pony = "Octavia", from = "0,0", to = "0,1", '
            'pony_power = ["Octavia", "Pip and Poppy"] }',
        ),
        ("You replace 2 PONIES in one turn", '{ pony = "Mortal Celestia", replace = "1,0" }'),
    ],
    ids=["shipped", "swapped", "replaced"],
)
@pytest.mark.parametrize(("noun", "won"), [("Ponies", ["Tester"]), ("Pony cards", [])])
def test_a_double_is_two_ponies_to_be_shipped_with_swapped_or_replaced(tmp_path, goal, step, noun, won):
    (tmp_path / "fan.pon").write_text("\n".join([DOUBLE, SHY, row("Goal", goal)]).replace("PONIES", noun))
    (tmp_path / "fan.toml").write_text(BESIDE_A_DOUBLE.replace("STEP", step).replace("WON", str(won)))
    assert [result.failures for result in run_file(tmp_path / "fan.toml")] == [[]]
