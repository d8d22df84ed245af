"""The main phase and card effects: D-19 to D-28, and D-50 to D-57."""

import pytest
from pydantic import ValidationError

from engine.core.errors import IllegalAnswer
from tests.engine.duel.table import ZECORA, Table, contact, full, invented, numbers, plans, shorts, side

OPAL = "F-SR02"  # Costs 3, with 4 inspo.


def event(*verbs):
    return [invented("X01", abilities=[{"on": "play", "do": verbs}])]


def test_d19_d22_any_order_for_as_long_as_you_can_pay():
    table = Table(side(hand=f"{ZECORA} D-U04 SPR05 C01", scenes=6))
    table.play("D-U04", 3).play("SPR05").play(ZECORA, 1)
    assert table.offered == [f"tap-3:{full('D-U04')}", "end"]
    table.say(table.offered[0]).play("C01", 2)
    assert table.lines() == "U07 C01 D-U04"


def test_d20_and_check_1_any_untapped_scene_pays():
    table = Table(side(hand=OPAL, scenes=3, down=2)).play(OPAL, 1)
    assert (table.mine.untapped, table.lines()) == (0, f"{OPAL} . .")
    short = Table(side(hand=OPAL, scenes=3, tapped=1))
    assert str(short.match.view(0).hand[0].obstacle) == "needs 3 untapped scenes"
    with pytest.raises(IllegalAnswer):
        short.play(OPAL, 1)


def test_d21_face_down_scenes_pay_unless_the_payer_picks():
    def tapped(table):
        return [scene.tapped for scene in table.mine.scenes]

    mine = side(hand=f"{ZECORA} SPR05", scenes=3)
    mine.scenes[1] = mine.scenes[1]._replace(down=True)
    assert tapped(Table(mine).play(ZECORA, 1)) == [False, True, False]
    assert tapped(Table(mine).say("pick-scenes", full(ZECORA), "line-1", "scene-3")) == [False, False, True]
    assert tapped(Table(mine).say("pick-scenes", full("SPR05"), "scene-1", "scene-3")) == [True, False, True]
    with pytest.raises(IllegalAnswer, match="Choose 2, not 1"):
        Table(mine).say("pick-scenes", full("SPR05"), "scene-1")
    assert "pick-scenes" not in Table(side(hand=ZECORA)).offered


def test_d21_no_cost_is_negative_and_nobody_plays_out_of_turn():
    with pytest.raises(ValidationError):
        invented("X01", cost=-1)
    with pytest.raises(IllegalAnswer, match="to make"):
        Table(side(hand=ZECORA), side(hand=ZECORA)).match.answer(1, [full(ZECORA), "line-1"])


def test_d23_a_character_enters_only_an_empty_line():
    assert [*Table(side("C01 . C01", hand=ZECORA)).match.prompt.answers()] == [
        (full(ZECORA), "line-2"),
        ("end",),
    ]
    crowded = Table(side("C01 C01 C01", hand=ZECORA))
    assert (crowded.offered, str(crowded.match.view(0).hand[0].obstacle)) == (["end"], "needs an empty line")


def test_d23_an_effect_needs_an_empty_line_too():
    table = Table(side("C01 C01", hand="CR02", retired=ZECORA)).play("CR02", 3)
    assert (table.lines(), shorts(table.mine.retired)) == ("C01 C01 CR02", ZECORA)


def test_d24_d28_d52_a_newcomer_taps_once_and_makes_contact():
    table = Table(side(hand="GR04"), side(". C-C05"), until=lambda state: state.phase == "end")
    assert not any(option.startswith("tap") for option in table.offered)
    table.play("GR04", 2).say(f"tap-2:{full('GR04')}")
    assert (table.offered, table.inspo()) == (["end"], [0, 4, 0])
    assert table.end().lines(1) == ". . ."


def test_d25_an_event_resolves_and_then_retires():
    table = Table(side("C01 C02", hand="SPR05")).play("SPR05")
    assert (table.mine.retired, shorts(table.mine.resolving)) == ([], "SPR05")
    table.say("line-1")
    assert (shorts(table.mine.retired), table.mine.resolving) == ("SPR05", [])


def test_d26_d27_one_item_each_and_it_retires_with_its_wearer():
    table = Table(side("C03", hand="C-SPR04 C-SPR02"), side("1-C03"))
    assert [answer for answer in table.match.prompt.answers() if answer[0] == full("C-SPR04")] == [
        (full("C-SPR04"), "line-1")
    ]
    table.play("C-SPR04", 1).play("C-SPR02", 1)
    assert (table.lines(), shorts(table.mine.retired)) == ("C03+C-SPR02 . .", "C-SPR04")
    assert shorts(table.end().mine.retired) == "C-SPR04 C03 C-SPR02"


def test_d50_appear_fires_when_an_effect_brings_a_character_in():
    table = Table(side(hand="CR02", retired="E-C01")).play("CR02", 1).say("line-3")
    assert table.inspo() == [6, 0, 3]


def test_d51_farewell_fires_from_a_line_but_not_from_a_hand_or_on_removal():
    assert shorts(Table(side(hand="E-SPR03"), side("F-U01")).play("E-SPR03").theirs.hand) == "C01"
    assert shorts(contact(side("F-U01", scenes=0), side("C02")).mine.hand) == "C01"
    assert shorts(Table(side(hand="A-U04 F-U01")).play("A-U04", 1).mine.hand) == "C01"
    table = Table(
        side(hand="X01"), side("F-U01+SPR09"), cards=event({"verb": "remove", "to": {"rival": True}})
    )
    gone = table.play("X01").theirs
    assert (gone.hand, shorts(gone.removed), shorts(gone.retired)) == ([], "F-U01", "SPR09")


