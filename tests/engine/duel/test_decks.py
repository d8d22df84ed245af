"""Deck lists and the pack: D-1 to D-6."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest
from pydantic import ValidationError

from engine.core.errors import BadSetup
from engine.duel.cards.card import STAGES
from engine.duel.cards.decks import starters
from engine.duel.cards.library import SETS, CardSet, library, packs
from engine.duel.cards.lists import find_deck, read_deck
from tests.engine.duel.table import invented

CARDS = library()
COUNTS = starters()["twilight-sparkle"].cards
DECK = find_deck("twilight-sparkle", CARDS)
PUBLISHED = Path(__file__).parents[4] / "shared" / "publisher" / "duel"
with_reference = pytest.mark.skipif(not PUBLISHED.is_dir(), reason="the published card list is not here")


def typed(form="{count} {number}", between="\n", **changes):
    counts = COUNTS | {number.replace("_", "-"): count for number, count in changes.items()}
    rows = [
        {"count": n, "number": x, "title": CARDS[x].title if x in CARDS else ""} for x, n in counts.items()
    ]
    return between.join(form.format(**row) for row in rows)


def faults(text, cards=CARDS):
    with pytest.raises(BadSetup) as refusal:
        read_deck(text, cards)
    return str(refusal.value).splitlines()


@pytest.mark.parametrize("name", starters())
def test_d1_d4_each_starter_is_legal(name):
    deck = find_deck(name, CARDS)
    assert (len(deck.main), len(deck.scenes), [CARDS[x].stage for x in deck.stories]) == (
        50,
        15,
        [1, 2, 3, 4],
    )
    assert CARDS[deck.hero].title.lower().replace(" ", "-") == name.partition("-bp")[0]


@pytest.mark.parametrize(
    "text",
    [
        typed("{count}x {number}"),
        typed("{count}X{number}"),
        typed("{count} × {number} {title}"),
        typed("x{count} {number}"),
        typed("{number} x{count}"),
        typed("{number}x{count}"),
        typed("{number}: {count}"),
        typed("{number} {title} ({count})"),
        typed("{count} {title} ({number})"),
        typed('"{number}","{count}"'),
        typed("{count}\t{number}\t", "\r\n\r\n"),
        typed("  - {count} {number}  # {count} is plenty"),
        typed("{count} sd01/{number}"),
        typed(between=", "),
        typed().lower(),
        typed().replace("-", "–").replace(" ", "\u00a0"),
        typed().replace("-", ""),
        typed().replace("-C0", "-C"),
        typed().replace("4", "４"),
        "\ufeff```\nMain deck (50):\n// mine\n" + typed() + "\n---\nScenes\n```",
        "\n".join(Counter(COUNTS).elements()),
        "\n".join(reversed(typed().splitlines())),
    ],
    ids=range(22),
)
def test_a_list_is_read_as_people_type_it(text):
    assert read_deck(text, CARDS) == DECK


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"SD01A_C01": 3}, ["exactly 50 characters, events and items, and this has 49 (D-1)"]),
        ({"SD01_ER01": 16}, ["exactly 15 scenes, and this has 16 (D-1)"]),
        ({"SD01_RR01": 0}, ["exactly 1 main character, and this has 0 (D-1)"]),
        ({"SD01_RR02": 1}, ["exactly 1 main character, and this has 2 (D-1)"]),
        ({"SD01A_C09": 0}, ["exactly 4 story cards, and this has 3 (D-1)", "this has I, II, III (D-2)"]),
        ({"SD01A_C09": 0, "SD01B_C09": 1}, ["one title, not 2: Dragonshy, Searching"]),
        ({"SD01A_C09": 0, "SD01A_C06": 2}, ["this has I, I, II, III (D-2)"]),
        (
            {"SD01A_C01": 5, "SD01A_C02": 3},
            ["SD01A-C01 Twilight Sparkle has 5 copies, and the limit is 4 (D-3)"],
        ),
        ({"SD01A_C01": 0, "BP04_C01": 4}, ["Line 22: there is no card BP04-C01", "this has 46"]),
    ],
)
def test_d1_d2_d3_each_broken_rule_is_named(changes, expected):
    found = faults(typed(**changes))
    assert len(found) == len(expected)
    assert all(part in fault for part, fault in zip(expected, found, strict=True))


def test_d3_copies_on_separate_lines_count_together():
    assert "has 5 copies" in faults(typed(SD01A_C02=3) + "\n1 sd01a-c01")[0]


def test_d3_a_scene_that_is_not_everyday_has_the_limit():
    assert read_deck(typed(SD01_ER01=11, BP03_ER02=4), CARDS).scenes.count("BP03-ER02") == 4
    assert "Market has 5 copies" in faults(typed(SD01_ER01=10, BP03_ER02=5))[0]


def test_d3_alternate_arts_count_together():
    assert "has 5 copies" in faults(typed(SD01A_C02=3) + "\n1x Twilight Sparkle (※SD01A-C01)")[0]


def test_each_main_character_leads_one_ready_made_deck():
    heroes = [find_deck(name, CARDS).hero for name in starters()]
    assert heroes == [card.number for card in CARDS.values() if card.kind == "main character"]


def test_d3_a_token_never_goes_in_a_deck():
    cards = CardSet([*CARDS.values(), invented("X01", "character", tags=["Token"])])
    assert faults(typed(SD01A_C01=3, SD01_X01=1), cards) == [
        "SD01-X01 X01 is a token, which never goes in a deck (D-3)."
    ]


def test_d5_any_main_character_leads_any_cards():
    deck = read_deck(
        typed(SD01_RR01=0, SD01_RR05=1, SD01A_C01=0, SD01F_C05=4, SD01_ER01=9, SD01_ER10=6), CARDS
    )
    assert (deck.hero, deck.main.count("SD01F-C05")) == ("SD01-RR05", 4)


@pytest.mark.parametrize(
    "line",
    [
        "4 of whatever",
        "-1 SD01-C01",
        "SD01-C01 -1",
        "1.5 SD01-C01",
        "2 SD01-C01 x3",
        "SD01-C01 SD01-C02",
        "9" * 5000,
    ],
    ids=range(7),
)
def test_an_unclear_line_is_refused_and_never_guessed_at(line):
    (fault,) = faults(f"\n{line}\n{typed()}")
    assert fault.startswith("Line 2: ")
    assert len(fault) < 120


def test_an_empty_list_and_a_wall_of_text_get_short_answers():
    assert "empty" in faults(" \n\n")[0]
    assert faults("pony\n" * 500)[8:] == ["492 more lines could not be read."]


def test_d6_the_sets_hold_598_cards_and_main_characters_are_plain():
    kinds = Counter(card.kind for card in CARDS.values())
    assert kinds == {
        "character": 340,
        "event": 85,
        "item": 33,
        "scene": 20,
        "story": 96,
        "main character": 24,
    }
    assert {(x.cost, x.inspo, x.text) for x in CARDS.values() if x.kind == "main character"} == {(0, 0, "")}


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("event", {"abilities": [{"on": "appear", "do": [{"verb": "draw"}]}]}),
        ("event", {"auras": [{"by": 1}]}),
        ("character", {"auras": [{"by": 1, "to": {"pick": "all", "inspo": 2}}]}),
        ("character", {"abilities": [{"on": "appear", "about": {}, "do": [{"verb": "draw"}]}]}),
        ("character", {"abilities": [{"on": "appear", "do": [{"verb": "enter"}]}]}),
        ("character", {"auras": [{"by": 1, "per": {"zone": "plans", "tags": ["Pet"]}}]}),
        ("character", {"shield": "any"}),
        ("scene", {"abilities": [{"on": "boost", "do": [{"verb": "draw"}]}]}),
        ("character", {"colour": "blue"}),
    ],
)
def test_card_data_that_would_be_ignored_is_refused(kind, fields):
    with pytest.raises(ValidationError):
        invented("X01", kind, **fields)


REPHRASED = {"BP02-SPR15", "BP02-SPR26", "BP03-CR09", "BP03-SPR18"}
"""Three say "instead" where we add the difference, and one names itself. Their cases hold their numbers."""


def amounts(text):
    """Every number but 1, which either wording may leave out or spell. A discount has no sign."""
    found = re.findall(r"([+-]?\d)( Cost)?", text)
    return {n.lstrip("-") if cost else n for n, cost in found if n != "1" and (n, bool(cost)) != ("-1", True)}


@with_reference
@pytest.mark.parametrize("name", SETS)
def test_every_fact_agrees_with_the_published_list(name):
    published = json.loads((PUBLISHED / f"{name.upper()}-cards.json").read_text("utf-8"))
    assert [row["id"] for row in published] == [card.number for card in packs()[name].cards]
    for row in published:
        card = CARDS[row["id"]]
        assert (card.title, card.kind, list(card.tags)) == (
            row["name"],
            row["type"].lower(),
            row["subtype"] or [],
        )
        assert (card.cost, card.inspo, STAGES[card.stage]) == (
            row["cost"] or 0,
            row["power"] or 0,
            row["story_stage"] or "0",
        )
        assert bool(card.text) == bool(row["ability"] and card.kind != "main character")
        assert str(card.text) != row["ability"]
        if card.text and card.number not in REPHRASED:
            assert amounts(str(card.text)) == amounts(row["ability"]), card.number
            assert all(tag in str(card.text) for tag in re.findall("「(.*?)」", row["ability"])), card.number


@with_reference
def test_the_starters_are_the_published_lists():
    lists = json.loads((PUBLISHED / "SD01-starter-decks.json").read_text("utf-8")).values()
    expected = [{x["main_character"]: 1, **x["main"], **x["scene"], **x["story"]} for x in lists]
    assert [starter.cards for starter in starters(["sd01"]).values()] == expected
