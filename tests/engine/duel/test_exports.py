"""What players' deck builders export gives the same deck as a plain list."""

import json

import pytest

from engine.core.errors import BadSetup
from engine.duel.cards.card import STAGES
from engine.duel.cards.decks import starters
from engine.duel.cards.library import library
from engine.duel.cards.lists import find_deck, read_deck, write_deck

CARDS = library()


def parts(deck):
    return [
        [(n, x, CARDS[x].title) for x, n in deck.counts.items() if x in part]
        for part in ([deck.hero], deck.main, deck.scenes, deck.stories)
    ]


def english(deck, name="Tea Party #2, for 4 (BP01-C01)"):
    (hero,), main, scenes, story = parts(deck)
    return "\n".join([
        f"=== {name} ===", "", "[Main Character]", f"{hero[2]} ({hero[1]})", "[Main Deck — 50/50 cards]",
        *(f"{n}x {title} ({number})" for n, number, title in main), "[Scene Deck]",
        *(f"{n}x {title} (※{number}D)" for n, number, title in scenes), "[Story Deck]",
        *(f"Tier {STAGES[CARDS[number].stage]}: {title} ({number})" for _, number, title in story),
    ])  # fmt: skip


def japanese(deck):
    lines = ["【お茶会2】"]
    for heading, part in zip(
        ("主役（1/1）", "メイン（50/50）", "シーン（15/15）", "ストーリー（4/4）"), parts(deck), strict=True
    ):
        lines += ["", f"■ {heading}", *(f"{n} × {number} 図書館２階、その3" for n, number, _ in part)]
    return "\n".join(lines)


def counted_json(deck):
    (hero,), *rest = (
        [{"id": x, "qty": n, "name": title, "cost": 2} for n, x, title in part] for part in parts(deck)
    )
    del hero["qty"]
    return json.dumps(
        {"name": "BP01-C01 tea", "mc": hero, **dict(zip(("main", "scene", "story"), rest, strict=True))},
        indent=2,
    )


def copies_json(deck):
    piles = {"main_deck": deck.main, "scene_deck": deck.scenes, "story_deck": deck.stories}
    return json.dumps({"deck_name": "Tea 4 two", "mane_character": deck.hero, **piles})


def plain(deck):
    return write_deck(deck, CARDS)


@pytest.mark.parametrize("form", [english, japanese, counted_json, copies_json, plain])
def test_each_form_gives_each_ready_made_deck(form):
    for name in starters():
        deck = find_deck(name, CARDS)
        assert read_deck(form(deck), CARDS) == read_deck(f"\ufeff```\n{form(deck)}\n```", CARDS) == deck


@pytest.mark.parametrize(
    "line", ["15 {title} ({number})", "15x {number} {title}", "{number} {title} x15", "{title} {number}: 15"]
)
def test_a_digit_in_a_title_is_not_a_count(line):
    deck = find_deck("twilight-sparkle-bp02", CARDS)
    scene = {"number": "BP02-ER01", "title": "Golden Oak Library, 2nd Floor"}
    text = plain(deck).replace("15 {number} {title}".format(**scene), line.format(**scene))
    assert text != plain(deck)
    assert read_deck(text, CARDS) == deck


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            '{"mc": {"id": "SD01-RR01"},\n"main": [',
            "breaks off at line 2. If it was cut short, send it as a file",
        ),
        ('{"a":' * 100_000, "looks like JSON"),
        ('{"main": []}', "no card numbers"),
        ('{"main": [], /* none */ }', "no card numbers"),
        ('{"SD01-C01": 2, "SD01-C01": 1}', "has SD01-C01 twice"),
        ('[{"mc": "SD01-RR01"}, {"mc": "SD01-RR02"}]', "holds 2 decks"),
        ('{"main": [{"id": "SD01-C01", "qty": -1}]}', "main, entry 1: "),
        ('{"main": [{"id": "SD01-C01", "qty": 1.5}]}', "main, entry 1: "),
        ('{"main": [{"id": "SD01-C01", "qty": null}]}', "main, entry 1: "),
        ('{"main": ["SD01-C01", 7]}', "main, entry 2: "),
        ('{"main": ["BP09-C01"]}', "no card BP09-C01. The sets known are SD01, BP01, BP02 and BP03"),
        ("https://example.com/#d=1:140.4-150.1", "Export the deck as text"),
    ],
    ids=range(12),
)
def test_a_bad_export_is_refused_with_its_cause(text, message):
    with pytest.raises(BadSetup, match=message):
        read_deck(text, CARDS)
