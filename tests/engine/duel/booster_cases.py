"""Every booster card with an effect. `cases.py` says how a case is read."""

from tests.engine.duel.cases import (
    ANGEL,
    APPLEJACK,
    BLOOM,
    COSTUME,
    DASH,
    EVENT_2,
    EVENT_3,
    FLUTTERSHY,
    ITEM_2,
    ITEM_3,
    OPAL,
    PHOENIX_4,
    PINKIE,
    RARITY,
    SCOOTALOO,
    SPIKE,
    SWEETIE,
    TANK,
    TWILIGHT,
    Cases,
)
from tests.engine.duel.table import ZECORA, full

CASES = Cases()
case, aura, inspires, recovers, draws = CASES.case, CASES.aura, CASES.inspires, CASES.recovers, CASES.draws
TREATED, ADORNED = f"{COSTUME}*", f"{SPIKE}+{ITEM_2}"
TWO_PLANS, THREE_PLANS = ". . C04 C04", ". C04 C04 C04"


def beside(yes, no=ZECORA):
    """A condition on your lines, which the rival's do not meet."""
    return {"lines": yes, "unless": {"lines": no, "rival": yes}}


def retired(card, count=1, no=ZECORA):
    return {"retired": f"{card} " * count, "unless": {"retired": f"{card} " * (count - 1) + no}}


def grows(card, when, by, **more):
    case(card, when, {"mine": [0, 0, by]}, **more)


def inspires_any(card, when, by, **more):
    case(card, when, {"mine": [0, by, 0]}, **{"lines": "X1 X2", "say": ["line-2"]} | more)


def weakens(card, when, by, **more):
    case(card, when, {"theirs": [0, -by, 0]}, **{"rival": "X7 X8", "say": ["line-2"]} | more)


def weakens_all(card, when, **more):
    case(card, when, {"theirs": [-1, -1, 0]}, rival="X3 X4", **more)


def retires(card, when, gone, spared, *, by="inspo", **more):
    """A limit on inspo or on cost, between these two. The rival who intervenes can be chosen too."""
    third = ZECORA if when == "pre-plan" else "."
    say = ["line-2"] * (when == "pre-plan" and gone < spared)
    change = {"rival lines": f"X{spared} . {third}", "rival retired": f"+X{gone}"}
    case(card, when, change, rival=f"X{spared} X{gone}", say=say, **more)
    # The umbrella gives 2 inspo on this turn, and leaves the cost alone.
    umbrella = ITEM_3 if when != "pre-plan" else "E-SPR04"
    if gone < spared and by == "inspo":
        case(card, when, {}, rival=f"X{gone}+{umbrella}", **more | {"unless": None})
    elif gone < spared:
        change = {
            "rival lines": f". . {third}",
            "rival retired": " ".join(sorted([f"+X{gone}", f"+{umbrella}"])),
            "theirs": [-2, 0, 0],
        }
        case(
            card,
            when,
            change,
            rival=f"X{gone}+{umbrella}",
            say=["line-1"] * len(say),
            **more | {"unless": None},
        )


def searches(card, when, depth, wanted, other="X1", *, rest="retired", **more):
    """It reaches this deep, and no deeper."""
    for top, found in (
        ([other] * (depth - 1) + [wanted], {"hand": f"+{wanted}"}),
        ([other] * depth + [wanted], {}),
    ):
        left = [other] * top.count(other)
        others = {rest: " ".join(left if rest == "bottom" else [f"+{x}" for x in left])}
        case(card, when, found | others, top=" ".join(top), **more)


def cycles(card, when, drawn, **more):
    """Draws, then discards the first card drawn."""
    change = {"retired": "+C01"} | ({"hand": "+C02"} if drawn == 2 else {})
    case(card, when, change, hand="X1", say=["SD01-C01#1"], **more)


def cheaper(card, by, **more):
    case(card, "held", {"less": by}, **more)


def treats(card, when, **more):
    case(card, when, {"treats": "2"}, **{"lines": f"X1 {COSTUME}", "rival": COSTUME} | more)


def turns_up(card, when, count, **more):
    case(card, when, {"up": 7 + count}, down=3, theirs={"down": 3}, **more)


def brings_back(card, when, wanted, others, **more):
    lines = f". {wanted} {card if when == 'appear' else '.'}"
    case(
        card,
        when,
        {"lines": lines, "retired": f"-{wanted}"},
        retired=f"{others} {wanted}",
        say=["line-2"],
        **more,
    )


# BP01

for card in ("1-C01", "1-C06", "1-U01"):
    draws(card, "farewell", 1)
for card in ("1-C25", "1-C29", "1-C33", "1-C37", "1-C41", "1-C45", "2-C45"):
    draws(card, "arrive", 1)
