"""Every card with an effect, played out.

Each case runs twice, with the card and with a blank copy of it, and states the whole difference. A card that
does too much fails, as does one that does too little.
"""

from collections import Counter

import pytest

from engine.core.errors import IllegalAnswer
from engine.duel.cards.library import library
from engine.duel.cards.verbs import Ability
from tests.engine.duel.table import ZECORA, Table, contact, full, shorts, side

# Characters without abilities, and their inspo.
TWILIGHT, FLUTTERSHY, PINKIE, APPLEJACK, DASH, RARITY = (
    "C01",
    "C02",
    "C03",
    "C04",
    "C05",
    "C06",
)  # 2 6 5 5 2 2
SWEETIE, SCOOTALOO, SPIKE, BLOOM = "C08", "C09", "A-C04", "D-C03"  # 3 3 2 5
ANGEL, GUMMY, WINONA, TANK, OPAL = "B-C05", "C-C05", "D-C05", "E-C05", "F-C05"  # 2 2 2 2 4
OWL = "A-C05"
WITH_INSPO = {1: "B-C02", 2: ZECORA, 3: SWEETIE, 4: OPAL, 5: PINKIE, 6: FLUTTERSHY}
EVENT_2, EVENT_3, EVENT_4, ITEM_2, ITEM_3 = "SPR05", "A-SPR02", "B-SPR03", "SPR09", "C-SPR03"

CASES = []


def case(card, when, change, *, rival="", say=(), **mine):
    """`lines` are lines 1 and 2. Line 3 is where the card acts from, and the rival's is empty."""
    CASES.append(pytest.param(card, when, change, rival, say, mine, id=f"{card}-{len(CASES)}"))


def inspires(card, when, by, whom, other=ZECORA):
    case(card, when, {"mine": [0, by, 0]}, lines=f"{other} {whom}")


def retires(card, when, most, **mine):
    gone = WITH_INSPO[most]
    change = {"rival lines": f"{WITH_INSPO[most + 1]} . .", "rival retired": f"+{gone}"}
    case(card, when, change, rival=f"{WITH_INSPO[most + 1]} {gone}", **mine)


def recovers(card, when, wanted, others):
    case(card, when, {"hand": f"+{wanted}", "retired": f"-{wanted}"}, retired=f"{others} {wanted}")


def draws(card, when, count, **mine):
    case(card, when, {"hand": ["+C01", "+C01 +C02"][count - 1], "top": ["C02", "C03"][count - 1]}, **mine)


def searches(card, when, wanted, **mine):
    change = {"hand": f"+{wanted}", "retired": f"+{SPIKE}", "top": "C03"}
    case(card, when, change, top=f"{SPIKE} {wanted} C03", **mine)


for card, when, by, whom in [
    ("SR02", "tap", 2, ANGEL),
    ("SR03", "tap", 2, f"{SPIKE}+{ITEM_2}"),
    ("U02", "appear", 3, TANK),
    ("A-SPR01", "play", 2, TWILIGHT),
    ("A-SR02", "appear", 2, TWILIGHT),
    ("B-C02", "appear", 2, GUMMY),
    ("B-SPR01", "play", 2, FLUTTERSHY),
    ("D-SPR01", "play", 2, APPLEJACK),
    ("D-SPR02", "play", 2, BLOOM),
    ("D-SR02", "appear", 1, APPLEJACK),
    ("D-U03", "appear", 2, WINONA),
    ("E-SPR01", "play", 2, DASH),
    ("E-SR02", "tap", 1, DASH),
    ("E-U04", "appear", 2, DASH),
    ("F-SR02", "appear", 2, RARITY),
    ("F-U04", "appear", 2, RARITY),
    ("F-C07", "arrive", 1, RARITY),
    ("B-SPR03", "play", 2, OPAL),
]:
    inspires(card, when, by, whom)
for card, when, by in [
    ("GR02", "pre-plan", 2),
    ("SR06", "pre-plan", 1),
    ("SPR05", "play", 1),
    ("B-C07", "arrive", 2),
]:
    case(card, when, {"mine": [0, by, 0]}, lines=f"{SPIKE} {OPAL}", say=["line-2"])
for card, when in [("C-C07", "arrive"), ("C-U03", "appear")]:
    case(card, when, {"theirs": [0, -2, 0]}, rival=f"{SPIKE} {OPAL}", say=["line-2"])
