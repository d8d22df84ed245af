"""`cards.json` and `pack.json`."""

import json
import random
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.shipfic.cards.library import official_packs
from engine.shipfic.cards.look import Look
from engine.shipfic.importing import BadPack, read_pack, read_pack_file, report
from engine.shipfic.importing.files.goal_logic import GoalLogic
from engine.shipfic.scenario import run_file
from tests.engine.shipfic.importing.publisher import ROOT
from tests.engine.shipfic.importing.test_fuzz import check, quickly

CARDS, PACK = (Path(__file__).with_name(f"quayside-{name}.json") for name in ("cards", "pack"))
REAL = ROOT.parent / "shared/fan-packs/real"
OFFICIAL = {card.title: card for pack in official_packs().values() for card in pack.cards}


def read(root):
    return read_pack(json.dumps(root, indent=1).encode())


def pack_json(**groups):
    return {"format": "pack:1", "namespace": "Us.Quay", "cards": groups}


def one(kind, **card):
    return read(pack_json(**{kind: {"OldSalt": card}})).pack.cards[0]


def test_a_cards_json_reads_as_the_same_rows_would():
    imported = read_pack_file(CARDS)
    rows = (
        "Pony`a`Female!Earth Pony`Deckhand Dulse`OC, Sailor`Haul (Draw): {draw}`\n"
        "Ship`b`Ship`Shared Bunk```\n"
        "Goal`c`Goal!2`Watch Change``Win this Goal when:\\n2 Sailors are shipped together.`"
    )
    assert imported.pack == read_pack(rows.encode(), "Quayside").pack
    assert [(e.row.line, e.card.unplayable) for e in imported.entries] == [(8, ""), (23, ""), (29, "")]
    assert (imported.skipped, imported.pack.cards[0].power_name) == ((), "Haul")


def test_groups_defaults_and_credits():
    pony = {
        "title": "Gull",
        "keywords": "OC, Sailor",
        "timeline_symbol": "Dystopian",
        "flavor": "Mine.\nMine!",
    }
    group = {
        "group": {"type": "Pony", "symbols": ["Male"]},
        "cards": [pony, {"title": "Tern", "artist": "Bo"}],
    }
    strays = [7, {"type": "Ship", "title": {}}, {"title": "Typeless"}]
    imported = read({"default": {"body": "{swap}", "artist": "Al"}, "cards": [group, *strays]})
    gull, tern = imported.pack.cards
    assert (str(gull.look.words()), str(gull.power_label)) == ("male, Dystopian, OC, Sailor", "Swap")
    assert (gull.flavour, gull.credit, tern.credit) == ("Mine.\nMine!", "Art by Al", "Art by Bo")
    assert [why.split()[-1] for _, why in imported.skipped] == ["card.", "text.", '"type".']


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{\n"cards": [\n{"type": "Pony" "title": "A"}]}', "broken at line 3"),
        ('{"cards": {"pony": {"A": {}, "A": {}}}}', 'two of "A"'),
        ('{"cards": 3}', "holds no cards"),
        ('{"namespace": "A", "cards": {}}', "holds no cards"),
        ('{"format": "pack:2", "cards": {"ship": {"A": {}}}}', "pack:1 or link:1"),
        ('{"cards": ' + "[" * 9000, "nested too deeply"),
        ('{"cards": ' + "9" * 9000 + "}", "too long"),
        (json.dumps({"default": {"flavor": "x" * 400_000}, "cards": [{"type": "Ship"}] * 3}), "filled in"),
        (json.dumps({"cards": [{}] * 200}), "Over 100 entries"),
    ],
    ids=range(9),
)
def test_unusable_json_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadPack, match=cause):
        read_pack(text.encode())


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_json_as_people_write_it_is_read_and_each_card_keeps_its_line(line_end):
    text = """/* My pack {
    */ { // "the cards":
      cards: [
        {"type": "Ship", "title": "A // {b}: c", "flavor": "One.
    Two.",}, // it's plain
        {'type': 'Ship', title /* too */ : 'D'},
      ],
    }"""
    entries = read_pack(text.replace("\n", line_end).encode()).entries
    assert [(entry.row.line, entry.row.title) for entry in entries] == [(4, "A // {b}: c"), (6, "D")]
    assert entries[0].row.flavour.split() == ["One.", "Two."]


def test_a_pack_json_is_enforced_and_its_report_says_what_it_may_lack():
    dulse, fog, watch, house = read_pack_file(PACK).pack.cards
    assert (dulse.title, dulse.names, str(dulse.power_label)) == ("Deckhand Dulse", ("Dulse",), "Draw")
    assert ("opposite gender" in str(fog.text), watch.points, watch.unplayable) == (True, 2, "")
    assert "no goalLogic" in house.unplayable
    sections = dict(
        report(read(pack_json(pony={"Plain": {"name": "P", "acton": 1}, "B": {"action": "draw"}})))
    )
    assert sections["May print more than the file holds"][1].endswith("may print a power: Plain")
    assert '"acton" is not a key of a Pony' in sections["Worth a look"][0]