draws("1-C02", "appear", 1, **retired(EVENT_2, no=ITEM_2))
draws("1-C18", "appear", 1, **beside(PINKIE))
draws("1-GR02", "pre-plan", 2, **beside(TANK))
draws("1-GR03", "appear", 1, **retired(ITEM_2, no=EVENT_2))
draws("1-GR04", "pre-plan", 1)
draws("1-SPR01", "play", 2, **beside("1-SR05", "1-CR11"))
draws("1-SPR03", "play", 1, **beside(TWILIGHT))
draws("1-SPR03", "play", 1, lines=SPIKE)
draws("1-SPR06", "play", 2, **beside(TANK))
draws("1-SPR07", "play", 2, rival="X1 X1", unless={"rival": "X1", "lines": "X1 X1"})
draws("1-SPR14", "play", 2, **beside("X1~"))
draws("1-SPR16", "play", 2, **beside(RARITY))
draws("1-SR06", "appear", 1, **beside(OPAL, TANK))
draws("1-U07", "appear", 1, **beside(BLOOM))
for card, when in (("1-C09", "tap"), ("1-U13", "appear")):
    case(card, when, {"hand": "+C01 -X1", "retired": "+X1"}, hand="X1")
    draws(card, when, 1)
cycles("1-SPR21", "play", 2, **beside(TWILIGHT))
cycles("1-SR01", "pre-plan", 2, **retired(SPIKE))
cycles("1-SR03", "appear", 1)
cycles("1-SR09", "farewell", 2)
cycles("1-U14", "farewell", 1)

aura("1-C04", 2, 0, scenes=5, unless={"scenes": 4})
aura("1-C10", 2, **beside("X1 X1"))
aura("1-C14", 2, 0, **retired(TWILIGHT))
aura("1-CR07", 2, 0, **retired(EVENT_2, no=ITEM_2))
aura("1-GR09", [1, 0, 1], 0, lines="X1", wearer=f"1-GR09+{ITEM_2}", unless={"wearer": "", "lines": ADORNED})
aura("1-SR04", 2, tapped=9, unless={"tapped": 10})
aura("1-SR12", 0, [-1, -1, 0], whose="theirs", lines=RARITY, rival="X3 X4", unless={"lines": "X1"})
aura("1-U05", 0, 2, **retired(ITEM_2, 2, EVENT_2))
aura("1-U09", 2, rival="X1", unless={"lines": "X1"})
CRUSADERS = {BLOOM: (SWEETIE, SCOOTALOO), SWEETIE: (BLOOM, SCOOTALOO), SCOOTALOO: (BLOOM, SWEETIE)}
for n, (herself, friends) in enumerate(CRUSADERS.items()):
    for friend in friends:
        aura(f"1-U{15 + n}", 2, 0, **beside(friend, herself))
    aura(f"2-C{15 + n}", 2, lines=" ".join(friends), rival=friends[0])
    aura(f"2-C{15 + n}", 1, lines=f"{herself} {friends[0]}")
    cheaper(f"2-U{14 + n}", 2, lines=" ".join(friends), unless={"lines": herself})
    aura(f"2-SR{9 + n:02}", 2, lines=f"{herself} {friends[0]}", rival=herself)
aura("1-SPR22", 2, **retired(EVENT_2, no=ITEM_2))
aura("1-SPR24", 2, wearer="1-U10", unless={"wearer": "1-SR05"})
aura("1-SPR25", [1, 1, 0], lines="X1 X1", rival="X1")
aura("1-SPR26", 2)
aura("1-SPR27", 2, wearer="1-GR02", unless={"wearer": "1-CR02"})
case("1-SPR23", "fall", {"lines": f". . {APPLEJACK}", "retired": f"-{APPLEJACK}"})

cheaper("1-C23", 1, **beside(f"{PINKIE} {PINKIE}"))
cheaper("1-GR05", 1, rival="X1", unless={"lines": "X1"})
cheaper("1-GR11", 1, rival="X1", unless=[{"lines": "X1"}, {"rival": ""}])
cheaper("1-SR10", 1, **retired(APPLEJACK))
cheaper("1-U03", 1, **beside(f"{TANK} {TANK}"))

for card, when, by, whom in [
    ("1-C19", "appear", 2, PINKIE),
    ("1-C26", "arrive", 2, TWILIGHT),
    ("1-C30", "arrive", 2, FLUTTERSHY),
    ("1-C39", "arrive", 4, APPLEJACK),
    ("1-C43", "arrive", 4, DASH),
    ("1-CR02", "appear", 2, TANK),
    ("1-CR08", "farewell", 1, TANK),
    ("1-CR11", "tap", 2, SCOOTALOO),
    ("1-SPR05", "play", 2, PINKIE),
    ("1-SPR12", "play", 3, APPLEJACK),
    ("1-SPR13", "play", 2, FLUTTERSHY),
    ("1-SR08", "pre-plan", 2, FLUTTERSHY),
    ("1-U11", "appear", 2, OPAL),
    ("2-C26", "arrive", 2, SWEETIE),
    ("2-C41", "arrive", 2, TANK),
    ("2-SPR07", "play", 3, f"{PINKIE}+{ITEM_2}"),
    ("3-C43", "arrive", 4, TREATED),
    ("3-GR02", "appear", 3, TREATED),
]:
    inspires(card, when, by, whom)
