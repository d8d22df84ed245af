"""Every card with an effect, played out, and the proof that no part of any card goes untested."""

import pytest

from engine.core.errors import IllegalAnswer
from engine.duel.cards.library import library
from tests.engine.duel import booster_cases, starter_cases
from tests.engine.duel.cases import (
    APPLEJACK,
    COSTUME,
    DASH,
    EXTRAS,
    FLUTTERSHY,
    PINKIE,
    RARITY,
    SPIKE,
    TWILIGHT,
    WEARERS,
    weakened,
)
from tests.engine.duel.table import Table, contact, full, shorts, side

CASES = [*starter_cases.CASES, *booster_cases.CASES]
MANE_SIX = [TWILIGHT, FLUTTERSHY, PINKIE, APPLEJACK, DASH, RARITY]
CAST = [*MANE_SIX, SPIKE, COSTUME]
SCENES = (
    {f"ER{n + 1:02}": MANE_SIX[n % 6] for n in range(12)}
    | {f"2-ER{n + 1:02}": pony for n, pony in enumerate(MANE_SIX)}
    | {"3-ER01": COSTUME, "3-ER02": COSTUME}
)


def every(kind):
    return [shorts([card.number]) for card in library().values() if card.kind == kind]


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.card}-{case.when}")
def test_card(case):
    assert case.result() == case.change


def notices(case, card):
    try:
        return case.result(card) != case.change
    except (AssertionError, IllegalAnswer):  # It asked something else.
        return True


@pytest.mark.parametrize("card", [x for x in library().values() if any(weakened(x))], ids=lambda x: x.number)
def test_a_case_fails_without_any_one_part_of_a_card(card):
    cases = [case for case in CASES if full(case.card) == card.number]
    assert [part for part, weak in weakened(card) if not any(notices(case, weak) for case in cases)] == []


def test_pre_plan_twilight_cannot_reach_a_dearer_character():
    table = contact(side(plans="GR01 C04 C04 C04"), side(f"{FLUTTERSHY} {PINKIE} {SPIKE}"), turn=4)
    assert table.offered == ["line-2", "line-3"]


@pytest.mark.parametrize("item", every("item"))
def test_an_item_adorns_only_whom_it_names(item):
    allowed = [who for who in CAST if full(item) in Table(side(who, hand=item), cards=EXTRAS).offered]
    assert allowed == WEARERS.get(item, CAST)


@pytest.mark.parametrize("scene", every("scene"))
def test_a_scene_boosts_only_whom_it_names(scene):
    more = {"orders": {"0:boosts": "always"}, "cards": EXTRAS}
    tables = {who: contact(side(who, scenes=1, scene=scene), side(SPIKE), **more) for who in CAST}
    assert [who for who, table in tables.items() if table.asked == ("boost", 0)] == [SCENES[scene]]
    assert ("boost-1" in tables[SCENES[scene]].offered) == (scene != "3-ER02")


@pytest.mark.parametrize(
    "story", [*"ABCDEF", *(f"{n}-C{first}" for n in "123" for first in range(25, 49, 4))]
)
def test_each_last_stage_wins(story):
    table = contact(side(SPIKE, story=story, stage=3), side(plans=". . . ."))
    assert table.match.outcome.winners == (0,)


def test_friendly_rabbits_draws_for_each_rival_lost_in_contact_this_turn():
    mine = side(f"F-C05 F-C05 {SPIKE}", hand="SPR02 B-SPR02")
    table = Table(mine, side(f"{SPIKE} F-C05 F-C05"), until=lambda state: state.turn == 4)
    table.play("SPR02").end()
    assert shorts(table.mine.hand) == "B-SPR02 C01 C02"
    assert table.mine.lasting == []


def test_friendly_rabbits_ignores_a_rival_retired_by_an_effect():
    table = Table(side(hand="SPR02 B-SPR02"), side(SPIKE)).play("SPR02").play("B-SPR02")
    assert (table.lines(1), table.mine.hand) == (". . .", [])