case("A-U01", "appear", {"mine": [0, 0, 2]}, lines=TWILIGHT)
case("E-C01", "appear", {"mine": [0, 0, 2]}, lines=DASH)
case("GR03", "pre-plan", {"mine": [1, 1, 0]}, lines=f"{SPIKE} {OPAL}", rival=SPIKE)
case("GR04", "tap", {"mine": [1, 1, 1]}, lines=f"{SPIKE} {OPAL}", rival=SPIKE)
case("B-SPR03", "play", {"mine": [2, 2, 0]}, lines=f"{ANGEL} {OPAL}", rival=TANK)
case("F-C07", "arrive", {"mine": [1, 1, 0]}, lines=f"{RARITY} {RARITY}", rival=RARITY)
case("D-SPR02", "play", {"mine": [2, 2, 0]}, lines=f"{APPLEJACK} {BLOOM}")
case("E-SPR02", "play", {"mine": [0, 1, 0], "hand": "+C01", "top": "C02"}, lines=f"{SPIKE} {DASH}")
draws("E-SPR02", "play", 1)
case("A-SPR03", "play", {"safe": [2]}, lines=f"{SPIKE} {FLUTTERSHY}", say=["line-2"])
case("F-SPR01", "play", {"safe": [2]}, lines="F-C01 F-U01")
case("F-SPR01", "play", {}, lines=f"F-SR01 {SPIKE}")

retires("A-SR01", "appear", 5, lines=OWL)
retires("E-SR01", "appear", 4, lines=TANK)
case("A-SR01", "appear", {}, lines=TANK, rival=ZECORA)
case("E-SR01", "appear", {}, lines=OWL, rival=ZECORA)
retires("B-SPR02", "play", 2)
retires("B-U01", "appear", 2)
retires("E-C08", "arrive", 2)
retires("E-SPR03", "play", 3)
retires("E-U03", "farewell", 1)
retires("F-C01", "farewell", 2)
case(
    "GR01",
    "pre-plan",
    {"rival lines": f". . {ZECORA}", "rival retired": "+C03"},
    rival=PINKIE,
    say=["line-1"],
)
case("B-SPR02", "play", {}, rival=f"{PINKIE} {SPIKE}+C-SPR03")  # The umbrella takes Spike to 4.
case("CR05", "appear", {"rival lines": f"{OPAL} . .", "rival retired": f"+{SPIKE}"}, rival=f"{OPAL} {SPIKE}")
case(
    "CR05",
    "appear",
    {"rival lines": ". . .", "rival retired": f"+{SPIKE} +{TANK}"},
    rival=f"{SPIKE} {TANK}",
    lines=ANGEL,
)

recovers("SPR06", "play", ITEM_2, f"{ITEM_3} {EVENT_2}")
recovers("U03", "farewell", ITEM_2, f"{ITEM_3} {EVENT_2}")
recovers("U06", "farewell", EVENT_2, f"{EVENT_3} {ITEM_2}")
recovers("SR04", "pre-plan", APPLEJACK, BLOOM)
recovers("A-C08", "arrive", EVENT_4, ITEM_2)
recovers("B-C08", "arrive", TANK, FLUTTERSHY)
recovers("C-C08", "arrive", ITEM_3, EVENT_2)
recovers("D-C08", "arrive", APPLEJACK, BLOOM)
recovers("E-C07", "arrive", DASH, TANK)
recovers("F-C08", "arrive", RARITY, OPAL)
recovers("F-SPR03", "play", EVENT_3, f"{EVENT_4} {ITEM_2}")
recovers("F-U03", "farewell", EVENT_3, f"{EVENT_4} {ITEM_2}")
recovers("F-SR01", "farewell", EVENT_4, SPIKE)
recovers("F-SR01", "farewell", ITEM_3, SPIKE)
case("F-SPR03", "play", {})  # It cannot take itself back.
case(
    "CR02",
    "appear",
    {"lines": f". {OPAL} CR02", "retired": f"-{OPAL}"},
    retired=f"{PINKIE} {OPAL}",
    say=["line-2"],
)

for deck in "ABCDEF":
    draws(f"{deck}-C06", "arrive", 1)
