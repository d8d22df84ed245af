"""Setup and the order of a turn: D-7 to D-18, and D-45 to D-49."""

import pytest

from engine.core.errors import BadSetup, IllegalAnswer
from engine.core.game import Setup
from engine.core.match import Match
from engine.duel.cards.library import library
from engine.duel.cards.lists import find_deck
from engine.duel.game import DUEL
from tests.engine.duel.table import ZECORA, Table, invented, shorts, side

DECKS = {"decks": ["rarity", "applejack"]}


def start(seed=0):
    return Match.start(DUEL, Setup(2, seed, DECKS))


def answer(match, *ids):
    return match.answer(match.prompt.seat, ids)


def kept(seed=0):
    match = start(seed)
    answer(match, "keep")
    answer(match, "keep")
    return match


def test_d7_decks_are_shuffled_and_stories_laid_in_order():
    one, other = (DUEL.deal(Setup(2, seed, DECKS)).sides[0] for seed in (1, 2))
    assert one.deck != other.deck
    assert sorted(one.deck) == sorted(other.deck) == list(find_deck("rarity", library()).main)
    assert (shorts([one.hero]), shorts(one.stories)) == ("RR06", "F-C06 F-C07 F-C08 F-C09")


def test_d8_either_seat_may_go_first_and_each_draws_five():
    matches = [start(seed) for seed in range(8)]
    assert {match.state.first for match in matches} == {0, 1}
    assert {len(each.hand) for match in matches for each in match.state.sides} == {5}


def test_d9_d10_one_mulligan_each_first_player_first_and_the_deck_is_not_shuffled():
    match = start()
    first = match.state.first
    assert match.prompt.seat == first
    before = match.state.copy().sides[first]
    answer(match, "mulligan")
    after = match.state.sides[first]
    assert after.hand == before.deck[-5:][::-1]
    assert sorted(after.deck[:5]) == sorted(before.hand)
    assert after.deck[:5] != before.hand
    assert after.deck[5:] == before.deck[:-5]
    assert (match.prompt.key, match.prompt.seat) == ("mulligan", 1 - first)
    assert not match.can_undo(first)
    answer(match, "mulligan")
    assert match.prompt.key == "main"


def test_d10_the_owner_may_order_a_mulligan_and_then_alone_knows_it():
    match = start()
    seat = match.prompt.seat
    order = sorted(match.state.sides[seat].hand, reverse=True)
    answer(match, "mulligan-in-order", *order)
    assert match.state.sides[seat].deck[:5] == match.sample(seat, 1).state.sides[seat].deck[:5] == order
    assert match.sample(1 - seat, 1).state.sides[seat].deck[:5] != order


def test_d12_a_face_down_scene_is_public():
    match = kept()
    scene = match.view(None).sides[match.state.first].scenes[0]
    assert (scene.down, scene.card.kind) == (True, "scene")


def test_random_decks_draw_on_every_set_allowed_and_no_other():
    def sets(**choices):
        states = [DUEL.deal(Setup(2, seed, choices)) for seed in range(5)]
        return {card[:4] for state in states for each in state.sides for card in each.deck}

    assert sets(decks=["random"] * 2) == {"SD01", "BP01", "BP02", "BP03"}
    assert sets(decks=["random"] * 2, packs=["bp01", "bp03"]) == {"BP01", "BP03"}
    assert (sets(), sets(packs=["bp02"])) == ({"SD01"}, {"BP02"})


def test_d11_d12_plans_come_off_the_top_and_nobody_sees_them():
    tops = [each.deck[-4:][::-1] for each in start().state.sides]
    match = kept()
    assert [[plan.card for plan in each.plans] for each in match.state.sides] == tops
    assert match.view(0).sides[0].plans == (True,) * 4
    assert match.view(None).hand == ()
    assert len({tuple(match.sample(0, seed).state.sides[0].plans) for seed in range(5)}) > 1


def test_d13_d16_d17_d18_and_check_4_the_first_two_turns():
    match = kept()
    first, second = (match.state.sides[seat] for seat in (match.state.first, 1 - match.state.first))
    assert (len(first.deck), len(second.deck)) == (41, 41)
    assert (len(first.hand), [scene.down for scene in first.scenes]) == (5, [True, False])
    answer(match, "end")
    assert (len(second.hand), [scene.down for scene in second.scenes]) == (6, [False, False])
    answer(match, "end")
    assert (len(first.hand), [scene.down for scene in first.scenes]) == (6, [True, False, False])


