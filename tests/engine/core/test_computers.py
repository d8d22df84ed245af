"""Searching a turn, and simulating games. Each check of `verify` is shown to catch its fault."""

from dataclasses import replace

import pytest

from engine.core.errors import BadSetup
from engine.core.game import Setup
from engine.core.prompt import Option, Step
from engine.core.search import best_line
from engine.core.simulate import simulate
from tests.engine.core.toy import Apples, start


def search(match, only=("bank", "end"), **limits):
    """The best line, and how many positions were judged."""
    judged = []

    def value(position):
        judged.append(position)
        return sum(position.state.banks[0]) - sum(position.state.banks[1])

    def moves(position):
        return [answer for answer in position.prompt.answers() if answer[0] in only]

    return best_line(match, moves=moves, value=value, **{"budget": 100, "width": 9} | limits), len(judged)


def test_search_finds_the_shortest_best_line_and_leaves_the_sample_alone():
    match = start()
    line, _ = search(match)
    assert line.answers == (("bank", "3"), ("bank", "2"), ("bank", "1"))
    assert (line.value, line.match.state.banks[0]) == (6, [3, 2, 1])
    assert match.save() == start().save()


def test_search_stops_when_somebody_else_is_asked():
    line, _ = search(start(seats=2), only=("trade", "skip", "bye"))
    assert line.answers == (("trade", "3"),)


def test_the_budget_the_width_and_the_key_each_save_work():
    _, everything = search(start())
    assert search(start(), budget=5)[1] == 5
    for limits in ({"width": 1}, {"key": lambda match: (match.turn, frozenset(match.state.banks[0]))}):
        line, judged = search(start(), **limits)
        assert line.value == 6
        assert judged < everything


def test_with_nothing_to_try_search_gives_the_default():
    assert search(start(), only=())[0].answers == (("end",),)


def test_each_game_of_a_simulation_can_be_played_again_alone():
    def run(seed, games):
        return simulate(Apples(), Setup(2, seed), ["random", "random"], games, verifying=games == 1)

    together, alone = run(10, 6), [run(seed, 1) for seed in range(10, 16)]
    assert (together.finished, together.errors, sum(together.wins)) == (6, {}, 6)
    assert together.answers == sum(report.answers for report in alone)
    assert together.wins == [sum(report.wins[seat] for report in alone) for seat in (0, 1)]


def test_a_game_that_nobody_tries_to_win_is_capped():
    report = simulate(Apples(), Setup(2, 4), ["idle", "idle"], 2)
    assert (report.finished, report.capped, report.errors) == (0, [4, 5], {})


@pytest.mark.parametrize(("levels", "cause"), [(["random"], "2 to 4"), (["random", "sly"], "random, idle")])
def test_a_bad_setup_is_the_callers_mistake(levels, cause):
    with pytest.raises(BadSetup, match=cause):
        simulate(Apples(), Setup(len(levels), 0), levels, 1)


class LosesACard(Apples):
    def bank(self, state, log, seat, card):
        state.hands[seat].remove(card)


class ShowsTheDeck(Apples):
    def view(self, state, seat):
        return list(state.deck)


class ForgetsTheTurn(Apples):
    def load(self, cards, state):
        return replace(super().load(cards, state), turn=0)


class KeepsStateOutside(Apples):
    asked = 0

    def moves(self, state):
        self.asked += 1
        return Step("", [*super().moves(state).options, Option(f"end{self.asked}", "")])


class OffersTheTopCard(Apples):
    def moves(self, state):
        return Step("", [*super().moves(state).options, *(Option(str(top), "") for top in state.deck[-1:])])


class NeverPasses(Apples):
    def moves(self, state):
        return Step("", [Option("shuffle", "")], confirm=True)


@pytest.mark.parametrize(
    ("rules", "fault"),
    [
        (LosesACard, "lost or doubled"),
        (ShowsTheDeck, "holds a hidden card"),
        (ForgetsTheTurn, "changed the position"),
        (KeepsStateOutside, "changed the prompt"),
        (OffersTheTopCard, "asked something else"),
        (NeverPasses, "does not end"),
    ],
)
def test_verifying_catches_a_broken_game(rules, fault):
    report = simulate(rules(), Setup(2, 1), ["random", "random"], 1, verifying=True)
    assert fault in str(report.errors[1])