draws("U05", "pre-plan", 2)
draws("A-SPR02", "play", 2)
draws("F-U01", "farewell", 1)
draws("SPR08", "tap", 1)
draws("SPR09", "farewell", 2)
draws("E-U01", "intervene", 1)
draws("SPR03", "play", 2, lines=SPIKE)
draws("SPR03", "play", 2, lines=TWILIGHT)
draws("D-SPR03", "play", 2, scenes=5)
draws("F-SPR02", "play", 1, lines=RARITY)
draws("B-SR01", "appear", 1, lines=ANGEL)
case("B-SR01", "appear", {}, lines=TANK, rival=ANGEL)
draws("C-C01", "turn-end", 1, lines=GUMMY)
case("C-C01", "turn-end", {}, lines=TANK)
case("C-C01", "rival's turn-end", {}, lines=GUMMY)
draws("D-C01", "farewell", 2, scenes=2)
case("D-C01", "farewell", {}, scenes=1)
for card, when in [("A-C07", "arrive"), ("A-U03", "farewell"), ("C-SPR01", "play")]:
    case(card, when, {"hand": "+C01", "retired": "+C02", "top": "C03"}, say=["SD01-C02#1"])
for card, when in [("SR01", "tap"), ("C-SR02", "farewell")]:
    case(card, when, {"retired": "+C01", "top": "C02"}, hand=OPAL, say=["SD01-C01#1"])
case("A-U04", "appear", {"hand": f"+C01 -{OPAL}", "retired": f"+{OPAL}", "top": "C02"}, hand=OPAL)
draws("A-U04", "appear", 1)

searches("SPR01", "play", FLUTTERSHY)
searches("SPR01", "play", TANK)
searches("D-SR01", "farewell", APPLEJACK)
searches("D-SR01", "farewell", BLOOM)
searches("CR06", "appear", EVENT_4, lines=OPAL)
case("CR06", "appear", {}, lines=TANK, top=EVENT_4)
case("D-SR01", "farewell", {"retired": "+C01 +C02", "top": "C03"})
case("SPR04", "play", {"hand": "+C03", "retired": "+C01 +C02", "top": ZECORA}, say=["SD01-C03"])
case("SPR04", "play", {"hand": "+C01", "retired": "+SPR05 +SPR09", "top": ZECORA}, top="SPR05 SPR09 C01")
case("GR05", "farewell", {"hand": f"+{DASH}"}, top=f"C01 {DASH}")
case("GR05", "farewell", {"hand": f"+{SCOOTALOO}", "top": "C01"}, top=f"{SCOOTALOO} C01")
case("GR05", "farewell", {}, top=f"C01 C02 {DASH}")
case("U01", "appear", {"hand": f"+C01 +{EVENT_2}", "top": "C03"}, top=f"{EVENT_2} C01 C03")
case("U01", "appear", {}, top=f"{ITEM_2} {EVENT_2}")
case("A-C05", "appear", {"top": "C02", "bottom": "C01"}, say=["bottom"])
case("A-C05", "appear", {}, say=["top"])

case("CR04", "appear", {"untapped": 5}, lines=WINONA)
case("CR04", "appear", {}, lines=TANK)
case("D-C07", "arrive", {"untapped": 6}, tapped=3)
case("D-U04", "tap", {"untapped": 6}, tapped=3)
case("D-U04", "tap", {})


def aura(card, yours, rivals=None, *, whose="mine", **mine):
    """The inspo that it adds to each line, on your turn and on the rival's."""
    for when, change in (("your turn", yours), ("rival's turn", yours if rivals is None else rivals)):
        change = [0, 0, change] if isinstance(change, int) else change
        case(card, when, {whose: change} if any(change) else {}, **mine)