inspires("1-SPR13", "play", 3, FLUTTERSHY, wearer="X1")
inspires("1-GR01", "appear", 1, SPIKE, **retired(EVENT_2, no=ITEM_2))
inspires("1-SPR20", "play", 3, "1-GR01", "1-C02", **retired(EVENT_2, no=ITEM_2))
inspires("1-GR06", "tap", 2, RARITY, say=["line-2"])
grows("1-GR06", "tap", 2, lines="X1")
grows("1-C22", "appear", 2, **beside(PINKIE))
grows("1-SR07", "appear", 1, **beside(TWILIGHT))
inspires_any("1-GR12", "pre-plan", 2)
inspires_any("1-SPR18", "play", 2, **retired(EVENT_2, no=ITEM_2))
case("1-SPR04", "play", {"mine": [1, 1, 0]}, lines="X1 X2", rival="X1")
case("1-SR11", "tap", {"mine": [1, 1, 0]}, lines=f"{DASH} {DASH}", rival=DASH)
case("1-SPR19", "play", {"mine": [0, 1, 1]}, wearer="X1", say=["line-2 line-3"], **beside(f"{APPLEJACK} X1"))
weakens("1-C35", "arrive", 3)
weakens("1-C42", "arrive", 3, rival="X5 X6", say=())
weakens("1-CR01", "appear", 3, **retired(EVENT_2, no=ITEM_2))
weakens("1-CR12", "appear", 1, lines=RARITY, unless={"lines": "X1"})
weakens("1-SPR08", "play", 1)
weakens("1-SPR15", "play", 2, rival="X5 X6", say=())
weakens_all("1-C38", "arrive")
weakens_all("1-SPR09", "play")

retires("1-C47", "arrive", 4, 5)
retires("1-CR04", "farewell", 4, 5, tapped=9, unless={"tapped": 10})
retires("1-CR05", "farewell", 2, 3)
retires("1-SPR02", "play", 4, 5)
retires("1-SPR10", "play", 3, 4, by="cost", plans=THREE_PLANS, unless={"plans": "C04 C04 C04 C04"})
retires("1-SR05", "appear", 2, 3, lines=DASH, unless={"lines": SCOOTALOO})
retires("1-SR13", "appear", 5, 6, plans=THREE_PLANS, unless={"plans": "C04 C04 C04 C04"})
retires("1-SR14", "pre-plan", 3, 4, by="cost")

recovers("1-C12", "appear", ITEM_3, EVENT_2)
recovers("1-C46", "arrive", RARITY, OPAL)
recovers("1-CR06", "farewell", "1-U11", "1-CR06 X1")
recovers("1-CR09", "tap", ITEM_2, f"{ITEM_3} {EVENT_2}")
recovers("1-GR07", "appear", "2-C13", "1-U14 X1")
recovers("1-SPR11", "play", "X3", f"X4 {EVENT_2}")
recovers("1-SPR28", "farewell", "3-C05", "1-U06 X1")  # Nor can it take its own wearer.
recovers("1-SR02", "appear", TANK, "X1", **beside(ANGEL, TANK))
brings_back("1-SPR17", "play", OPAL, "D-U04 X1")
searches("1-C34", "arrive", 3, ITEM_2)
searches("1-CR03", "appear", 3, ITEM_2)
searches("1-GR08", "appear", 3, ANGEL, TANK)
case(
    "1-C31", "arrive", {"hand": "+C02 +C03", "retired": "+C01"}, say=["SD01-C03", "SD01-C02"], **beside(TANK)
)
case("1-C31", "arrive", {"hand": "+X1 +X2", "retired": f"+{ITEM_2}"}, lines=TANK, top=f"X1 {ITEM_2} X2")
for card in ("1-C27", "2-C39"):
    case(card, "arrive", {"scenes": 11, "untapped": 11, "up": 11}, scene_deck=2)
case("1-CR10", "appear", {"untapped": 9})
case("1-GR10", "tap", {"untapped": 8}, tapped=3)

# BP02

for card, condition in {
    "2-C01": retired(EVENT_2, 2, ITEM_2),
    "2-C03": retired(TANK, 2),
    "2-C07": {"tapped": 9, "unless": {"tapped": 10}},
    "2-C09": retired(DASH, 2),
}.items():
    case(card, "pre-plan", {"lines": f". {card} .", "retired": f"-{card}"}, say=["line-2"], **condition)
case(
    "2-SPR27",
    "pre-plan",
    {"lines": "X1 X2+2-SPR27 .", "mine": [0, 1, 0], "retired": "-2-SPR27"},
    lines="X1 X2",
    say=["line-2"],
)
case("2-SPR27", "pre-plan", {})
aura("2-SPR27", 1)
aura("2-C05", 2, 0, down=9, unless={"down": 10})
aura("2-C11", 2, 0, plans=". . . C04", unless={"plans": ". . . ."})
aura("2-CR02", 2, lines=f"{TANK} {OPAL}", rival=TANK, unless={"lines": "X1"})
aura("2-GR02", 0, [0, 1, 0], lines=f"X1 {TANK}", rival=TANK)
aura("2-SPR22", [1, 1, -1], lines="X1 X1", rival="X1")
aura("2-SPR24", 4, lines="X1", rival="X1 X1")
aura("2-SPR25", 1, retired=ITEM_2)
aura("2-SPR25", 3, retired="2-SPR25 2-SPR25")
aura("2-SPR28", 2, tapped=9, unless={"tapped": 10})
aura("2-U09", 2, rival="X1", unless={"lines": "X1 X1"})
cheaper("2-U01", 3, plans=THREE_PLANS)
cheaper("2-U13", 2, theirs={"plans": TWO_PLANS})