@pytest.mark.parametrize(
    ("action", "title"),
    {
        "draw": "Big Macintosh",
        "swap": "Princess Luna",
        "search": "Princess Celestia",
        "copy": "Star Student Twilight",
        "newGoal": "Bloomberg",
        "replace": "Mortal Celestia",
        "fullCopy": "Pixel Prism",
        "interrupt": "Shia LeBeouffalo",
        "ship": "Impy Three",
        "shipWithEverypony": "Princess CelestAI",
        "exchangeCardsBetweenHands": "Abarenbou",
        "Changeling(pegasus)": "Changeling (Pegasus)",
        "Changeling(nonAlicornFemale)": "Sleight",
        "ChangelingNoRedisguise(plushling)": "Plushling",
        "Changeling(replace)": "King Vespid",
        "raceChange": "Cult Meeting",
        "timelineChange": "On the Lam",
        "raceGenderChange": "Dunked in the Dating Pool",
        "makePrincess": "Yer a Princess, Harry!",
    }.items(),
)
def test_an_action_is_the_power_of_the_official_card_that_has_it(action, title):
    card = OFFICIAL[title]
    assert one(card.type, action=action, gender="/".join(card.genders)).text == card.text


@pytest.mark.parametrize(
    ("logic", "text"),
    {
        "ExistsPony(race=pegasus && gender=male, 4)": "Have 4 male Pegasi on the grid.",
        "ExistsShip(name=Twilight, name=Cadence)": "Ship Twilight Sparkle with Cadance.",
        "ExistsShip(*, altTimeline=true, 3)": "each between a Pony and a Dystopian Pony.",
        "ExistsChain(Villain in keywords && name!=Luna, 3)": "Ship 3 Villains (not Luna) in one chain.",
        "ExistsPonyShippedTo(card=Core.Pony.NightmareMoon, Select(OC in keywords, 2))": "Moon with 2 OCs.",
        "ExistsPonyShippedTo(*, ShippedWith2Versions)": "Ship a Pony with 2 versions of one Pony.",
        "PlayPonies(genderSwapped)": "Play a gender-swapped Pony in a turn.",
        "PlayShips(gender=male, gender=male, 2)": "Make 2 Ships in a turn, each between two male Ponies.",
        "PlayShipCards(action=lovePoison, 3)": "Play 3 Love Poisons in a turn.",
        "PlayShipCards(*, 7)": "Play 7 Ship cards in a turn.",
        "PlayLovePoisons": "Play 2 Love Poisons in a turn.",
        "BreakShip(name=Rarity, *)": "Break up Rarity and any partner.",
        "SwapCount(5)": "Move 5 Pony cards in a turn by swapping.",
        "ExistsShipGeneric(ShippedWithOppositeGenderedSelf)": "a female version of the same Pony.",
    }.items(),
)
def test_each_call_of_goal_logic(logic, text):
    assert str(one("goal", points="1", goalLogic=logic).text).endswith(text)


@pytest.mark.parametrize(
    ("card", "cause"),
    [
        ({"goalLogic": "ExistsPony(race_b=earth, 2)"}, "only as it is now"),
        ({"goalLogic": "ExistsPony(action=draw)"}, "action=draw"),
        ({"goalLogic": "ExistsPonyGeneric(X, 2)"}, "ExistsPonyGeneric"),
        ({"goalLogic": "ExistsPony(card=Other.Pack.Pony.Spike)"}, "not a Pony of this pack"),
        ({"goalLogic": "ExistsPony(*) && ExistsPony(*)"}, "one call"),
        ({"goalLogic": "ExistsPony(*, 2, 3)"}, "not a count"),
        ({"goalLogic": "ExistsPonyShippedTo(name=Luna, ShippedWith2Versions)"}, "partners of Luna"),
        ({"goalLogic": "SwapCount(2)", "points": "3/4"}, "worth which"),
        ({"goalLogic": "SwapCount(2)", "points": "0.5"}, "whole number"),
        ({"goalLogic": "SwapCount(2)", "points": "-1"}, "whole number"),
    ],
)
def test_a_goal_with_no_exact_equal_is_not_enforced(card, cause):
    assert cause in one("goal", **{"points": "1"} | card).unplayable


