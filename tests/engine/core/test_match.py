"""Answers, undo, seats, standing orders, copies and samples."""

import pytest

from engine.core.errors import IllegalAnswer, Refusal
from engine.core.events import name_players
from engine.core.game import Setup
from engine.core.match import Match
from tests.engine.core.toy import Apples, asked, kinds, start


def test_work_that_needs_no_player_is_done_before_the_first_prompt():
    match = start()
    assert (kinds(match.opening), asked(match), match.revision) == (["turn"], ("move", 0), 0)


def test_an_answer_returns_its_events_once_with_the_turn_that_they_belong_to():
    match = start()
    [banked] = match.answer(0, ["bank", "2"])
    [began] = match.answer(0, ["end"])
    assert name_players(banked.text, ["Ann", "Bo"].__getitem__) == "Ann banks 2."
    assert (banked.turn, began.turn, match.active, match.revision) == (0, 1, 1, 2)


def test_a_whisper_reaches_one_seat():
    [event] = start().answer(0, ["draw"])
    assert [event.visible_to(seat) for seat in (0, 1, None)] == [True, False, False]


@pytest.mark.parametrize(
    ("seat", "ids"),
    [(1, ["end"]), (0, []), (0, ["bank"]), (0, ["bank", "4"]), (0, ["fly"]), (0, ["end", "end"])],
)
def test_an_illegal_answer_changes_nothing(seat, ids):
    match = start("bank 1")
    before = match.save()
    with pytest.raises(IllegalAnswer):
        match.answer(seat, ids)
    assert match.save() == before


def test_a_prompt_may_go_to_a_seat_out_of_turn():
    match = start("trade 1", "2")
    assert (asked(match), match.active) == (("reply", 2), 0)


def test_a_choice_with_one_answer_is_not_asked_unless_it_must_be_confirmed():
    assert asked(start("trade 1", seats=2)) == ("reply", 1)
    assert asked(start("trade 1", "skip", seats=2)) == ("goodbye", 0)
    careful = Match(Apples(), Apples().deal(Setup(2, 1)), ask_all=True)
    careful.answer(0, ["trade", "1"])
    assert asked(careful) == ("rival", 0)


def test_a_time_out_gives_the_default_answer():
    match = start("trade 1", "2")
    match.time_out()
    assert (asked(match), match.state.banks[2]) == (("goodbye", 0), [])


def test_a_game_can_end_deep_in_an_effect_and_then_takes_no_move():
    match = start("trade 1", "1")
    match.state.banks[1].append(39)
    assert kinds(match.answer(1, ["4"])) == ["bank", "over"]
    assert (match.prompt, match.outcome.winners, match.open_seats()) == (None, (1,), [])
    assert not match.can_undo(0)
    assert match.standing_orders(0) == []
    for move in (match.time_out, lambda: match.leave(0), lambda: match.answer(0, ["end"])):
        with pytest.raises(IllegalAnswer, match="over"):
            move()


def test_undo_takes_back_one_action_at_a_time_while_the_revision_rises():
    match = start("bank 1", "bank 2", "trade 3")
    banks = []
    while match.can_undo(0):
        assert kinds(match.undo(0)) == ["undo"]
        banks.append(list(match.state.banks[0]))
    assert banks == [[1, 2], [1], []]
    assert (match.state, match.revision) == (start().state, 6)


@pytest.mark.parametrize(
    "moves",
    [["draw"], ["shuffle"], ["end", "end", "end"], ["trade 2", "1", "skip"], ["trade 2", "1", "4", "bye"]],
)
def test_undo_stops_at_a_reveal_a_roll_a_new_turn_or_a_rivals_answer(moves):
    match = start("bank 1", *moves)
    with pytest.raises(Refusal, match="own plays"):
        match.undo(0)


def test_plays_after_a_reveal_can_be_undone_by_their_player_alone():
    match = start("draw", "bank 1")
    assert [match.can_undo(seat) for seat in (0, 1)] == [True, False]
    match.undo(0)
    assert (match.state, match.can_undo(0)) == (start("draw").state, False)


def test_a_time_out_cannot_be_undone():
    match = start("trade 1")
    match.time_out()
    assert not match.can_undo(0)


def test_a_seat_changes_hands_at_once_between_actions():
    match = start("bank 1")
    assert kinds(match.join(3)) == ["join"]
    assert not match.can_undo(0)
    assert kinds(match.leave(0)) == ["leave", "turn"]
    assert (match.seated(), match.open_seats(), asked(match)) == ([1, 2, 3], [0], ("move", 1))


