import pytest

from engine.shipfic.computer.hints import find_hint, winning_options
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


def test_only_the_spots_that_win_are_marked():
    match = position(goals=["Well...Maybe"], hand=["Zecora", "Detention"], **row("Lyra"))
    draft = ("core/zecora", "core/detention")
    options = match.prompt.step_after(draft).options
    assert sorted(winning_options(match.sample(0, 0), draft, options)) == ["-1,0", "0,-1", "0,1"]