cycles("2-C25", "arrive", 1)
draws("2-C31", "arrive", 3, lines="X1 X1", rival="X1")
draws("2-C31", "arrive", 1)
draws("2-C43", "arrive", 2)
draws("2-GR01", "appear", 2, **retired(EVENT_2, 3, ITEM_2))
draws("2-SPR15", "play", 2, scenes=3)
draws("2-SPR15", "play", 1, scenes=2)
draws("2-SPR17", "play", 2, **beside("X1 X1"))
draws("2-SPR20", "play", 1, retired=EVENT_2)
draws("2-SPR20", "play", 3, retired="2-SPR20 2-SPR20")
searches("2-C27", "arrive", 3, SWEETIE)
searches("2-GR04", "appear", 2, PINKIE, rest="bottom")
searches("2-GR12", "farewell", 2, SWEETIE)
searches("2-SPR12", "play", 5, ITEM_2, rest="bottom")
searches("2-SR03", "appear", 2, ITEM_2, rest="bottom")
case(
    "2-CR01",
    "appear",
    {"hand": f"+{ITEM_2}", "retired": f"+{EVENT_2} +X1"},
    top=f"X1 {EVENT_2} {ITEM_2}",
    say=[full(ITEM_2)],
)
case(
    "2-CR08",
    "appear",
    {"lines": "D-U04 . 2-CR08", "retired": "+1-SR09 +X1"},
    top="1-SR09 X1 D-U04",
    say=["line-1"],
)
case("2-CR08", "appear", {"retired": f"+{TANK} +X1 +X1"}, lines="X1 X1", top=f"X1 X1 {TANK}")
recovers("2-C34", "arrive", ITEM_3, EVENT_2, **beside(PINKIE))
recovers("2-C47", "arrive", SWEETIE, "X1")
recovers("2-GR07", "appear", EVENT_2, EVENT_2, unless={"retired": f"{EVENT_2} {ITEM_2}"})
case(
    "2-SPR11",
    "play",
    {"lines": f"{DASH} X2 .", "retired": "-X2"},
    retired="X2 X3",
    say=["line-2"],
    **beside(DASH),
)
brings_back("2-SR13", "farewell", "3-U14", "2-SR13 X1")

weakens("2-C29", "arrive", 1)
inspires_any("2-C35", "arrive", 3, **beside(f"{ADORNED} X1"))
inspires_any("2-C37", "arrive", 1)
inspires_any("2-CR05", "intervene", 2)
inspires_any("2-SPR16", "play", 2, **retired(DASH))
inspires_any("2-SR06", "appear", 2, lines=f"{SWEETIE} X1", rival=SWEETIE)
inspires("2-SPR07", "play", 3, f"{PINKIE}+{ITEM_2}", PINKIE, wearer=ADORNED)
inspires("2-SPR14", "play", 3, APPLEJACK, down=7, unless={"down": 8})
inspires("2-U03", "appear", 2, DASH, say=["line-2"], **retired(TANK))
grows("2-U03", "appear", 2, lines="X1", retired=TANK)
grows("2-GR06", "appear", 3, plans=THREE_PLANS, unless={"plans": TWO_PLANS})
grows("2-GR11", "appear", 2, lines="X1", unless={"lines": "X1 X1"})
grows("2-SR01", "appear", 2, retired=f"{EVENT_2} {EVENT_3} {ITEM_2}")
grows("2-GR08", "contact", 1, lines=TANK, rival="X9 . X1", unless=[{"lines": "X1"}, {"rival": "X1 . X1"}])
grows("2-U11", "rival's contact", 1, rival="X1")
case("2-SR02", "tap", {"mine": [0, 1, 1]}, lines=f"X1 {TANK}")
case("2-SPR18", "play", {"mine": [1, 0, 1]}, lines=f"{TANK} X1", wearer=OPAL, rival=TANK)
case("2-SPR19", "play", {"mine": [2, 2, 0]}, lines="X1 X1", rival="X1")
case(
    "2-SPR04",
    "play",
    {"theirs": [-1, -1, 0], "hand": "-X1", "retired": "+X1"},
    hand="X1",
    rival="X3 X4",
    unless={"hand": ""},
)
case("2-SPR26", "tap", {"lines": f". . {SPIKE}", "mine": [0, 0, 2], "retired": "+2-SPR26"})
for when in ("play", "pre-plan"):
    case("2-SPR21", when, {"safe": [2]}, lines="X1 X2", say=["line-2"])
retires("2-CR06", "pre-plan", 6, 5, **retired(SWEETIE, 3))
retires("2-SR05", "farewell", 6, 5, unless={"lines": "X1"})

