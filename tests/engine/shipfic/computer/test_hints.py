import pytest

from engine.shipfic.computer.hints import find_hint
from tests.engine.shipfic.computer.puzzles import PUZZLES
from tests.engine.shipfic.positions import position, row, won


@pytest.mark.parametrize("name", PUZZLES)
def test_following_a_hint_wins_the_goal(name):
    plays, goal, keys = PUZZLES[name]
    match = position(**keys)
    for answer in find_hint(match, 0).answers:
        match.answer(0, answer)
    assert goal in won(match)
    assert match.state.ledger.plays == plays


def test_a_hint_names_each_choice():
    hint = find_hint(position(goals=["Sadfic"], hand=["Tom", "Detention"], **row("Lyra", "Bon Bon")), 0)
    assert hint.steps == ["Tom › Replace a Pony › Lyra"]


def test_a_hint_never_counts_on_a_draw():
    match = position(goals=["Well...Maybe"], hand=["Bon Bon", "Detention", "Now Kiss!"], deck=["Zecora"])
    assert find_hint(match, 0) is None


def test_a_hint_offers_a_goal_rather_than_a_tie():
    hand, behind = ["Tom", "Lyra", "All Good Things Must End"], ["Friendship is Benefits"]
    match = position(packs=["so-long-and-thanks"], hand=hand, goals=["Sadfic"], other_won=behind, target=4)
    for answer in find_hint(match, 0).answers:
        match.answer(0, answer)
    assert (won(match), match.outcome) == (["Sadfic"], None)