@pytest.mark.parametrize(("wearer", "item"), [("F-SR01", "C-SPR02"), ("1-C07", "1-SPR28")])
def test_d51_a_farewell_cannot_take_back_its_own_character_or_item(wearer, item):
    table = contact(side(f"{wearer}+{item}", scenes=0), side("1-C03"))
    assert (table.mine.hand, shorts(table.mine.retired)) == ([], f"{wearer} {item}")


def test_d51_a_character_waits_until_its_last_farewell_is_over():
    table = contact(side("C02"), side("C-SR02+SPR09", hand=ZECORA)).say(f"{full('SPR09')}:farewell")
    assert (table.asked, table.theirs.retired) == (("discard", 1), [])
    assert [card.number for card in table.match.view(None).sides[1].leaving] == numbers("C-SR02 SPR09")
    assert shorts(table.say("SD01-U07#1").theirs.retired) == "U07 C-SR02 SPR09"


def test_d52_an_aura_works_only_from_a_line():
    assert Table(side("C01", hand="GR06", retired="GR06", plans="GR06 . . .")).inspo() == [2, 0, 0]


def test_d53_a_switch_carries_items_modifiers_and_tap_state():
    mine = side("C01+C-SPR02 C02 C03", hand="X01")
    mine.lines[0].tapped, mine.lines[0].bonus = True, 4
    table = Table(mine, cards=event({"verb": "switch"})).play("X01").say("line-3", "line-1")
    assert (table.lines(), table.inspo()) == ("C03 C02 C01+C-SPR02", [5, 6, 7])
    assert [each.tapped for each in table.mine.lines] == [False, False, True]


def test_d55_a_card_with_no_target_can_be_played_after_a_warning():
    table = Table(side(hand="A-SPR01"))
    assert str(table.match.prompt.step.options[0].detail).startswith("Would do nothing now.")
    assert shorts(table.play("A-SPR01").mine.retired) == "A-SPR01"


def test_d55_cannot_beats_the_rule_and_spares_the_shield():
    mine = side("C03+SPR07")
    mine.lines[0].safe = True
    assert contact(mine, side("A-U02")).lines() == "C03+SPR07 . ."


@pytest.mark.parametrize(("turn", "seats"), [(3, [1, 0]), (4, [0, 1])])
def test_d56_the_rivals_triggers_go_first(turn, seats):
    table = contact(side("F-U01", scenes=0), side("F-U01", scenes=0), turn=turn)
    assert [each.seat for each in table.events if each.kind == "effect"] == seats


@pytest.mark.parametrize(("first", "held"), [("SPR09", 2), ("C-SR02", 1)])
def test_d56_an_owner_orders_their_own_triggers(first, held):
    table = contact(side("C02"), side("C-SR02+SPR09", hand=ZECORA))
    assert table.asked == ("order", 1)
    table.say(f"{full(first)}:farewell")
    assert (table.asked, len(table.theirs.hand)) == (("discard", 1), held + 1 + (first == "SPR09"))


def test_d56_a_trigger_waits_for_the_whole_effect():
    cards = event({"verb": "retire", "to": {}}, {"verb": "discard"})
    table = Table(side("F-U01", hand="X01"), cards=cards).play("X01")
    assert shorts(table.mine.hand) == "C01"


def test_d56_a_card_that_changes_zone_loses_its_modifiers():
    cards = event({"verb": "retire", "to": {}})
    table = Table(side("C01*", hand="SPR05 X01 CR02", scenes=9), cards=cards).play("SPR05").play("X01")
    table.play("CR02", 1).say("line-2")
    assert (table.lines(), table.inspo(), table.mine.lines[1].treat) == ("CR02 C01 .", [6, 2, 0], False)


@pytest.mark.parametrize(("before", "after"), [(". . . C04", ". . C01 C04"), ("C04 C04 C04 C04",) * 2])
def test_d57_a_new_plan_takes_the_highest_free_stage(before, after):
    table = Table(side(hand="X01", plans=before), cards=event({"verb": "plan"})).play("X01")
    assert (plans(table.mine), len(table.mine.deck)) == (after, 13 - (before != after))


def test_undo_says_whether_it_took_back_a_choice_the_ending_or_a_play():
    table = Table(side("U04", hand=ZECORA, scene="ER04"), side("U04", scene="ER04"))
    table.play(ZECORA, 2).end().say("boost-0")
    assert [table.match.undo(0)[0].text for _ in range(3)] == [
        "⟦0⟧ took back their last choice.",
        "⟦0⟧ took back the ending of their turn.",
        "⟦0⟧ took back their last play.",
    ]


def test_a_play_can_be_undone_until_a_hidden_card_is_seen():
    table = Table(side(hand=f"{ZECORA} A-SPR02 A-C05"))
    before = table.match.state.copy()
    table.play(ZECORA, 1).match.undo(0)
    assert table.match.state == before
    assert not table.play("A-SPR02").match.can_undo(0)
    assert not table.play("A-C05", 1).match.can_undo(0)


def test_a_turn_never_ends_unasked():
    assert Table(side(hand="GR01", scenes=1)).asked == ("main", 0)
    assert Table(side(hand=ZECORA)).play(ZECORA, 1).asked == ("main", 0)


def test_a_lone_wearer_is_asked_for_only_if_an_item_would_be_lost():
    bare, dressed = (Table(side(lines, hand="C-SPR02")).match.prompt for lines in ("C01", "C01+SPR09"))
    assert bare.advance([full("C-SPR02")])[1] is None
    assert "already worn retires" in str(dressed.advance([full("C-SPR02")])[1].text)