aura("C07", [1, 1, 0], lines=f"{SWEETIE} {SCOOTALOO}", rival=SWEETIE)
aura("C07", 0, lines=BLOOM)
aura("CR01", [1, 0, 1], lines=SPIKE, rival=SPIKE, retired=f"{EVENT_2} {EVENT_2}")
aura("CR01", 0, retired=f"{EVENT_2} {ITEM_2}")
aura("CR03", [-1, -1, 0], whose="theirs", rival=f"{SPIKE} {OPAL}", retired=f"{ITEM_2} {ITEM_3}")
aura("CR03", 0, rival=SPIKE, retired=f"{EVENT_2} {ITEM_2}")
aura("GR06", [1, 1, 0], lines=f"{RARITY} {SPIKE}", rival=SPIKE)
aura("B-C01", 0, 2)
aura("B-SR02", 2, 0, lines=FLUTTERSHY)
aura("B-SR02", 0, rival=FLUTTERSHY)
aura("B-U04", 0, 2, lines=FLUTTERSHY)
aura("B-U04", 0, lines=SPIKE)
aura("C-SR01", 2, lines=f"{SPIKE}+{ITEM_2}")
aura("C-SR01", 0, lines=SPIKE, rival=f"{SPIKE}+{ITEM_2}")
aura("C-U02", 2, 0, retired=ITEM_3)
aura("C-U02", 0, retired=EVENT_2)
aura("C-U04", 2, 0)
aura("D-U01", 2, tapped=7)
aura("D-U01", 0, tapped=8)
aura("A-SPR04", [0, 1, 0], lines=f"{SPIKE} {SPIKE}", rival=f"{SPIKE} {SPIKE}")
aura("B-SPR04", 1, rival=SPIKE)
aura("B-SPR04", 3, lines=f"{SPIKE} {SPIKE}")
aura("C-SPR02", 1, 0)
aura("C-SPR03", 0, 2)
aura("C-SPR04", 1)
aura("D-SPR04", 3, 0)
aura("E-SPR04", 2, 0)
aura("F-SPR04", 0, 1)

case("SPR07", "fall", {"lines": f". . {PINKIE}", "retired": f"-{PINKIE}"})
case("SPR07", "farewell", {})
case("SPR10", "fall", {"mine": [0, 3, 0]}, lines=f"{SPIKE} {OPAL}", say=["line-2"])
case("SPR10", "farewell", {}, lines=SPIKE)

WEARERS = {
    "SPR07": [PINKIE],
    "SPR08": [TWILIGHT, SPIKE],
    "A-SPR04": [TWILIGHT],
    "B-SPR04": [FLUTTERSHY],
    "C-SPR04": [PINKIE],
    "D-SPR04": [APPLEJACK],
}
MANE_SIX = [TWILIGHT, FLUTTERSHY, PINKIE, APPLEJACK, DASH, RARITY]
SCENES = {f"ER{n + 1:02}": MANE_SIX[n % 6] for n in range(12)}
ENDINGS = [f"{deck}-C09" for deck in "ABCDEF"]


def set_off(short, when, rival, mine, cards):
    """Make the moment come, and stop there."""
    card, mine = library()[full(short)], dict(mine)
    actor = f"{WEARERS.get(short, [SPIKE])[0]}+{short}" if card.kind == "item" else short
    third = {"play": ".", "appear": ".", "pre-plan": ".", "arrive": ZECORA}.get(when, actor)
    mine["lines"] = " ".join([*[*mine.get("lines", "").split(), ".", "."][:2], third])
    held = {"play": short, "appear": short, "farewell": ZECORA}.get(when, "")
    mine["hand"] = f"{mine.get('hand', '')} {held}"
    opposite = {"pre-plan": ZECORA, "fall": "A-U02"}.get(when, ".")
    theirs = side(" ".join([*[*rival.split(), ".", "."][:2], opposite]))
    more = {"turn": 4 if when in ("pre-plan", "rival's turn", "rival's turn-end") else 3}
    if when == "pre-plan":
        mine["plans"] = f"{short} C04 C04 C04"
        more |= {"phase": "contact", "until": lambda state: state.examined == 1}
    elif when == "arrive":
        mine |= {"story": short[0], "stage": card.stage - 1}
        theirs.plans = [None] * 4
    if when in ("arrive", "intervene", "fall"):
        more |= {"phase": "contact", "examined": 2, "until": lambda state: state.phase == "end"}
    elif when.endswith("turn-end"):
        more |= {"phase": "end", "until": lambda state: state.phase == "starting"}
    table = Table(side(**mine), theirs, cards=cards, **more)
    if held:
        table.play(held, None if when == "play" else 3)
    elif when == "tap" and not cards:
        table.say(f"tap-3:{card.number}")
    return table


