"""Whole duels, what each seat may know, and saves."""

import json
from itertools import product
from pathlib import Path

import pytest

from engine.core.chance import Chance
from engine.core.errors import BadSave, BrokenInvariant
from engine.core.game import Setup
from engine.core.match import Match
from engine.core.save import Save
from engine.core.simulate import simulate
from engine.duel.cards.decks import starters
from engine.duel.cards.library import library
from engine.duel.computer import players
from engine.duel.game import DUEL
from tests.engine.duel.table import ZECORA, Table, full, shorts, side

SAVES = Path(__file__).parent / "saves"


def random_deck(chance):
    """A legal list from the whole set, with mixed scenes."""
    playable = [
        card.number for card in library().values() if card.kind != "story" and card.cost and card.text
    ]
    scenes = [f"SD01-ER{1 + chance.below(12):02}" for _ in range(15)]
    story = chance.pick("ABCDEF")
    fixed = ["SD01-RR01", *scenes, *(f"SD01{story}-C0{n}" for n in (6, 7, 8, 9))]
    return "\n".join(fixed + chance.sample(playable * 4, 50))


def finishes(setup, levels, games):
    report = simulate(DUEL, setup, levels, games, verifying=True)
    assert (report.errors, report.finished) == ({}, games)


@pytest.mark.parametrize(("seed", "decks"), list(enumerate(product(starters(), repeat=2))))
def test_every_pairing_finishes_under_verification(seed, decks):
    finishes(Setup(2, 10 * seed, {"decks": decks}), ["random", "random"], 2)


@pytest.mark.parametrize("seed", range(30))
def test_home_made_decks_finish_under_verification(seed):
    chance = Chance(seed)
    finishes(Setup(2, seed, {"decks": [random_deck(chance), random_deck(chance)]}), ["random", "easy"], 1)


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
    match, player = Match.start(DUEL, Setup(2, 5)), DUEL.computers()[level]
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
        lambda each: each.shown.append(full(ZECORA)),
        lambda each: setattr(each, "stage", 4),
    ],
)
def test_the_invariants_notice_damage(damage):
    state = Match.start(DUEL, Setup(2, 0)).state
    damage(state.sides[0])
    with pytest.raises(BrokenInvariant):
        DUEL.check(state)


def stored(name):
    return Save(**json.loads((SAVES / name).read_text("utf-8")))


def test_a_version_1_save_opens_in_the_middle_of_a_power():
    match = Match.load(DUEL, stored("v1-mid-power.json"))
    DUEL.check(match.state)
    assert not match.restarted
    # Pinkie Pie boosted past Spike, whose Farewell has drawn two cards and now asks for a discard.
    assert (match.turn, match.active, match.prompt.seat, match.prompt.key) == (6, 1, 0, "discard")
    view = match.view(0)
    assert (
        shorts(sorted(held.card.number for held in view.hand))
        == "A-C04 A-SPR02 A-SPR03 A-SPR04 A-SR01 A-U01 A-U02"
    )
    assert view.sides[1].lines[1].item.title == "Pinkie's Flying Balloon"
    assert match.standing_orders(1)[0][1] == "automatic"
    match.answer(0, ["SD01A-SPR03#1"])
    assert shorts(match.state.sides[0].retired) == "A-C05 A-SPR01 A-U03 A-SPR03"
    while match.prompt:
        match.time_out()
    assert match.outcome.winners == (1,)


def test_a_save_that_names_an_unknown_card_is_refused():
    save = stored("v1-mid-power.json")
    with pytest.raises(BadSave, match="does not define"):
        Match.load(DUEL, save._replace(position=save.position.replace("SD01-RR01", "SD01-RR99")))
