"""The contact phase: D-29 to D-44, and D-47."""

import pytest

from engine.duel.state.position import Plan, Scene
from tests.engine.duel.table import ZECORA, Table, contact, full, invented, shorts, side

OPAL, APPLEJACK, ACRES = "F-C05", "U04", "ER04"  # Inspo 4, inspo 2, and Applejack's scene.
NO_PLANS = ". . . ."


def applejack(scenes, **more):
    return side(APPLEJACK, scenes=scenes, scene=ACRES, **more)


@pytest.mark.parametrize(("turn", "plans"), [(1, 8), (2, 8), (3, 7), (4, 7)])
def test_d29_a_first_turn_has_no_contact(turn, plans):
    table = Table(side(ZECORA, hand="C01"), side(f". {ZECORA}", hand="C01"), turn=turn).end()
    assert sum(map(bool, table.mine.plans + table.theirs.plans)) == plans


@pytest.mark.parametrize("turn", [3, 4])
def test_d30_d31_the_lines_go_in_one_order_on_both_turns(turn):
    table = contact(side("C01 C01 C01"), side("C01 C01 C01"), turn=turn)
    assert "".join(text[5] for text in table.told("result")) == "123"


def test_d30_a_line_without_an_active_character_is_skipped():
    table = contact(side(), side("C01 C02 C03"))
    assert (table.events, table.lines(1)) == ([], "C01 C02 C03")


def test_d32_d33_contact_is_not_optional_even_when_tapped():
    mine, theirs = side(ZECORA), side(OPAL)
    mine.lines[0].tapped = theirs.lines[0].tapped = True
    table = contact(mine, theirs)
    assert (table.lines(), table.lines(1)) == (". . .", f"{OPAL} . .")


@pytest.mark.parametrize(
    ("turned", "left"), [(0, [OPAL, "."]), (1, [OPAL, "."]), (2, [".", "."]), (3, [".", APPLEJACK])]
)
def test_d37_and_check_2_opal_meets_applejack(turned, left):
    table = contact(side(OPAL), applejack(3))
    assert table.asked == ("boost", 1)
    table.say(f"boost-{turned}")
    assert [table.lines(seat).split()[0] for seat in (0, 1)] == left
    assert [shorts(each.retired) for each in (table.mine, table.theirs)] == [
        card * (now == ".") for card, now in zip((OPAL, APPLEJACK), left, strict=True)
    ]
    assert sum(scene.down for scene in table.theirs.scenes) == turned


def test_d34_d36_the_active_player_boosts_first_and_each_side_only_once():
    table = contact(applejack(3), applejack(3))
    assert table.asked == ("boost", 0)
    assert table.say("boost-1").asked == ("boost", 1)
    assert table.say("boost-2").asked == ("paused", 0)
    assert (table.lines(), table.lines(1)) == (". . .", f"{APPLEJACK} . .")


def test_d35_a_boost_lasts_for_one_contact():
    table = contact(applejack(3), side(OPAL)).say("boost-3")
    assert table.inspo() == [2, 0, 0]


def test_d36_only_face_up_scenes_turn_and_turning_neither_taps_nor_untaps():
    table = contact(applejack(4, down=1, tapped=2), side(OPAL))
    assert table.offered == ["boost-0", "boost-1", "boost-2", "boost-3"]
    table.say("boost-3")
    assert [scene[1:3] for scene in table.mine.scenes] == [(False, True)] * 2 + [(True, True)] * 2


def test_d36_a_scene_naming_nobody_boosts_anyone_and_is_turned_last():
    mine = applejack(2)
    mine.scenes.insert(0, Scene(full("X01")))
    cards = [invented("X01", "scene")]
    table = contact(mine, side(OPAL), cards=cards).say("boost-2")
    assert [scene.down for scene in table.mine.scenes] == [False, True, True]
    assert contact(side(ZECORA, scene="X01"), side(OPAL), cards=cards).asked == ("boost", 0)


def test_d37_items_count():
    assert contact(side(f"{ZECORA}+E-SPR04"), side("C08")).lines(1) == ". . ."


def test_d38_totals_stop_at_zero_which_retires_nobody_by_itself():
    theirs = side("B-C02")
    table = Table(side(hand="C-U03"), theirs).play("C-U03", 2)
    assert (table.inspo(1), table.lines(1)) == ([0, 0, 0], "B-C02 . .")
    mine = side(ZECORA)
    mine.lines[0].bonus, theirs.lines[0].bonus = -2, -5
    tied = contact(mine, theirs)
    assert (tied.lines(), tied.lines(1)) == (". . .", ". . .")


def test_d38_a_boost_is_added_before_the_floor():
    mine = applejack(5)
    mine.lines[0].bonus = -4
    table = contact(mine, side(ZECORA))
    assert table.match.prompt.default() == ("boost-5",)
    assert table.say("boost-4").lines() == ". . ."


def test_d38_the_winner_is_unhurt_and_does_not_advance():
    table = contact(side(OPAL), side(ZECORA, plans=NO_PLANS))
    assert (table.inspo(), table.mine.stage) == ([4, 0, 0], 0)


def test_d38_a_line_is_examined_when_its_turn_comes():
    # The first line's Farewell clears the second line before contact gets there.
    table = contact(side("F-C01 C01", scenes=0), side(f"C02 {ZECORA}"))
    assert (table.lines(), table.theirs.plans[0]) == (". C01 .", None)