case("2-C30", "arrive", {"lines": f". {DASH} {ZECORA}"}, lines=DASH)
case("2-C30", "arrive", {}, lines=f"{DASH} {DASH}")
case("2-C42", "arrive", {"lines": f". {TANK} {ZECORA}", "mine": [0, 1, 0]}, lines=TANK)
case("2-CR11", "tap", {"lines": ". 2-CR11 .", "mine": [0, 2, 0], "tapped": [2]}, say=["line-2"])
case("2-CR11", "tap", {"lines": "X1 2-CR11 .", "tapped": [2]}, lines="X1", state=">")
case("2-GR05", "tap", {"lines": f". {DASH} 2-GR05", "mine": [0, 1, 0]}, lines=DASH, say=["line-1"])
case("2-SPR05", "play", {"lines": f"X1 . {DASH}", "mine": [0, 0, 1]}, lines=f"X1 {DASH}")
case("2-SPR23", "tap", {"lines": f"{SPIKE}+2-SPR23 . .", "tapped": [1]}, say=["line-1"])

case("2-C33", "arrive", {"up": 9, "rival up": 7})
case("2-GR09", "appear", {"up": 9, "rival up": 7}, **retired(ITEM_2, no=EVENT_2))
case("2-CR03", "appear", {"rival up": 7}, **beside(ADORNED))
case("2-CR09", "appear", {"rival up": 6}, **beside(ADORNED))
case("2-SPR06", "play", {"rival up": 6}, **beside(PINKIE))
case("2-U05", "appear", {"rival up": 7})
case(
    "2-SPR10",
    "play",
    {"up": 0, "mine": [0, 3, 0]},
    lines="X1 X2",
    down=9,
    say=["line-2"],
    unless={"down": 10},
)
turns_up("2-C38", "arrive", 1, **beside(PINKIE))
turns_up("2-CR10", "appear", 2)
turns_up("2-SPR08", "play", 2, unless={"down": 0})
turns_up("2-SR14", "appear", 2, **beside(PINKIE))
turns_up("2-U07", "pre-plan", 1)
case("2-SR04", "appear", {"up": 3}, scenes=5, down=3, unless={"scenes": 4})
case("2-GR10", "appear", {"up": 6, "untapped": 8}, down=5)
case("2-GR10", "appear", {})
case("2-CR04", "appear", {"scenes": 11, "up": 11}, scene_deck=2, **retired(PINKIE))
case("2-SPR09", "play", {"scenes": 11}, scene_deck=2, **retired(PINKIE))
case(
    "2-SR12",
    "farewell",
    {"scenes": 11, "up": 11, "bottom scenes": "ER03 ER01"},
    scene_deck="ER01 ER02 ER03 ER12",
    say=["SD01-ER02"],
)
case(
    "2-U18",
    "appear",
    {"rival up": 2, "rival bottom scenes": "ER01"},
    theirs={"scene": "ER01 ER02", "down": 1, "scene_deck": "ER12 ER12"},
    say=["scene-1"],
)

case("2-C13", "farewell", {"plans": ". C01 C04 C04"}, plans=TWO_PLANS, **retired(SPIKE))
case("2-CR07", "appear", {"plans": ". C01 C04 C04"}, plans=TWO_PLANS, **retired(EVENT_2, 4, ITEM_2))
FROM_HAND = {"plans": ". X2 C04 C04", "hand": "-X2", "seen": "2"}
case("2-SPR02", "play", FROM_HAND, plans=TWO_PLANS, hand="X1 X2", say=["SD01-X2"], **beside(SWEETIE))
case("2-SR07", "appear", FROM_HAND, plans=TWO_PLANS, hand="X2", unless={"theirs": {"plans": TWO_PLANS}})
case(
    "2-SPR13",
    "play",
    {"plans": f". {ITEM_2} C04 C04", "retired": f"-{ITEM_2}", "seen": "2"},
    plans=TWO_PLANS,
    retired=f"{ITEM_2} {EVENT_2}",
    **beside(RARITY),
)
case(
    "2-C46",
    "arrive",
    {"plans": ". X3 X1 X2", "seen": "2 3 4"},
    plans=". X1 X2 X3",
    say=["SD01-X3 SD01-X1 SD01-X2"],
)
case("2-CR12", "appear", {"seen": "3"}, say=["plan-3"])
case("2-SPR01", "play", {"seen": "2 3 4"}, plans=". X1 X2 X3", **beside(SWEETIE))
case(
    "2-SR08",
    "farewell",
    {"rival plans": "X1 X2 . X4", "rival hand": "+X3"},
    theirs={"plans": "X1 X2 X3 X4"},
    say=["plan-3"],
)
case(
    "2-SR08",
    "farewell",
    {"rival plans": ". . . .", "rival hand": "+C01", "rival retired": "+1-GR04", "rival top": "C02"},
    theirs={"plans": ". 1-GR04 . ."},
)
case(
    "2-SPR03",
    "play",
    {"rival hand": "+1-GR04 -C01", "rival retired": "-1-GR04", "rival top": "C01"},
    lines="X1",
    theirs={"plans": "1-GR04 X1 X1 X1"},
    act=["end"],
    stop="end",
)
case("2-U17", "farewell", {"rival hand": "-X1", "rival retired": "+X1"}, theirs={"hand": "X1 X1"})
# Only the first item is cheaper, and an event is not.
PLAYS = [full(EVENT_2), f"{full(ITEM_3)} line-3", f"{full(ITEM_3)} line-3"]
case("2-GR03", "appear", {"untapped": 4}, scenes=15, hand=f"{EVENT_2} {ITEM_3} {ITEM_3}", act=PLAYS)

