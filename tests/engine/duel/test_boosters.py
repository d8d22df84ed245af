"""How the boosters' mechanisms meet the rest of the rules: Treats, moves, scenes, plans and secrets."""

import pytest

from engine.duel.state.queries import steps_left
from tests.engine.duel.cases import COSTUME, EXTRAS, ITEM_2
from tests.engine.duel.table import ZECORA, Table, contact, full, plans, shorts, side

MARKET, SQUARE, FINE = "3-ER02", "3-ER01", {"0:fine-points": "always"}
APPLEJACK = "3-GR04"  # Inspo 3. A Treat gives her 1, and 2 more as it arrives.


def test_what_a_boosts_treat_sets_off_counts_in_that_contact_and_plain_boosts_follow():
    table = contact(side(APPLEJACK, scene=f"{MARKET} {SQUARE}"), side("X6"), cards=EXTRAS)
    assert str(table.match.prompt.step.find("boost-treat").label) == "Treat first: 6 to 6"
    assert table.match.prompt.default() == ("boost-treat",)
    assert table.say("boost-treat").offered == ["boost-0", "boost-1"]
    assert (table.say("boost-1").lines(), table.lines(1)) == (f"{APPLEJACK} . .", ". . .")


def test_the_attacker_is_told_what_the_defenders_treat_could_add():
    table = contact(side("C04", scene="ER04"), side(APPLEJACK, scene=MARKET))
    assert "who can reach 6" in str(table.match.prompt.step.text)


@pytest.mark.parametrize(
    ("order", "attacker", "treat"), [("automatic", "X5", True), ("automatic", "X1", False)]
)
def test_an_automatic_defence_takes_a_treat_only_if_it_helps(order, attacker, treat):
    table = contact(side(attacker), side(APPLEJACK, scene=MARKET), cards=EXTRAS, orders={"1:boosts": order})
    assert (table.lines(), table.theirs.lines[0].treat) == (". . .", treat)


def test_a_treat_lasts_and_follows_a_move():
    table = Table(side("3-GR05* C01", hand="2-SPR05"), until=lambda state: state.turn == 4).play("2-SPR05")
    table.end().say("promote")
    mover = table.mine.lines[2]
    assert (table.match.turn, mover.treat, mover.moved, table.inspo()[2]) == (4, True, False, 9)


def test_a_treat_goes_unasked_to_the_one_who_has_none():
    mine = side(f"{COSTUME}*", hand="3-C14")
    assert Table(mine, cards=EXTRAS).play("3-C14", 2).mine.lines[1].treat
    assert Table(mine, cards=EXTRAS, orders=FINE).play("3-C14", 2).offered == ["line-1", "line-2"]


def test_a_character_that_moves_ahead_in_contact_acts_again():
    table = contact(side("C05", story="2-C29", stage=1), side(plans=". . . .")).say("line-3")
    assert table.mine.stage == 3


def test_which_scene_is_asked_only_if_they_boost_different_ponies():
    alike, mixed = (side(scene=scenes, tapped=1) for scenes in ("ER01 ER07 2-ER01", "ER01 ER02 ER02"))
    assert Table(side(hand="2-U05"), alike).play("2-U05", 1).asked == ("main", 0)
    assert Table(side(hand="2-U05"), alike, orders=FINE).play("2-U05", 1).asked == ("scene", 0)
    table = Table(side(hand="2-U05"), mixed).play("2-U05", 1)
    assert table.offered == ["scene-1", "scene-2"]
    assert [scene.down for scene in table.say("scene-2").theirs.scenes] == [False, True, False]


def test_a_blocked_scene_cannot_boost_until_the_turn_ends():
    table = Table(side("C01", hand="3-SPR12"), side("C06 C06", scenes=1), until=lambda state: state.turn == 4)
    table.play("3-SPR12").end()
    assert (table.asked[0], table.lines(1)) == ("paused", ". C06 .")
    assert table.match.view(None).sides[1].lines[1].boosts == 1


def test_a_discount_is_paid_shown_and_never_below_zero():
    table = Table(side(hand="2-U01", scenes=5))
    (held,) = table.match.view(0).hand
    assert (held.price, held.card.cost) == (5, 9)
    assert str(table.match.prompt.step.options[0].label) == "⑤ Twilight Sparkle 8"
    assert table.play("2-U01", 1).mine.untapped == 0
    table = Table(side(hand="2-GR03 2-SPR22", scenes=6)).play("2-GR03", 1).play("2-SPR22", 1)
    assert table.mine.untapped == 1


