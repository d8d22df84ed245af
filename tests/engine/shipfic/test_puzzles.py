"""The shipped puzzles, and the miner that found them."""

from datetime import date, timedelta

import pytest

from bot.games.shipfic.learning.puzzles import ShipficPuzzles
from engine.core.chance import Chance
from engine.shipfic.cards.plays import CashIn
from engine.shipfic.cards.verbs import Alter, Copy, Discard, Draw, NewGoal, Search, Swap, Trade
from engine.shipfic.game import SHIPFIC
from engine.shipfic.puzzles import mining
from engine.shipfic.puzzles.puzzle import Puzzle, shipped_puzzles, solved
from engine.shipfic.puzzles.solvers import plain_play_solves

# As version 1 stores it in a table.
STORED = """{"version":1,
"ponies":{"0,0":"core/fanfic-author-twilight","0,1":"core/mr-cake"},"ships":{"0,0 0,1":"core/detention"},
"goals":["core/the-quiet-game","core/sadfic"],
"hand":["core/druid-fluttershy","core/changeling-pegasus","core/bon-bon","core/gilda","core/its-a-sign",
"core/now-kiss"],"aim":3,
"solution":[["core/druid-fluttershy","replace","core/mr-cake"],
["core/changeling-pegasus","core/its-a-sign","0,2","core/druid-fluttershy"],["core/moe-fluttershy"]],
"ideas":["replace","changeling"]}"""
SMALL = Puzzle.model_validate_json(STORED)


@pytest.mark.parametrize("weekday", range(7))
def test_every_solution_reaches_its_aim_with_no_hidden_card_and_no_chance(weekday):
    for puzzle in shipped_puzzles()[weekday]:
        match = puzzle.start()
        SHIPFIC.check(match.state)
        before = match.state.copy()
        assert not {*puzzle.hand, *puzzle.ponies.values()} & {*mining.LEFT_OUT}
        for answer in puzzle.solution:
            match.answer(0, answer)
        assert solved(match), puzzle
        assert (match.state.decks, match.state.chance) == (before.decks, before.chance)


def test_no_puzzle_comes_twice_in_a_leap_year():
    days = [date(2028, 1, 1) + timedelta(count) for count in range(366)]
    puzzles = [Puzzle.model_validate_json(ShipficPuzzles().of(day)) for day in days]
    assert len({(each.hand, each.goals, *each.ponies.items()) for each in puzzles}) == 366
    assert all(each in shipped_puzzles()[day.weekday()] for day, each in zip(days, puzzles, strict=True))


def test_no_card_of_a_puzzle_has_a_power_that_could_show_a_hidden_one():
    for card in SMALL.start().state.cards.values():
        if card.id not in mining.LEFT_OUT:
            assert not card.play(CashIn)
            for verb in card.power:
                assert isinstance(verb, Alter | Copy | Discard | Draw | NewGoal | Search | Swap | Trade)
                assert not (isinstance(verb, Search) and verb.deck)


def test_no_line_of_play_touches_a_deck():
    chance = Chance(1)
    for puzzle in [SMALL] * 10 + [each for day in shipped_puzzles() for each in day[:5]]:
        match = puzzle.start()
        before = match.state.copy()
        while match.prompt:
            match.answer(0, match.prompt.random(chance))
        assert (match.state.decks, match.state.chance) == (before.decks, before.chance)


def test_a_stored_puzzle_opens_and_any_line_that_reaches_its_aim_counts():
    assert [len(play.answers) for play in SMALL.plays()] == [1, 2]
    match = SMALL.start()
    match.answer(0, ("core/changeling-pegasus", "core/now-kiss", "1,1", "core/mr-cake"))
    match.answer(0, ("core/moe-fluttershy",))
    assert not solved(match)
    match.answer(0, ("core/druid-fluttershy", "replace", "core/mr-cake"))
    assert solved(match)


def test_the_miner_keeps_a_position_with_an_idea_and_not_one_without():
    position = SMALL.model_copy(update={"aim": None, "solution": (), "ideas": ()})
    found = mining.examine(position, 0, gentle=True)
    assert found.puzzle.aim == 3
    assert "changeling" in found.puzzle.ideas
    plain = {
        "hand": ("core/zecora", "core/its-a-sign", "core/tom"),
        "goals": ("core/well-maybe", "core/sadfic"),
    }
    assert plain_play_solves(SMALL.model_copy(update=plain))
    assert mining.examine(position.model_copy(update=plain), 0, gentle=True) is None
