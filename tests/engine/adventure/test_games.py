"""Whole games, hidden cards and saves."""

import json
from pathlib import Path

import pytest

from engine.adventure.computer.players import hard
from engine.adventure.game import ADVENTURE
from engine.core.chance import Chance
from engine.core.errors import BadSave, BrokenInvariant
from engine.core.game import Setup
from engine.core.match import Match
from engine.core.save import Save
from engine.core.simulate import simulate, verify
from tests.engine.adventure.table import Table, ids

HARDEST = {"situations": ["8"], "hurdles": ["2"], "variants": ["pinkie-keen"]}


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
@pytest.mark.parametrize(("level", "games"), [("random", 2), ("easy", 1), ("hard", 1)])
def test_games_finish_under_verify(seats, level, games):
    for choices in ({}, HARDEST):
        report = simulate(ADVENTURE, Setup(seats, seats, choices), [level] * seats, games, verifying=True)
        assert (report.errors, report.finished) == ({}, games)


def test_hard_wins_most_random_never_and_a_win_counts_for_every_seat():
    wins = [simulate(ADVENTURE, Setup(2, 0), [level] * 2, 10).wins for level in ("hard", "easy", "random")]
    assert all(first == second for first, second in wins)
    assert wins[0][0] > wins[1][0] >= wins[2][0] == 0


@pytest.mark.parametrize("seed", range(3))
def test_players_may_come_and_go_and_undo_at_any_prompt(seed):
    match, chance = Match.start(ADVENTURE, Setup(3, seed, {"situations": ["8"]})), Chance(seed)
    while match.prompt:
        roll = chance.below(20)
        if roll == 0 and len(match.seated()) > 1:
            match.leave(chance.pick(match.seated()))
        elif roll == 1 and match.open_seats():
            match.join(match.open_seats()[0])
        elif roll == 2 and match.can_undo(match.active):
            match.undo(match.active)
        else:
            match.answer(match.prompt.seat, hard(match, 0))
        match = verify(match)
    assert set(match.outcome.winners) <= set(match.seated())


def test_the_invariants_notice_a_lost_card():
    state = ADVENTURE.deal(Setup(1, 0))
    state.adventure = state.adventure[1:]
    with pytest.raises(BrokenInvariant, match="lost or doubled"):
        ADVENTURE.check(state)


def test_a_sample_forgets_every_face_down_pile_and_keeps_what_was_seen():
    state = ADVENTURE.deal(Setup(2, 0, {"situations": ["4"]}))
    state.returned = state.adventure[:2]
    match = Match(ADVENTURE, state)
    samples = [match.sample(0, seed) for seed in range(12)]
    for pile in ("adventure", "hurdles", "chaos", "locations", "set_aside"):
        assert len({frozenset(getattr(sample.state, pile)) for sample in samples}) > 1
    assert len({sample.state.decks[0] for sample in samples}) > 1
    for sample in samples:
        ADVENTURE.check(sample.state)
        assert sample.view(0) == match.view(0)
        assert set(state.returned) <= set(sample.state.adventure)
    # Two different truths give one sample.
    assert samples[1].sample(0, 99).state == match.sample(0, 99).state


def test_hard_leaves_a_hurdle_standing_while_it_soaks_up_clouds():
    player = {"supply": {"pink_cube": 3, "token": 1}}
    assert hard(Table(player, hurdle_clouds=0).match, 0) != ("attempt",)
    assert hard(Table(player, hurdle_clouds=3).match, 0) == ("attempt",)


@pytest.mark.parametrize("pile", ["discards", "hand"])
def test_hard_removes_an_insecticon(pile):
    table = Table({"supply": {"info": 2}, "discards": ["Superion"]} | {pile: ["Kickback"]})
    for _ in range(2):
        table.match.answer(0, hard(table.match, 0))
    assert table.board.removed == ids("Kickback")


def test_a_save_that_holds_an_unknown_card_is_refused():
    match = Match.start(ADVENTURE, Setup(1, 0))
    save = match.save()
    for card in (match.state.board.final, match.state.adventure[0]):
        with pytest.raises(BadSave, match="does not define, no/such-card"):
            Match.load(ADVENTURE, save._replace(position=save.position.replace(card, "no/such-card")))


def test_a_version_1_save_opens_in_the_middle_of_an_attempt():
    saved = json.loads((Path(__file__).parent / "saves" / "v1-mid-power.json").read_text("utf-8"))
    match = Match.load(ADVENTURE, Save(**saved))
    board = match.state.board
    assert (match.restarted, match.prompt.key) == (False, "consent")
    assert "asks for your 2 Pink cubes" in str(match.prompt.step.text)
    assert [
        board.cards.title(card) for card in (board.bridge, board.players[0].lassoed, *board.intercepted)
    ] == ["Cybertron: The Ancient Titans", "Discord", "Roll Out!", "Knockout", "Grimlock"]
    hurdle = board.hurdle
    match.answer(match.prompt.seat, ["yes"])
    assert match.state.board.hurdle_discards[-1] == hurdle
    while verify(match).prompt:
        match.answer(match.prompt.seat, hard(match, 0))