# BP03

TRICK = {"hand": "3-SPR01", "act": ["BP03-SPR01"]}
"""Plays the event that gives each of your costumes a Treat."""
for card in ("3-C25", "3-C29", "3-C33", "3-C37", "3-C41", "3-C45"):
    treats(card, "arrive")
for card in ("3-C08", "3-CR04"):
    treats(card, "appear")
for card in ("3-C14", "3-CR06", "3-GR01"):
    treats(card, "appear", say=["line-2"])
    case(card, "appear", {"treats": "3"}, lines="X1")
treats("3-SPR22", "second tap", say=["line-2"])
case("3-C15", "appear", {"treats": "1 3"}, lines=f"{COSTUME} {COSTUME}", say=["line-1 line-3"])
for picked, change in {"line-1 line-2": {"treats": "1 2"}, "line-3": {"treats": "3"}, "nobody": {}}.items():
    case("3-C16", "tap", change, lines=f"{COSTUME} {COSTUME}", say=[picked])
case(
    "3-C34",
    "arrive",
    {"treats": "1 2", "rival treats": "2"},
    lines=f"{COSTUME} {COSTUME}",
    rival=f"X1 {COSTUME}",
)
case("3-GR03", "appear", {"treats": "2 3", "rival treats": "2"}, lines=f"X1 {COSTUME}", rival=f"X1 {COSTUME}")
case("3-SPR01", "play", {"treats": "1 3"}, lines=f"{COSTUME} X1", wearer=COSTUME, rival=COSTUME)
case("3-SPR04", "play", {"treats": "2", "mine": [0, 1, 0]}, lines=f"{COSTUME} {COSTUME}", say=["line-2"])
case(
    "3-SPR05",
    "play",
    {"treats": "1", "mine": [0, 3, 0]},
    say=["line-2"],
    **beside(f"{TREATED} {TREATED}", COSTUME),
)

grows("3-CR01", "your turn", 1, unless={"state": "*"}, **TRICK)
grows("3-GR04", "your turn", 3, **TRICK)
grows("3-SPR23", "your turn", 2, unless={"state": "*"}, **TRICK)
SPENDING = {"state": "*", "unless": {"state": ""}}
case(
    "3-CR01",
    "use",
    {"treats": "none", "hand": f"+{EVENT_2}", "retired": f"-{EVENT_2}"},
    retired=f"{EVENT_2} {ITEM_2}",
    **SPENDING,
)
case(
    "3-CR02",
    "use",
    {"treats": "none", "mine": [0, 0, 2], "theirs": [0, -2, 0]},
    rival="X3 X4",
    say=["line-2"],
    **SPENDING,
)
case("3-CR03", "use", {"treats": "none", "mine": [0, 2, 2]}, lines=f"X1 {COSTUME}", state="*~")
case(
    "3-CR05",
    "tap",
    {"treats": "none", "mine": [0, 0, 1], "untapped": 6},
    hand="X3 3-C16",
    state="*",
    act=["SD01-X3 line-1", "BP03-C16 line-2"],
    unless=[{"state": ""}, {"state": "*~"}],
)

aura("3-C04", [0, 2, 0], 0, lines=f"X1 {TANK}", rival=TANK)
aura("3-C06", 3, lines=f"{TREATED} {COSTUME}", rival=TREATED, state="*")
aura("3-C12", 0, 3, plans=THREE_PLANS)
aura("3-C24", 3, 0, **retired(FLUTTERSHY, 3))
aura("3-CR04", [-1, -1, 0], whose="theirs", rival="X3 X4", state="*", unless={"state": "", "lines": TREATED})
aura("3-GR04", 1, state="*", unless={"state": "", "lines": TREATED})
aura("3-GR05", 2, state="*", unless={"state": "", "lines": TREATED})
aura("3-GR09", [0, 1, 1], lines="X1 X1~", rival="X1~", state="~")
aura("3-GR10", [0, -1, 0], whose="theirs", lines="X3~", rival="X3 X3~")
aura("3-SPR25", 2, 0, retired=f"{EVENT_2} {EVENT_3} {ITEM_2}")
aura("3-SR04", 2, down=5, unless={"down": 6})
aura("3-SR10", [0, 1, 0], lines=f"{COSTUME} {TREATED}", rival=TREATED)
aura("3-U11", 2, plans=THREE_PLANS, unless={"plans": "C04 C04 C04 C04"})
aura("3-U15", 2, wearer=f"3-U15+{ITEM_2}", unless={"wearer": "", "lines": ADORNED})
cheaper("3-C10", 2, lines=f"{TREATED} {TREATED}", rival=TREATED, unless={"lines": COSTUME})
cheaper("3-SR02", 2, **beside(f"{TANK} {OPAL}"))
cheaper("3-U07", 2, down=1, hand="3-SPR11", act=["BP03-SPR11"], unless={"down": 0})

