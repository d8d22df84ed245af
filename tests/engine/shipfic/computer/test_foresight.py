"""A preview follows from what its player can see, comes true, and costs a bounded amount."""

from collections import Counter
from itertools import islice
from unittest.mock import patch

import pytest

from benchmarks.positions import grid_of
from engine.core.match import Match
from engine.shipfic.computer.foresight import MOST_REPLAYED, Change, Foresight, Moved
from engine.shipfic.game import SHIPFIC
from engine.shipfic.rules.powers import rearranging
from engine.shipfic.scenario.schema import Scenario
from tests.engine.shipfic.by_hand_games import PON
from tests.engine.shipfic.positions import position, row, won
from tests.engine.shipfic.previewed_games import foreseen, play_previewed, untruths
from tests.engine.shipfic.scenario_files import opening

START, TEACHER = "core/fanfic-author-twilight", "core/hot-for-teacher"
CELESTIA = ("core/mortal-celestia", "core/detention", "0,1", START)
FOR_TEACHER = {"goals": ("Hot for Teacher",), "hand": ("Mortal Celestia", "Detention")}
LONG_ROW = row("Tom", "Gilda", "Zecora", "Lyra", "Mortal Celestia")


def first_cards(match, spot="0,1", partner=START):
    return (*match.state.players[0].hand[:2], spot, partner)


def answers_after(match, *path):
    return [(*path, *rest) for rest in islice(match.prompt.step_after(path).answers(), 150)]


@pytest.mark.parametrize("seed", [0, 1, 3])
def test_previews_come_true_in_seeded_games_with_all_packs(seed):
    counts = Counter()
    assert play_previewed(seed, counts, answers=40) == []
    assert counts["previews"] > 20


def test_the_check_catches_each_kind_of_untruth():
    before = position(**FOR_TEACHER)
    after, true = before.copy(), foreseen(before, CELESTIA)
    events = after.answer(0, CELESTIA)
    false = Change((), (Moved(TEACHER, 0, 2),), (START,), final=True, contested=False)
    assert untruths(true, before, CELESTIA, after, events) == []
    assert untruths(false, before, CELESTIA, after, events)[:3] == ["wins", "moves", "removes"]


def test_a_win_that_needs_the_top_of_a_deck_is_never_promised():
    match = position(
        packs=("con-2014",),
        goals=("Pomf!",),
        hand=("Luna, Queen of the Bats", "Detention"),
        deck=("Tsundere Rainbow Dash", "Now Kiss!"),
        **row("Derpy Hooves", "Druid Fluttershy"),
    )
    match.answer(0, first_cards(match, "2,1", match.state.ponies[2, 0]))
    answer = next(match.prompt.answers())
    assert [foreseen(match.sample(0, seed), answer) for seed in range(20)] == [None] * 20
    assert foreseen(match, answer) is None
    match.answer(0, answer)
    assert won(match) == ["Pomf!"]


@pytest.mark.parametrize("variant", ["greased-lightning", "private-goals"])
def test_a_win_is_promised_though_a_goal_is_then_turned_up_or_shown(variant):
    match = position(variants=(variant,), **FOR_TEACHER)
    assert foreseen(match, CELESTIA).won == (TEACHER,)


@pytest.mark.parametrize(
    "hand", [("Derpy Hooves", "Yer a Princess, Harry!"), ("Changeling (Unicorn)", "Detention")]
)
def test_nothing_is_said_to_stay_still_while_a_power_is_to_be_aimed(hand):
    match = position(goals=("Pretty Pretty Princess",), hand=hand, **row("Tom"))
    assert Foresight(match).changes(answers_after(match, *match.state.players[0].hand)) == {}


def test_a_rivals_secret_goal_alters_no_preview():
    keys = {"variants": ("private-goals",), "goals": ("Sadfic",), "hand": FOR_TEACHER["hand"], "target": 1}
    one, other = (position(other_goals=(goal,), **keys) for goal in ("Hot for Teacher", "Pomf!"))
    assert foreseen(one, CELESTIA) == foreseen(other, CELESTIA)


def test_a_win_is_contested_while_a_card_that_interrupts_is_unaccounted_for():
    def change(**keys):
        return foreseen(position(packs=("workshop-2015",), **FOR_TEACHER, **keys), CELESTIA)

    shia = ("Shia LeBeouffalo",)
    assert change(other_hand=shia, interrupt="next") == change(deck=shia)
    assert (change(deck=shia).contested, change(discards=shia).contested) == (True, False)


def test_a_rearrangement_is_previewed_without_its_lists_or_its_earlier_steps():
    goals, hand = ("Hot for Teacher",), ("Bunny Hare Rabbit", "Detention")
    match = position(packs=("gracious-givers",), goals=goals, hand=hand, **LONG_ROW)
    spots = answers_after(match, *match.state.players[0].hand)
    with patch.object(rearranging, "_spare_ships") as listing:
        Foresight(match).changes(spots)
    assert not listing.called
    match.answer(0, first_cards(match))
    for _ in range(10):
        match.answer(0, ("swap", "core/tom", "core/gilda"))
    swap = ("swap", "core/tom", "core/mortal-celestia")
    with patch.object(Match, "copy") as replay:
        assert foreseen(match, swap) == Change((), (Moved(TEACHER, 0, 1),), (), final=False, contested=False)
    assert not replay.called
    match.answer(0, swap)
    assert foreseen(match, ("done",)).won == (TEACHER,)


def test_the_longer_an_action_the_fewer_answers_are_tried_and_none_twice():
    ponies = row("Marcel the Mime", "Tom", "Gilda", "Zecora", "Lyra")
    match = Match(SHIPFIC, opening(Scenario(name="test", packs=[PON.name], by_hand=True, **ponies)))
    match.answer(0, ("by-hand", "parlour-games/marcel-the-mime"))
    for answer in [("swap", "two"), ("core/tom", "core/gilda")] * 20 + [("swap", "two")]:
        match.answer(0, answer)
    foresight, answers = Foresight(match), list(match.prompt.answers())
    with patch.object(match, "glimpse", wraps=match.glimpse) as tried:
        for _ in range(2):
            foresight.changes(answers)
    assert 0 < tried.call_count <= MOST_REPLAYED / match.depth < len(answers)


@pytest.mark.parametrize(("packs", "seed"), [("core", 0), ("core", 1), ("all", 2), ("all", 3)])
def test_most_spots_are_not_played_out_and_say_what_they_would_if_they_were(packs, seed):
    match, glimpse, played_out, spots = grid_of(12, seed, packs, standing=True), Match.glimpse, [], 0
    plays = [answer for answer in match.prompt.answers() if len(answer) == 4]
    for cards in dict.fromkeys(answer[:2] for answer in plays):
        answers = [answer for answer in plays if answer[:2] == cards]
        with patch.object(Match, "glimpse", lambda *args: played_out.append(args) or glimpse(*args)):
            together = Foresight(match).changes(answers)
        spots += len(answers)
        assert together == {a: change for a in answers for change in Foresight(match).changes([a]).values()}
    assert len(played_out) < spots * 0.7
