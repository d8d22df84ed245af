"""Every SD01 card with an effect. `cases.py` says how a case is read."""

from tests.engine.duel.cases import (
    ANGEL,
    APPLEJACK,
    BLOOM,
    DASH,
    EVENT_2,
    EVENT_3,
    EVENT_4,
    FLUTTERSHY,
    GUMMY,
    ITEM_2,
    ITEM_3,
    OPAL,
    OWL,
    PINKIE,
    RARITY,
    SCOOTALOO,
    SPIKE,
    SWEETIE,
    TANK,
    TWILIGHT,
    WINONA,
    Cases,
)
from tests.engine.duel.table import ZECORA

CASES = Cases()
case, aura, inspires, recovers, draws = CASES.case, CASES.aura, CASES.inspires, CASES.recovers, CASES.draws
WITH_INSPO = {1: "B-C02", 2: ZECORA, 3: SWEETIE, 4: OPAL, 5: PINKIE, 6: FLUTTERSHY}


def retires(card, when, most, **mine):
    gone = WITH_INSPO[most]
    change = {"rival lines": f"{WITH_INSPO[most + 1]} . .", "rival retired": f"+{gone}"}
    case(card, when, change, rival=f"{WITH_INSPO[most + 1]} {gone}", **mine)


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
case("F-C07", "arrive", {"mine": [1, 1, 1]}, lines=f"{RARITY} {SPIKE}", rival=RARITY)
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
retires("E-C07", "arrive", 2)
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
recovers("E-C08", "arrive", DASH, TANK)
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
draws("SPR03", "play", 2, lines=SPIKE, unless={"lines": OWL, "rival": SPIKE})
draws("SPR03", "play", 2, lines=TWILIGHT)
draws("D-SPR03", "play", 2, scenes=5, unless={"scenes": 4})
draws("F-SPR02", "play", 1, lines=RARITY, unless={"lines": OPAL, "retired": RARITY})
draws("B-SR01", "appear", 1, lines=ANGEL)
case("B-SR01", "appear", {}, lines=TANK, rival=ANGEL)
draws("C-C01", "turn-end", 1, lines=GUMMY)
case("C-C01", "turn-end", {}, lines=TANK)
case("C-C01", "rival's turn-end", {}, lines=GUMMY)
draws("D-C01", "farewell", 2, tapped=9)
case("D-C01", "farewell", {}, tapped=10)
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

case("CR04", "appear", {"untapped": 7}, lines=WINONA)
case("CR04", "appear", {}, lines=TANK)
case("D-C07", "arrive", {"untapped": 8}, tapped=3)
case("D-U04", "tap", {"untapped": 8}, tapped=3)
case("D-U04", "tap", {})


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
aura("D-U01", 2, tapped=9)
aura("D-U01", 0, tapped=10)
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

case("SPR02", "play", {"hand": "+C01"}, lines=OPAL, rival=SPIKE, act=["end"], stop="end")
case("F-SR01", "farewell", {}, wearer="F-SR01+C-SPR02")  # Her item has not retired yet (D-51).