def difference(real, blank):
    found = {}
    for seat, inspo, lines in ((0, "mine", "lines"), (1, "theirs", "rival lines")):
        if real.lines(seat) != blank.lines(seat):
            found[lines] = real.lines(seat)
        elif any(change := [a - b for a, b in zip(real.inspo(seat), blank.inspo(seat), strict=True)]):
            found[inspo] = change
    for name, pile in {
        "hand": lambda table: table.mine.hand,
        "retired": lambda table: table.mine.retired,
        "rival hand": lambda table: table.theirs.hand,
        "rival retired": lambda table: table.theirs.retired,
    }.items():
        now, before = Counter(pile(real)), Counter(pile(blank))
        moved = [("+", now - before), ("-", before - now)]
        if signed := [sign + x for sign, cards in moved for x in sorted(shorts(cards.elements()).split())]:
            found[name] = " ".join(signed)
    for name, fact in {
        "top": lambda table: shorts(table.mine.deck[-1:]),
        "bottom": lambda table: shorts(table.mine.deck[:1]),
        "untapped": lambda table: table.mine.untapped,
        "safe": lambda table: [line + 1 for line, each in table.mine.characters() if each.safe],
    }.items():
        if fact(real) != fact(blank):
            found[name] = fact(real)
    return found


@pytest.mark.parametrize(("card", "when", "change", "rival", "say", "mine"), CASES)
def test_card(card, when, change, rival, say, mine):
    idle = [Ability(on=when, do=[{"verb": "untap"}])] if when == "pre-plan" else []  # So that it too retires.
    blank = library()[full(card)].model_copy(update={"abilities": idle, "auras": (), "shield": False})
    real = set_off(card, when, rival, mine, ())
    for answer in say:
        real.say(answer)
    assert real.asked[0] in ("main", "paused")
    assert difference(real, set_off(card, when, rival, mine, [blank])) == change


def test_pre_plan_twilight_cannot_reach_a_dearer_character():
    table = set_off("GR01", "pre-plan", f"{FLUTTERSHY} {PINKIE}", {}, ())
    assert table.offered == ["line-2", "line-3"]


@pytest.mark.parametrize(
    ("card", "mine"),
    [("SPR03", {"lines": OWL}), ("D-SPR03", {"scenes": 4}), ("F-SPR02", {"lines": OPAL, "retired": RARITY})],
)
def test_an_event_is_refused_without_its_condition(card, mine):
    with pytest.raises(IllegalAnswer):
        Table(side(hand=card, **mine), side(f"{SPIKE} {RARITY}")).play(card)


@pytest.mark.parametrize("item", [shorts([x.number]) for x in library().values() if x.kind == "item"])
def test_an_item_adorns_only_whom_it_names(item):
    cast = [*MANE_SIX, SPIKE]
    allowed = [who for who in cast if full(item) in Table(side(who, hand=item)).offered]
    assert allowed == WEARERS.get(item, cast)


@pytest.mark.parametrize("scene", SCENES)
def test_a_scene_boosts_only_its_pony(scene):
    always = {"0:boosts": "always"}
    tables = {who: contact(side(who, scenes=1, scene=scene), side(SPIKE), orders=always) for who in MANE_SIX}
    assert [who for who, table in tables.items() if table.asked == ("boost", 0)] == [SCENES[scene]]


@pytest.mark.parametrize("story", ENDINGS)
def test_each_last_stage_wins(story):
    assert set_off(story, "arrive", "", {}, ()).match.outcome.winners == (0,)


def test_friendly_rabbits_draws_for_each_rival_lost_in_contact_this_turn():
    mine = side(f"{OPAL} {OPAL} {SPIKE}", hand="SPR02 B-SPR02")
    table = Table(mine, side(f"{SPIKE} {OPAL} {OPAL}"), until=lambda state: state.turn == 4)
    table.play("SPR02").end()
    assert shorts(table.mine.hand) == "B-SPR02 C01 C02"
    assert table.mine.bounties == []


def test_friendly_rabbits_ignores_a_rival_retired_by_an_effect():
    table = Table(side(hand="SPR02 B-SPR02"), side(SPIKE)).play("SPR02").play("B-SPR02")
    assert (table.lines(1), table.mine.hand) == (". . .", [])


def test_every_card_with_an_effect_has_a_test():
    tested = {case.values[0] for case in CASES if case.values[2]} | {*SCENES, *ENDINGS, "SPR02"}
    assert {full(card) for card in tested} == {card.number for card in library().values() if card.text}