def test_what_lasts_a_turn_is_gone_on_the_next():
    table = Table(side(hand="2-GR03 3-SPR11", down=1), turn=1).play("3-SPR11").play("2-GR03", 1).end()
    assert (table.mine.lasting, table.mine.turned_up) == ([], 0)


def test_the_hand_limit_is_no_discard_for_twilight():
    table = Table(side("3-CR07", hand=f"{ZECORA} " * 11), turn=1).end().say("SD01-U07#1")
    assert table.inspo() == [4, 0, 0]


def test_an_item_that_retires_with_its_wearer_counts_for_ahuizotl():
    table = contact(side("X1+2-SPR23 3-U16"), side("X9 X6"), cards=EXTRAS)
    assert (table.lines(), table.lines(1)) == (". 3-U16 .", "X9 . .")


def test_a_pre_plan_that_enters_appears_only_where_there_is_room():
    def farewell(rival):
        mine, theirs = side("2-SR08"), side(rival, plans=". . . 2-C07")
        return Table(mine, theirs, first_do=lambda action: action.queue(action.retire(0, 0)))

    assert farewell("C01 . C01").lines(1) == "C01 2-C07 C01"
    assert shorts(farewell("C01 C01 C01").theirs.retired) == "2-C07"


def test_star_swirl_leaves_his_item_behind_and_stays_if_no_stage_is_free():
    def tapped(covered):
        mine = side(f"3-GR07+{ITEM_2}", retired="SPR05 " * 4, plans=covered)
        return Table(mine).say("tap-1:BP03-GR07")

    gone = tapped(". C04 C04 C04")
    assert (plans(gone.mine), gone.mine.retired[-1], gone.mine.hand) == (
        "3-GR07 C04 C04 C04",
        full(ITEM_2),
        [],
    )
    assert tapped("C04 C04 C04 C04").lines() == f"3-GR07+{ITEM_2} . ."


@pytest.mark.parametrize(
    ("covered", "stage", "steps"), [("C01 C01 C01 C01", 0, 8), ("C01 . . C01", 2, 4), ("C01 . . .", 2, 2)]
)
def test_a_plan_behind_you_is_in_the_way_only_of_a_later_one(covered, stage, steps):
    assert steps_left(Table(side(stage=stage), side(plans=covered)).match.state, 0) == steps


def test_a_plan_that_was_looked_at_is_known_to_the_looker_alone():
    table = (
        Table(side("3-C14*", hand="3-GR06"), side(plans="C01 C02 C08 C04")).play("3-GR06", 2).say("plan-3")
    )
    match = table.match
    seen = [match.view(viewer).sides[1].seen_plans[2] for viewer in (0, 1, None)]
    assert [card and card.title for card in seen] == ["Sweetie Belle", None, None]
    assert [event.only for event in table.events if "Sweetie" in event.text] == [0]
    dealt = [{match.sample(seat, n).state.sides[1].plans[2].card for n in range(8)} for seat in (0, 1)]
    assert (dealt[0], len(dealt[1]) > 1, match.can_undo(0)) == ({full("C08")}, True, False)


@pytest.mark.parametrize("card", ["2-SPR02", "3-SPR14"])
def test_a_card_hidden_from_the_hand_is_not_given_away_by_those_that_were_shown(card):
    def guess(hidden):
        mine = side("C01", hand=f"{card} C08 C09", plans=". . . .", shown=[full("C08")])
        table = Table(mine).play(card).say(full(hidden))
        assert not any(full(hidden) in event.cards for event in table.events)
        return table.match.sample(1, 0).state.sides[0].hand

    assert guess("C08") == guess("C09")


def test_a_secret_look_at_a_deck_reaches_nobody_else():
    table = Table(side(hand="3-SR03", top="C08 C09")).play("3-SR03", 1)
    assert "Sweetie Belle" in str(table.match.prompt.step.text)
    assert table.match.view(1).sides[0].revealed == ()
    assert [event.only for event in table.say("bottom").events if "Sweetie" in event.text] == [0]
    assert table.match.sample(0, 1).state.sides[0].deck[0] == full("C08")


@pytest.mark.parametrize("card", ["2-SPR09", "3-SPR13", "3-SR12", "2-CR12"])
def test_seeing_a_hidden_card_cannot_be_undone(card):
    mine = side(hand=card, retired="C03", top="SPR05 SPR05", scene_deck=2, plans=". . . C01")
    table = Table(mine, side(hand="C01 C02 C03")).play(card, None if "SPR" in card else 1)
    assert not table.match.can_undo(0)