def test_a_newcomer_waits_for_the_action_in_hand():
    match = start("trade 1")
    assert match.join(3) == []
    assert (match.seated(), match.open_seats(), len(match.state.hands)) == ([0, 1, 2, 3], [], 3)
    match.answer(0, ["1"])
    match.answer(1, ["skip"])
    assert kinds(match.answer(0, ["bye"])) == ["join"]


def test_a_leaver_gives_default_answers_until_the_action_is_over():
    match = start("trade 1")
    match.leave(0)
    assert (asked(match), match.seated()) == (("reply", 1), [1, 2])
    assert kinds(match.answer(1, ["4"])) == ["bank", "leave", "turn"]
    assert asked(match) == ("move", 1)


def test_the_last_rival_to_leave_ends_the_game():
    match = start(seats=2)
    assert kinds(match.leave(1)) == ["leave", "over"]
    assert match.outcome.winners == (0,)


def test_a_taken_seat_cannot_be_joined_nor_an_empty_one_left():
    match = start()
    for move, seat in ((match.join, 0), (match.join, 7), (match.leave, 3)):
        with pytest.raises(Refusal, match="seat"):
            move(seat)
    assert match.revision == 0


def test_a_standing_order_acts_for_its_player_and_tells_nobody():
    match = start("trade 1")
    assert [chosen for _, chosen in match.standing_orders(1)] == ["ask"]
    match.set_order(1, "trades", "refuse")
    assert (match.revision, match.can_undo(0)) == (1, True)
    match.answer(0, ["1"])
    assert asked(match) == ("goodbye", 0)


def test_a_standing_order_outlives_an_undo_and_a_reload():
    match = start("bank 1", "bank 2")
    match.set_order(1, "trades", "refuse")
    for _ in range(2):
        match.undo(0)
        match = Match.load(match.game, match.save())
        assert [chosen for _, chosen in match.standing_orders(1)] == ["refuse"]


def test_an_order_that_is_not_offered_is_refused():
    with pytest.raises(IllegalAnswer):
        start().set_order(1, "trades", "always")


@pytest.mark.parametrize("moves", [[], ["bank 1"], ["bank 1", "trade 2", "1"]])
def test_a_copy_is_equal_and_goes_its_own_way(moves):
    match = start(*moves)
    before, twin = match.save(), match.copy()
    assert twin.save() == before
    while twin.can_undo(0):
        twin.undo(0)
    twin.answer(0, ["draw"])
    assert match.save() == before
    assert match.state == start(*moves).state


@pytest.mark.parametrize("moves", [["bank 1"], ["trade 1"]])
def test_a_sample_depends_on_nothing_that_the_seat_cannot_know(moves):
    dealt, other = Apples().deal(Setup(3, 1)), Apples().deal(Setup(3, 2))
    other.hands[1][0], other.deck[0] = other.deck[0], other.hands[1][0]
    other.orders["1:trades"] = "refuse"
    samples = []
    for state in (dealt, other):
        match = Match(Apples(), state)
        match.answer(0, moves[0].split())
        samples.append(match.sample(0, seed=9))
        assert samples[-1].view(0) == match.view(0)
    assert samples[0].state == samples[1].state != match.sample(0, seed=10).state
    assert samples[0].copy().state == samples[0].state


def test_a_sample_keeps_the_seats_own_orders_and_leaves_the_match_alone():
    match = start("bank 1")
    match.set_order(0, "trades", "refuse")
    before = match.save()
    sample = match.sample(0, seed=3)
    assert (sample.state.orders, sample.can_undo(0)) == ({"0:trades": "refuse"}, False)
    assert match.save() == before


def test_changing_an_order_over_and_over_does_not_grow_the_save():
    match, sizes = start(), set()
    for _ in range(5):
        for option in ("ask", "refuse"):
            match.set_order(1, "trades", option)
        sizes.add(len(match.save().position))
    assert len(sizes) == 1
    assert Match.load(match.game, match.save()).standing_orders(1)[0][1] == "refuse"


def test_only_the_latest_plays_are_kept_to_be_undone(monkeypatch):
    monkeypatch.setattr("engine.core.match.MOST_UNDO", 2)
    match = start("bank 1", "bank 2", "bank 3")
    match.undo(0)
    match.undo(0)
    assert (match.state.banks[0], match.can_undo(0)) == ([1], False)
