"""Saving at any moment, and opening saves that are old, new, damaged or from other rules."""

import json
from pathlib import Path

import pytest

from engine.core.chance import Chance
from engine.core.errors import BadSave
from engine.core.match import Match
from engine.core.migrations import restated
from engine.core.prompt import Option, Prompt, Step
from engine.core.save import Save
from tests.engine.core.toy import CROP, Apples, asked, start

FORMAT_1 = Path(__file__).with_name("format-1.json").read_text()


class AsksFirst(Apples):
    def trade(self, state, log, card):
        yield Prompt("sure", state.active, Step("Sure?", [Option("yes", "Yes"), Option("no", "No")]))
        yield from super().trade(state, log, card)


class BanksMore(Apples):
    """The same questions with another result, which only the digest can tell."""

    def trade(self, state, log, card):
        state.banks[state.active].append(state.deck.pop())
        yield from super().trade(state, log, card)


class Reformatted(Apples):
    """The same rules, in a later version that writes its state another way."""

    save_version = 2

    def dump(self, state):
        return json.dumps({"orchard": json.loads(super().dump(state))})

    def load(self, cards, state):
        return super().load(cards, json.dumps(json.loads(state)["orchard"]))

    def migrate(self, position, cards):
        def wrap(state):
            state["orchard"] = {key: state.pop(key) for key in list(state)}

        return restated(position, wrap)


def edited(save, **fields):
    return Save(save.cards, json.dumps(json.loads(save.position) | fields))


def wander(match, chance):
    """One of everything that can happen to a match."""
    roll, seat = chance.below(20), chance.pick(match.seated() or [0])
    if roll == 0 and match.open_seats():
        return match.join(chance.pick(match.open_seats()))
    if roll == 1:
        return match.leave(seat)
    if roll == 2:
        return match.set_order(seat, "trades", chance.pick(["ask", "refuse"]))
    if roll == 3:
        return match.time_out()
    if roll < 8 and match.can_undo(match.active):
        return match.undo(match.active)
    return match.answer(match.prompt.seat, match.prompt.random(chance))


def test_reloading_after_every_move_changes_nothing():
    for seed in range(60):
        steady, reloaded = start(), start()
        chances = Chance(seed), Chance(seed)
        while steady.prompt and steady.revision < 80:
            assert wander(steady, chances[0]) == wander(reloaded, chances[1])
            reloaded = Match.load(Apples(), reloaded.save())
            assert (reloaded.save(), reloaded.state) == (steady.save(), steady.state)
            assert (asked(reloaded), reloaded.seated()) == (asked(steady), steady.seated())
            assert not reloaded.restarted


def test_a_save_in_format_1_opens_whole():
    match = Match.load(Apples(), Save(CROP.dumped, FORMAT_1))
    assert (asked(match), match.revision, match.restarted) == (("reply", 2), 3, False)
    assert match.state == start("bank 1", "trade 2", "2").state
    match.undo(0)
    match.undo(0)
    assert match.state.hands[0] == [1, 2, 3]


def test_a_new_format_alone_still_shows_a_corrected_rule():
    save = edited(start("bank 1", "trade 2", "2").save(), format=1)
    assert (Match.load(Apples(), save).restarted, Match.load(BanksMore(), save).restarted) == (False, True)


def test_a_migration_keeps_the_action_in_hand_and_its_undo():
    before = start("bank 1", "trade 2", "2")
    match = Match.load(Reformatted(), Match.load(Reformatted(), before.save()).save())
    assert (match.restarted, asked(match), match.state) == (False, ("reply", 2), before.state)
    match.undo(0)
    match.undo(0)
    assert match.state.hands[0] == [1, 2, 3]


@pytest.mark.parametrize("rules", [AsksFirst, BanksMore])
def test_changed_rules_restart_only_the_action_in_hand(rules):
    before = start("bank 1", "trade 2", "2")
    match = Match.load(rules(), before.save())
    assert (match.restarted, asked(match), match.state) == (True, ("move", 0), start("bank 1").state)
    assert match.revision > before.revision


@pytest.mark.parametrize("rules", [AsksFirst, BanksMore])
def test_changed_rules_leave_a_stable_save_alone(rules):
    assert not Match.load(rules(), start("trade 2", "2", "skip", "bye").save()).restarted


def test_a_restart_keeps_who_came_and_went_and_their_orders():
    before = start("trade 2")
    before.set_order(1, "trades", "refuse")
    before.leave(2)
    before.join(3)
    match = Match.load(BanksMore(), before.save())
    assert (match.restarted, match.seated(), match.state.order(1, "trades")) == (True, [0, 1, 3], "refuse")


def test_a_restart_in_which_a_leaver_ends_the_game_still_opens():
    before = start("trade 2", seats=2)
    before.leave(0)
    before.join(2)
    match = Match.load(BanksMore(), before.save())
    assert (match.restarted, match.outcome.winners) == (True, (1,))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"format": 99, "entries": "a new shape"}, "newer version"),
        ({"version": 2}, "newer version"),
        ({"game": "pears"}, "pears"),
        ({"revision": "x"}, "damaged"),
        ({"checkpoint": "{}"}, "damaged"),
        ({"entries": [["dance", 0]]}, "damaged"),
    ],
)
def test_a_save_that_cannot_be_opened_says_why(fields, cause):
    with pytest.raises(BadSave, match=cause):
        Match.load(Apples(), edited(start("bank 1").save(), **fields))


def test_a_damaged_step_of_undo_is_refused_and_the_game_goes_on():
    match = Match.load(Apples(), edited(start("bank 1").save(), undo=["["]))
    with pytest.raises(BadSave, match="damaged"):
        match.undo(0)
    assert match.state == start("bank 1").state


def test_a_save_cut_short_anywhere_is_refused():
    save = start("trade 1").save()
    for length in range(0, len(save.position), 7):
        with pytest.raises(BadSave, match="damaged"):
            Match.load(Apples(), Save(save.cards, save.position[:length]))
