"""A-2: a Character from another set, which has no Batteries."""

import pytest

from engine.adventure.computer.players import hard
from engine.adventure.game import ADVENTURE
from engine.core.game import Setup
from engine.core.match import Match
from engine.core.simulate import simulate
from tests.engine.adventure.table import CORE_BOX, Table, pack_of

PACK = pack_of(CORE_BOX)


def playing(pony, *others, **fields):
    return Table({"pony": pony, **fields}, *others, pack=PACK)


@pytest.mark.parametrize(
    ("pony", "text"),
    [
        ("Maud", "Starting Side: Tasks cost 1 less."),
        (
            "Sunset",
            "Starting Side: once a turn, gain 1 Info. Spend 2 Help and 1 cube of any colour to flip. "
            "Flipped Side: once a turn, gain 2 Blue cubes, then flip back.",
        ),
        (
            "Derpy",
            "Spend 2 Move to flip. Flipped Side: start each turn with 1 Help. "
            "Once a turn, draw 2 cards, then flip back.",
        ),
    ],
)
def test_its_text_speaks_of_no_battery(pony, text):
    assert str(playing(pony).board.character(0).text) == text


def test_its_ability_is_on_from_the_start():
    assert playing("Maud", at="Manehattan", supply={"info": 1}).offers("Task") == [
        "Task: 1 Green cube · 1 Info"
    ]


def test_a_free_ability_works_once_a_turn():
    table = playing("Sunset").do("Ability")
    assert table.events[0].text == "⟦0⟧ uses Sunset Shimmer's ability, and gains 1 Info."
    assert (table.me.supply, table.offers("Ability")) == ({"info": 1}, [])
    assert table.do("End turn").offers("Ability") == ["Ability: gain 1 Info"]


def test_it_pays_goods_to_flip_and_unleashes_once_a_turn_for_nothing():
    assert not playing("Sunset", supply={"help": 2}).offers("Flip")
    table = playing("Sunset", supply={"help": 4, "pink_cube": 1})
    table.do("Flip · 2 Help and 1 cube of any colour")
    assert "pays 2 Help and 1 cube of any colour and turns Sunset" in table.events[-1].text
    assert (table.me.supply, table.offers("Ability")) == ({"help": 2}, [])
    assert table.offers("Unleash") == ["Unleash Sunset Shimmer"]
    assert (table.do("Unleash").me.supply, table.me.flipped) == ({"help": 2, "blue_cube": 2}, False)
    assert not table.do("Flip").offers("Unleash")


def test_nothing_completes_a_battery_for_it():
    table = playing("Maud", hand=["Sparks of Friendship"], supply={"energon": 2})
    assert not table.offers("Store")
    table.do("Play Sparks")
    assert (table.asked, table.offers("One by one")) == ((0, "turn"), [])
    assert table.do("End turn").me.batteries == ()


def test_a_card_cannot_flip_a_character_with_one_side():
    table = playing("Maud", hand=["Quick Change"]).do("Play Quick Change")
    assert (table.asked, table.me.flipped) == ((0, "turn"), False)
    assert playing("Derpy", hand=["Quick Change"]).do("Play Quick Change", "Flip").me.flipped


def test_hard_uses_a_free_ability_and_a_flip_that_pays():
    table = playing("Sunset", supply={"help": 2, "green_cube": 1}, at="Manehattan")
    table.board.row, answers = (None,) * 6, []
    match = Match(ADVENTURE, table.state)
    while match.turn == 0:
        answers += hard(match, 0)
        match.answer(0, answers[-1:])
    assert answers == ["ability", "flip", "unleash", "end"]


@pytest.mark.parametrize("level", ["random", "easy", "hard"])
def test_games_with_them_finish_under_verify(level):
    setup = Setup(4, 0, {"characters": ["sunset", "maud", "derpy", "spike"], "situations": ["4"]}, [PACK])
    report = simulate(ADVENTURE, setup, [level] * 4, 1, verifying=True)
    assert (report.errors, report.finished) == ({}, 1)
