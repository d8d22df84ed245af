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
    assert [*map(str, hint.steps)] == ["Tom › Replace a Pony › N20 Lyra"]


def test_a_hint_never_counts_on_a_draw():
    match = position(goals=["Well...Maybe"], hand=["Bon Bon", "Detention", "Now Kiss!"], deck=["Zecora"])
    assert find_hint(match, 0) is None


def test_a_hint_offers_a_goal_rather_than_a_tie():
    hand, behind = ["Tom", "Lyra", "All Good Things Must End"], ["Friendship is Benefits"]
    match = position(packs=["so-long-and-thanks"], hand=hand, goals=["Sadfic"], other_won=behind, target=4)
    for answer in find_hint(match, 0).answers:
        match.answer(0, answer)
    assert (won(match), match.outcome) == (["Sadfic"], None)


def test_a_hint_never_counts_on_the_top_of_a_deck_however_good_the_odds():
    keys = {"packs": ["no-holds-barred"], "goals": ["Pretty Pretty Princess"], "bare_decks": True}
    match = position(hand=["Blown Wing"], deck=["Cult Meeting", "Detention"], **keys)
    assert not any(find_hint(match, seed * 100) for seed in range(40))
    assert find_hint(position(hand=["Blown Wing", "Cult Meeting"], **keys), 0).goals


def test_a_hint_finds_a_secret_goal_and_one_that_ends_the_game():
    keys = {"goals": ["Well...Maybe"], "hand": ["Zecora", "Detention"]}
    assert find_hint(position(variants=["private-goals"], **keys), 0).goals
    assert find_hint(position(target=1, **keys), 0).goals


def test_a_hint_says_what_each_step_does_for_the_goal():
    hint = find_hint(position(**PUZZLES["a chain of Princesses"][2]), 0)
    assert [*map(str, hint.reasons)] == ["makes 1 of 3", "makes 2 of 3", "wins Princess Pile"]