def test_a_selector_fits_exactly_the_ponies_that_its_logic_says():
    chance = random.Random(0)
    traits = {"name": "AB", "race": ("earth", "unicorn"), "gender": ("male", "female"), "keywords": "XYZ"}
    tests = [(trait, value) for trait, values in traits.items() for value in values]

    def written(trait, value, wanted):
        no = "" if wanted else "!"
        return f"{value} {no}in keywords" if trait == "keywords" else f"{trait}{no}={value}"

    ponies = [
        {t: tuple(v for v in values if chance.random() < 0.5) for t, values in traits.items()}
        for _ in range(40)
    ]
    for _ in range(300):
        choices = [
            [(*chance.choice(tests), chance.random() < 0.7) for _ in range(chance.randint(1, 3))]
            for _ in range(chance.randint(1, 4))
        ]
        selector = " && ".join("||".join(written(*test) for test in choice) for choice in choices)
        who = GoalLogic({}).who(selector)
        for pony in ponies:
            look = Look(("T",), pony["name"], pony["keywords"], pony["gender"], pony["race"])
            wanted = all(any((v in pony[t]) == yes for t, v, yes in choice) for choice in choices)
            assert who.fits(look) == wanted, selector


def test_a_race_of_the_pack_s_own_is_kept_and_a_slip_is_not():
    assert one("pony", race="kirin/earth pony").races == ("Kirin", "earth")
    assert one("goal", points="1", goalLogic="ExistsPony(race=kirin, 2)").condition.who.races == ("Kirin",)
    assert "not a race" in one("pony", race="pegasis").unplayable


@pytest.mark.parametrize("wrapping", ["// a draft\r\n{}", "```json\n{}\n```\n"])
def test_comments_and_fences_are_skipped(wrapping):
    assert read_pack(wrapping.format(CARDS.read_text()).encode()).pack == read_pack_file(CARDS).pack


def test_one_partner_can_serve_several_selectors_of_all_of(tmp_path):
    logic = "ExistsPonyShippedTo(card=Us.Quay.Pony.OldSalt, AllOf(Princess in keywords, name=Luna))"
    root = pack_json(pony={"OldSalt": {"name": "Salt"}}, goal={"Both": {"points": "2", "goalLogic": logic}})
    (tmp_path / "pack.json").write_text(json.dumps(root))
    (tmp_path / "test.toml").write_text(
        "".join(
            f"""
            [[scenario]]
            name = "{partner}"
            packs = ["pack.json"]
            goals = ["Both"]
            ponies = {{ "1,0" = "{partner}" }}
            ships = ["0,0 1,0"]
            steps = [{{ ship = "Detention", pony = "Old Salt", from = "1,0", to = "2,0" }}]
            expect = {{ won = {won} }}
            """
            for partner, won in (("Princess Luna", ["Both"]), ("Princess Cadance", []))
        )
    )
    assert [result.failures for result in run_file(tmp_path / "test.toml")] == [[], []]


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from places(data[key])


words = st.text(st.characters(), max_size=12) | st.sampled_from(
    ["\ud800", "x" * 700, "a/b", "/", "3-4", "Pony"]
)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
    max_leaves=4,
)
keys = st.sampled_from(
    ["", "", "title", "count", "altTimeline", "cards", "group", "default", "artist", "name"]
)


@quickly
@given(st.sampled_from([CARDS, PACK]), st.lists(st.tuples(st.integers(0, 99), keys, values), max_size=3))
def test_any_value_in_any_place_is_read_or_refused(sample, changes):
    root = json.loads(sample.read_text())
    for at, new_key, value in changes:
        parent, key = (found := list(places(root)))[at % len(found)]
        parent[new_key if new_key and isinstance(parent, dict) else key] = value
    with suppress(BadPack):
        check(json.dumps(root).encode())


def test_garbled_logic_is_compiled_or_refused():
    chance = random.Random(0)
    calls = [
        "ExistsPony",
        "ExistsShip",
        "ExistsChain",
        "ExistsPonyShippedTo",
        "PlayShips",
        "PlayShipCards",
        "SwapCount",
    ]
    bits = [
        *"*****,,,,23()0=",
        "&&",
        "||",
        "name=A",
        "X !in keywords",
        "race!=earth",
        "AllOf(*,*)",
        "Select(",
    ]
    goals = {
        f"G{n}": {
            "points": "1",
            "goalLogic": f"{chance.choice(calls)}({''.join(chance.choices(bits, k=n % 6))})",
        }
        for n in range(1500)
    }
    cards = check(json.dumps(pack_json(goal=goals)).encode()).pack.cards
    assert 10 < sum(not card.unplayable for card in cards) < 300


@pytest.mark.skipif(not REAL.is_dir(), reason="the fans' files are not here")
@pytest.mark.parametrize(
    ("name", "cards", "least"),
    [
        ("novelidea_panel_of_ponies_pack", 34, 33),
        ("kefentse_promo_pack", 2, 1),
        ("andreymal_cards_example", 8, 5),
    ],
)
def test_real_files(name, cards, least):
    imported = read_pack_file(REAL / f"{name}.json")
    assert (len(imported.entries), imported.skipped) == (cards, ())
    assert sum(not card.unplayable for card in imported.pack.cards) >= least