def test_d39_d40_intervening_gives_the_lowest_plan_to_its_owner():
    table = contact(side(ZECORA), side(plans=". . C02 C03"))
    assert table.offered == ["promote", "intervene", "skip"]
    table.say("intervene")
    assert (shorts(table.theirs.hand), table.theirs.plans[2:], table.mine.stage) == (
        "C02",
        [None, Plan(full("C03"))],
        0,
    )


def test_d40_d43_a_pre_plan_is_its_owners_for_free_and_retires_even_if_idle():
    table = contact(side("C01 C03"), side(plans="GR01 SR04 C01 C01", scenes=0))
    assert table.asked == ("target", 1)
    table.say("line-1").say("intervene")
    assert (table.lines(), shorts(table.theirs.retired), table.theirs.hand) == (". C03 .", "GR01 SR04", [])


def test_d41_and_check_3_a_plan_on_the_next_stage_bars_promotion():
    table = contact(side(f"{ZECORA} {ZECORA}", stage=1, story="D"), side(plans=". C01 C02 C03"))
    assert (table.mine.stage, table.theirs.plans[1]) == (1, None)
    assert table.say("promote").mine.stage == 2


def test_d42_d43_d44_with_no_plan_left_the_main_character_moves_unasked_and_its_story_fires():
    table = contact(side(ZECORA), side(plans=NO_PLANS))
    assert (table.mine.stage, table.lines(), shorts(table.mine.hand)) == (1, "U07 . .", "C01")
    assert all(table.mine.plans)


def test_d43_an_open_line_may_be_skipped():
    table = contact(side(ZECORA), side(plans=". C01 . .")).say("skip")
    assert (table.asked, table.mine.stage, table.theirs.hand) == (("paused", 0), 0, [])


def test_d43_skipping_the_only_way_forward_is_offered_to_those_who_ask():
    assert contact(side(ZECORA), side()).asked == ("paused", 0)
    table = contact(side(ZECORA), side(), orders={"0:fine-points": "always"})
    assert (table.offered, table.match.prompt.default()) == (["intervene", "skip"], ("intervene",))
    assert all(table.say("skip").theirs.plans)


@pytest.mark.parametrize("prefer", ["promote", "intervene"])
def test_d47_and_check_5_eight_open_lines_win_at_once(prefer):
    table = Table(side(f"{ZECORA} " * 3, hand="GR01", story="D"))
    while table.asked:
        table.say(prefer if table.asked[0] == "advance" else "end")
    assert (len(table.told("intervene")), len(table.told("promote"))) == (4, 4)
    assert (table.match.outcome.winners, table.match.view(None).line) == ((0,), 1)


@pytest.mark.parametrize(
    ("mine", "theirs", "asked"),
    [
        (applejack(1), side(OPAL), "paused"),  # Out of reach.
        (side("C04", scene=ACRES), applejack(2), "paused"),  # Ahead of anything that the rival can do.
        (side("C04", scene=ACRES), applejack(3), "boost"),
    ],
)
def test_a_boost_is_asked_for_only_if_it_could_matter(mine, theirs, asked):
    assert contact(mine, theirs).asked == (asked, 0)
    assert contact(mine, theirs, orders={"0:boosts": "always"}).asked == ("boost", 0)


@pytest.mark.parametrize(
    ("order", "scenes", "turned"), [("automatic", 5, 3), ("automatic", 2, 2), ("never", 5, 0)]
)
def test_a_defenders_standing_order_answers_for_them(order, scenes, turned):
    table = Table(side(OPAL, hand="C01"), applejack(scenes), until=lambda state: state.phase == "end")
    table.match.set_order(1, "boosts", order)
    assert table.end().asked == ("paused", 0)
    assert sum(scene.down for scene in table.theirs.scenes) == turned
    assert not table.match.can_undo(0)


def test_an_attacker_is_asked_whatever_their_order():
    assert contact(applejack(3), side(OPAL), orders={"0:boosts": "automatic"}).asked == ("boost", 0)


def test_boosts_are_buttons_in_order_and_the_cheapest_win_stands_out():
    table = contact(side("C06", scenes=5), side("C01"))
    options = table.match.prompt.step.options
    assert [str(x.label) for x in options if x.button] == [
        "No boost: ties",
        *(f"+{n}: wins" for n in range(1, 6)),
    ]
    assert [option.id for option in options if not option.quiet] == ["boost-1"]


@pytest.mark.parametrize(
    ("mine", "theirs", "told"),
    [
        ("A-C03", "A-C02", "⟦0⟧'s Spike 6 beats ⟦1⟧'s Twilight Sparkle 4"),
        ("A-C04", "A-C02", "⟦1⟧'s Twilight Sparkle 4 beats ⟦0⟧'s Spike 2"),
        ("A-C04", "A-C04", "⟦0⟧'s Spike 2 ties with ⟦1⟧'s Spike 2"),
    ],
)
def test_a_result_names_the_owners_and_any_tie(mine, theirs, told):
    assert contact(side(mine, scenes=0), side(theirs, scenes=0)).told("result") == [f"Line 1: {told}."]


@pytest.mark.parametrize(("stage", "reward"), [(0, "Draw 1."), (3, "Arrive here to win.")])
def test_promoting_says_what_the_stage_gives(stage, reward):
    table = contact(side("C01", stage=stage), side(plans=". C01 C01 ."))
    assert str(table.match.prompt.step.find("promote").detail) == reward