inspires_any("3-C02", "farewell", 2, **beside(f"{COSTUME} X1"))
inspires("3-SPR10", "play", 3, "X2", "X3", scenes=5, unless={"scenes": 4})
inspires("3-SPR17", "play", 3, "X1", SPIKE, unless={"lines": "X1"})
inspires_any("3-SPR18", "play", 1, lines="X1> X2")
inspires_any("3-SPR18", "play", 3, lines="X1 X2>")
grows("3-C17", "appear", 3, scenes=5, unless={"scenes": 4})
grows("3-C18", "appear", 3, **retired(EVENT_2, 3, ITEM_2))
grows("3-C19", "appear", 3, rival="X1", unless={"lines": "X1"})
grows("3-CR10", "appear", 3, scenes=8, unless={"scenes": 7})
grows("3-SPR22", "tap", 2)
grows("3-SR13", "tap", 3, rival="X5", unless={"rival": "X4", "lines": "X5"})
grows("3-CR07", "your turn", 1, hand="1-U13 X1", act=["BP01-U13 line-1"], unless={"hand": "1-U13"})
grows("3-SR01", "your turn", 1, hand=f"{EVENT_3} X1", act=[full(EVENT_3)], unless={"act": ["SD01-X1 line-1"]})
grows("3-SR05", "your turn", 1, lines="X1+2-SPR23", act=["tap-1:BP02-SPR23"])
grows(
    "3-U16",
    "your turn",
    2,
    lines=ADORNED,
    hand=ITEM_2,
    act=[f"{full(ITEM_2)} line-1"],
    unless={"lines": "X1"},
)
case("3-SPR27", "your turn", {"mine": [0, 2, 0]}, lines="X1", hand="2-SPR05", act=["BP02-SPR05"])
case(
    "3-GR08",
    "rival's contact",
    {"mine": [0, 0, 3]},
    rival="X1",
    plans="1-GR04 X1 X1 X1",
    unless={"plans": "X1 X1 X1 X1"},
)
case("3-GR08", "rival's contact", {"mine": [0, 0, 3], "hand": "+C02"}, rival="X1", plans="3-GR07 X1 X1 X1")
case("3-C35", "arrive", {"mine": [2, 2, 0]}, lines=f"{TREATED} {TREATED}", rival=TREATED)
case("3-SPR03", "play", {"mine": [2, 0, 2]}, lines=f"{TREATED} {COSTUME}", wearer=TREATED, rival=TREATED)
case("3-SPR26", "tap", {"mine": [1, 0, 1]}, lines="X1 X1", say=["line-1 line-3"])
case("3-U01", "tap", {"mine": [0, 0, 3], "hand": "-X1", "retired": "+X1"}, hand="X1")
case("3-U09", "farewell", {"lines": f"X1 . {DASH}", "mine": [0, 0, 2]}, lines=f"X1 {DASH}")
case(
    "3-SPR15",
    "play",
    {"lines": f"X1 {SPIKE} .", "mine": [2, 2, 0], "retired": f"+{ITEM_2}"},
    **beside(f"X1 {ADORNED}"),
)
case(
    "3-SR14",
    "appear",
    {"rival lines": f"X1 {SPIKE} .", "rival retired": f"+{ITEM_2}"},
    lines=ADORNED,
    rival=f"X1 {ADORNED}",
)
case("3-GR09", "tap", {"tapped": [2], "mine": [0, 1, 1]}, lines="X1 X1", say=["line-2"])
case(
    "3-GR10", "tap", {"rival tapped": [1, 3], "theirs": [-1, 0, -1]}, rival="X3 X3 X3", say=["line-1 line-3"]
)
weakens("3-C31", "arrive", 3)
weakens("3-C39", "arrive", 4, rival="X7* X8", say=())
weakens("3-C42", "arrive", 2, rival="X7* X8", say=())
weakens("3-CR11", "tap", 3, unless={"lines": "X1"})
weakens("3-SPR07", "play", 3, lines=TREATED, unless={"lines": COSTUME})
weakens("3-SPR19", "play", 2, lines=DASH, unless={"lines": "X1"})
weakens_all("3-SPR06", "play", lines=TREATED, unless={"lines": COSTUME})
weakens_all("3-SR11", "appear")
case("3-SPR08", "play", {"theirs": [-2, 0, -2]}, rival="X3 X3 X3", say=["line-1 line-3"], **beside(COSTUME))
retires("3-CR06", "pre-plan", 5, 4, **retired(COSTUME, 3))
retires("3-GR01", "pre-plan", 4, 5, by="cost", lines=COSTUME, unless={"lines": "X1"})
case(
    "3-SPR09",
    "play",
    {"rival lines": "X1 . X1", "rival retired": "+X9"},
    rival="X1 X9 X1",
    say=["line-2"],
    unless={"rival": "X1 X9"},
)

ATTACKED = {"theirs": {"hand": "1-SPR02"}, "act": ["BP01-SPR02"]}
"""The rival's event retires a character with up to 4 inspo."""
STAYS = {"lines": "3-GR12 . 3-GR11", "retired": "-3-GR11"}
case("3-GR11", "fall", STAYS, lines="3-GR12")
draws("3-GR11", "fall", 1, lines="X1")
case(
    "3-GR12",
    "rival's turn",
    {"lines": "3-GR11 X1 3-GR12", "retired": "-3-GR12"},
    lines="3-GR11 X1",
    theirs={"hand": "3-SPR09"},
    act=["BP03-SPR09", "line-3"],
    unless=[
        {"lines": "X1 X1"},
        {"theirs": {"hand": "1-SR13", "plans": THREE_PLANS}, "act": ["BP01-SR13 line-1", "line-3"]},
    ],
)
SHIELDED = {"lines": f". . {PINKIE}", "retired": f"-{PINKIE}"}
case("3-SPR24", "fall", SHIELDED | {"theirs": [0, 0, -2]})
case(
    "3-SPR24",
    "rival's turn",
    {"lines": ". . 1-C07", "retired": "-1-C07", "theirs": [-2, 0, 0]},
    wearer="1-C07",
    rival="X5",
    **ATTACKED,
)
case("1-SPR23", "rival's turn", {}, wearer="1-U08", **ATTACKED)

