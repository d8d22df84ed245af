"""Whole duels, what each seat may know, and saves."""

from itertools import product

import pytest

from engine.core.chance import Chance
from engine.core.errors import BrokenInvariant
from engine.core.game import Setup
from engine.core.match import Match
from engine.core.simulate import simulate, verify
from engine.duel.cards.decks import starters
from engine.duel.computer import players
from engine.duel.game import DUEL
from tests.engine.duel.table import ZECORA, Table, full, side

RANDOM_DECKS = {"decks": ["random", "random"]}


def finishes(setup, levels, games):
    report = simulate(DUEL, setup, levels, games, verifying=True)
    assert (report.errors, report.finished) == ({}, games)


@pytest.mark.parametrize(("seed", "deck"), list(enumerate(starters())))
def test_every_ready_made_deck_finishes_under_verification(seed, deck):
    finishes(Setup(2, 10 * seed, {"decks": [deck]}), ["random", "easy"], 2)


@pytest.mark.parametrize("seed", range(0, 60, 10))
def test_random_decks_finish_under_verification(seed):
    finishes(Setup(2, seed, RANDOM_DECKS), ["random", "random"], 10)


@pytest.mark.parametrize("seed", range(10))
def test_random_decks_finish_for_players_who_are_asked_everything(seed):
    match, chance = Match.start(DUEL, Setup(2, seed, RANDOM_DECKS)), Chance(seed)
    for seat, order in product((0, 1), ("boosts", "fine-points")):
        match.set_order(seat, order, "always")
    while (match := verify(match)).prompt:
        match.answer(match.prompt.seat, match.prompt.random(chance))


def test_hard_beats_random_with_random_decks():
    assert simulate(DUEL, Setup(2, 0, RANDOM_DECKS), ["hard", "random"], 10).wins[0] >= 9


@pytest.mark.parametrize(
    ("levels", "least"), [(["hard", "random"], 9), (["easy", "random"], 8), (["hard", "easy"], 7)]
)
def test_each_level_beats_the_one_below(levels, least):
    assert simulate(DUEL, Setup(2, 0), levels, 10).wins[0] >= least


def test_hard_clears_a_line_to_win_this_turn():
    mine = side("C01", hand="C02 B-SPR02 A-SPR02", scenes=4, stage=3)
    table = Table(mine, side(f"{ZECORA} A-U02 A-U02", plans=". . . ."))
    while table.asked and table.match.turn == 3:
        table.say(*players.hard(table.match, 0))
    assert table.match.outcome.winners == (0,)


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_computer_cannot_see_hidden_cards(level):
    match, player = Match.start(DUEL, Setup(2, 5, RANDOM_DECKS)), DUEL.computers()[level]
    while match.prompt:
        answer = player(match, match.revision)
        assert player(match.sample(match.prompt.seat, 99), match.revision) == answer
        match.answer(match.prompt.seat, answer)


def test_a_sample_keeps_what_everybody_saw_and_nothing_else():
    theirs = side(hand="C05 C06", plans="C08 C04 C04 C04")
    table = Table(side(hand="A-C05"), theirs, until=lambda state: state.phase == "end")
    table.play("A-C05", 1).say("bottom").end()
    samples = [table.match.sample(0, seed).state.sides for seed in range(8)]
    assert all(mine.deck[0] == full("C01") and full("C08") in rival.hand for mine, rival in samples)
    assert len({tuple(sorted(rival.hand)) for _, rival in samples}) > 1


def test_only_its_owner_knows_a_mulligan():
    match = Match.start(DUEL, Setup(2, 0))
    seat = match.prompt.seat
    returned = sorted(match.state.sides[seat].hand)
    match.answer(seat, ["mulligan"])
    bottoms = {viewer: match.sample(viewer, 1).state.sides[seat].deck[:5] for viewer in (0, 1)}
    assert sorted(bottoms[seat]) == returned != sorted(bottoms[1 - seat])


def test_a_drawn_card_is_named_only_to_its_owner():
    table = Table(side(hand="A-SPR02", top="C08 C09")).play("A-SPR02")
    assert [event.only for event in table.events if "Sweetie" in event.text or "Scootaloo" in event.text] == [
        0
    ]


def test_the_log_does_not_make_the_card_that_drew_read_as_the_card_drawn():
    table = Table(side(hand="A-SPR02", top="C08 C09")).play("A-SPR02")
    (draws,) = (line for line in table.told("effect") if "draws" in line)
    assert ", thanks to " in draws
    assert "(" not in draws


@pytest.mark.parametrize(
    "damage",
    [
        lambda each: each.hand.pop(),
        lambda each: each.scene_deck.pop(),
        lambda each: each.known.pop(),
        lambda each: each.scenes_known.pop(),
        lambda each: each.shown.append(full(ZECORA)),
        lambda each: setattr(each, "stage", 4),
    ],
)
def test_the_invariants_notice_damage(damage):
    state = Match.start(DUEL, Setup(2, 0)).state
    damage(state.sides[0])
    with pytest.raises(BrokenInvariant):
        DUEL.check(state)