def test_d14_turns_alternate_through_four_phases():
    seen = []
    Table(side(hand=ZECORA), side(), phase="starting", until=lambda s: seen.append((s.active, s.phase))).end()
    phases = [(0, "starting"), (0, "main"), (0, "contact"), (0, "end"), (1, "starting"), (1, "main")]
    assert list(dict.fromkeys(seen)) == phases


def test_d15_d18_only_your_own_cards_untap_and_an_empty_scene_deck_is_skipped():
    sides = [side(ZECORA, scenes=3, tapped=3, down=2) for _ in range(2)]
    for each in sides:
        each.lines[0].tapped = True
    table = Table(*sides, phase="starting")
    assert [(scene.tapped, scene.down) for scene in table.mine.scenes] == [(False, True)] * 2 + [
        (False, False)
    ]
    assert not table.mine.lines[0].tapped
    assert (table.theirs.untapped, table.theirs.lines[0].tapped) == (0, True)


def test_d45_and_check_6_a_hand_of_twelve_discards_two_and_ten_none():
    table = Table(side(hand=f"{ZECORA} " * 10 + "C02 C03")).end()
    with pytest.raises(IllegalAnswer, match="Choose 2, not 1"):
        table.say("SD01-C02#1")
    table.say("SD01-U07#1", "SD01-U07#2")
    assert (len(table.mine.hand), shorts(table.mine.retired), table.asked) == (10, "U07 U07", ("main", 1))
    assert Table(side(hand=f"{ZECORA} " * 10)).end().asked == ("main", 1)


def test_d46_triggers_then_expiry_then_the_hand_limit():
    mine = side("C-C01 C-C05", hand=f"{ZECORA} " * 10)
    mine.lines[0].bonus, mine.lines[0].safe = 2, True
    table = Table(mine, phase="end")
    assert (table.asked, len(table.mine.hand)) == (("discard", 0), 11)
    assert (table.inspo()[0], table.mine.lines[0].safe) == (3, False)


def test_d46_an_end_of_turn_trigger_still_sees_this_turns_inspo():
    sweep = {"on": "turn-end", "do": [{"verb": "retire", "to": {"rival": True, "inspo": 2}}]}
    theirs = side("F-C05")
    theirs.lines[0].bonus = -2
    table = Table(side("X01"), theirs, phase="end", cards=[invented("X01", "character", abilities=[sweep])])
    assert table.lines(1) == ". . ."


def test_d48_and_check_7_the_second_player_runs_out_on_their_42nd_turn():
    match = kept()
    while match.prompt:
        match.time_out()
    assert (match.turn, match.outcome.winners) == (2 * 42, (match.state.first,))


def test_d49_an_empty_deck_loses_only_on_a_draw():
    table = Table(side(hand="SPR04 A-C05 U01 A-SPR02", top="", under=0, scenes=15))
    table.play("SPR04").play("A-C05", 1).play("U01", 2)
    assert table.match.outcome is None
    assert table.play("A-SPR02").match.outcome.winners == (1,)


@pytest.mark.parametrize(("left", "winners"), [(0, ()), (1, (1,))])
def test_d49_running_out_together_is_a_draw(left, winners):
    both = invented("X01", abilities=[{"on": "play", "do": [{"verb": "draw", "both": True}]}])
    table = Table(side(hand="X01", top="", under=0), side(top="", under=left), cards=[both])
    assert table.play("X01").match.outcome.winners == winners


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("begun", [start, kept])
def test_d49_leaving_concedes(begun, seat):
    match = begun()
    assert match.open_seats() == []
    match.leave(seat)
    assert (match.outcome.winners, match.seated()) == ((1 - seat,), [1 - seat])


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        (Setup(3, 0), "exactly 2 players, not 3"),
        (Setup(2, 0, {"decks": ["derpy"]}), "no starter deck called 'derpy'. Choose from twilight-sparkle"),
        (Setup(2, 0, {"decks": ["rarity"] * 3}), "not 3 decks"),
        (Setup(2, 0, {"decks": ["4 SD01-C01"]}), "exactly 50"),
        (Setup(2, 0, {"variants": ["solitaire"]}), "no choice of variants: solitaire"),
        (Setup(2, 0, {"packs": ["core"]}), "no set called 'core'"),
        (
            Setup(2, 0, {"packs": ["sd01"], "decks": ["rarity-bp02"]}),
            "cards from BP02, and this table allows only SD01",
        ),
        (Setup(2, 0, {"packs": ["bp01"]}), "BP01 alone, which has no scenes"),
    ],
)
def test_a_bad_setup_is_named(setup, message):
    with pytest.raises(BadSetup, match=message):
        DUEL.deal(setup)