cycles("3-C26", "arrive", 2)
draws("3-C47", "arrive", 3)
draws("3-GR07", "pre-plan", 1)
draws("3-GR12", "appear", 1)
draws("3-SPR02", "play", 2, **beside(TREATED, COSTUME))
draws("3-SPR16", "play", 2, lines="X1 X1", wearer="X9", rival="X9 X9 X1", act=["end"], stop="end")
draws("3-SR06", "appear", 1)
draws("3-SR07", "appear", 2, **beside(COSTUME))
draws("3-U03", "appear", 2, **beside("X3", "X4"))
draws("3-U17", "appear", 1, **beside("3-U18", "3-U17"))
draws("3-U18", "farewell", 1, **beside("3-U17", "3-U18"))
draws("3-SR03", "appear", 1, say=["top"])
case("3-SR03", "appear", {"hand": "+C02", "bottom": "C01"}, say=["bottom"])
case("3-SPR28", "tap", {"bottom scenes": "ER01"}, scene_deck="ER01 ER12", say=["bottom"])
case("3-SPR14", "play", {"hand": "+C01 +C02 -X2", "bottom": "X2"}, hand="X1 X2", say=["SD01-X2"])
case("3-SPR13", "play", {"hand": "+X1", "retired": f"+{ITEM_2}"}, top=f"{ITEM_2} X1 X2")
case(
    "3-C27",
    "arrive",
    {"hand": f"+{EVENT_2} +{COSTUME}", "retired": f"-{EVENT_2} -{COSTUME}"},
    retired=f"{EVENT_2} {COSTUME} {ITEM_2} X1",
)
case(
    "3-CR12",
    "farewell",
    {"hand": f"+{EVENT_2} +{ITEM_2}", "retired": f"-{EVENT_2} -{ITEM_2}"},
    retired=f"{EVENT_2} {ITEM_2} X1",
)
case(
    "3-U13",
    "pre-plan",
    {"hand": f"+{EVENT_2} -X1", "retired": f"+X1 -{EVENT_2}"},
    hand="X1",
    retired=f"{EVENT_2} {ITEM_2}",
)
recovers("3-SR06", "pre-plan", SWEETIE, "X1")
brings_back("3-CR08", "appear", OPAL, "1-SR09 X1")
brings_back("3-U14", "farewell", PHOENIX_4, "3-U14 X1")
searches("3-C30", "arrive", 5, COSTUME, rest="bottom")
case(
    "3-C30",
    "arrive",
    {"hand": f"+{COSTUME} +{COSTUME}", "bottom": f"X1 X1 {COSTUME}"},
    top=f"{COSTUME} {COSTUME} {COSTUME} X1 X1",
)
searches("3-SPR21", "play", 2, ITEM_2)
searches("3-SR08", "appear", 3, COSTUME)
searches("3-SR09", "appear", 5, COSTUME, rest="bottom")
ARRANGED = ["SD01-X2", f"{full(EVENT_2)} SD01-X1 SD01-X1"]
case(
    "3-SPR20",
    "play",
    {"hand": f"+{ITEM_2} +X2", "top": EVENT_2},
    top=f"X1 X2 X1 {EVENT_2} {ITEM_2} X3",
    say=ARRANGED,
)
case("3-SR12", "appear", {"rival hand": "-X1 -X1", "rival retired": "+X1 +X1"}, theirs={"hand": "X1 X1 X1"})

turns_up("3-C38", "arrive", 1, **beside(TREATED, COSTUME))
turns_up("3-SPR11", "play", 1)
case("3-CR09", "appear", {"rival up": 7}, down=4)
case("3-CR09", "appear", {"rival up": 6}, down=5)
case("3-U05", "appear", {"up": 8, "rival up": 6})
case("3-SPR12", "play", {"rival blocked": 1})
case("3-GR06", "appear", {"rival seen": "3"}, say=["plan-3"], **beside(TREATED, COSTUME))
case(
    "3-C46",
    "arrive",
    {"rival seen": "3 4"},
    theirs={"plans": TWO_PLANS},
    act=["promote"],
    **beside(TREATED, COSTUME),
)
case(
    "3-GR07",
    "tap",
    {"lines": ". . .", "plans": ". 3-GR07 C04 C04", "seen": "2"},
    plans=TWO_PLANS,
    **retired(EVENT_2, 4, ITEM_2),
)
case(
    "3-ER02",
    "contact",
    {"treats": "3", "up": 9},
    wearer=COSTUME,
    rival=". . X0",
    scene="3-ER02",
    say=["boost-treat"],
)
