"""Headings, columns, count keys and bare titles: nothing joins or leaves a deck unseen."""

import csv
import io
import json
from pathlib import Path

import pytest

from engine.duel.cards.library import library
from engine.duel.cards.lists import find_deck, read_list, write_deck
from tests.engine.duel.test_decks import faults

CARDS = library()
DECK = find_deck("fluttershy", CARDS)
PLAIN = write_deck(DECK, CARDS)
SPARE = "2 SD01D-C05 Winona\n1 SD01F-C05 Opal"


def read(text):
    deck, notes = read_list(text, CARDS)
    return deck, [str(note) for note in notes]


def case(name):
    (path,) = Path(__file__).with_name("lists").glob(f"{name}.*")
    return path.read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "notes"),
    [
        ("20-deck-exported-line", ['Line 1 is not a card, and was skipped: "Exported from Deck Barn".']),
        ("21-deck-unknown-heading", ['Left out 3 cards under "Maybeboard".']),
        ("22-deck-count-key", []),
        ("23-deck-columns", []),
        ("24-deck-titles-clear", []),
    ],
)
def test_each_gives_the_starter(name, notes):
    assert read(case(name)) == (DECK, notes)


def test_cards_under_a_bracket_heading_do_not_make_up_the_deck():
    assert faults(case("21-deck-bracket-heading")) == [
        "A deck needs exactly 50 characters, events and items, and this has 47 (D-1).",
        'Left out 3 cards under "[Maybeboard]".',
    ]


@pytest.mark.parametrize(
    "heading",
    [
        "Sideboard (3)",
        "[To try]",
        "■ 候補",
        "=== Later ===",
        "// Sideboard",
        "# Maybeboard",
        "Sideboard\nCharacters:",
        "For Tuesday:",
        "SB:",
    ],
)
def test_spare_cards_are_left_out_whatever_their_heading_and_place(heading):
    for text in (
        f"{PLAIN}\n{heading}\n{SPARE}",
        f"1 SD01-RR02\n{heading}\n{SPARE}\nDeck\n{PLAIN.partition(chr(10))[2]}",
    ):
        deck, (note,) = read(text)
        assert (deck, note[:23]) == (DECK, "Left out 3 cards under ")
        assert "this has 47" in faults(text.replace("3 SD01B-U04 Angel", ""))[0]


def test_a_label_sets_aside_only_its_own_line():
    assert read(f"SB: 3 SD01D-C05\n{PLAIN}") == (DECK, ['Left out 3 cards under "SB".'])


def test_headings_in_another_language_hold_the_deck():
    kinds = dict.fromkeys(CARDS[number].kind for number in DECK.counts)
    text = "\n".join(
        f"[Parte {at}]\n" + "\n".join(f"{n} {x}" for x, n in DECK.counts.items() if CARDS[x].kind == kind)
        for at, kind in enumerate(kinds)
    )
    deck, notes = read(text)
    assert (deck, notes[0]) == (DECK, 'Took "[Parte 0]" for a heading, and counted the cards under it.')


def test_a_stray_line_that_cuts_the_deck_short_is_named_with_the_cure():
    found = faults(PLAIN.replace("3 SD01B-U04", "my favourite\n3 SD01B-U04"))
    assert found[1:] == [
        'Left out 3 cards under "my favourite".',
        "If cards belong in the deck, delete the heading above them.",
    ]


@pytest.mark.parametrize(
    "export",
    [
        lambda counts: {"cards": [{"id": x, "Quantity": n} for x, n in counts]},
        lambda counts: {"cards": [{"card_id": x, "amount": str(n)} for x, n in counts]},
        lambda counts: [{"number": x, "copies": n, "cost": 2} for x, n in counts],
        lambda counts: {"name": "Mine", "main": dict(counts)},
        dict,
    ],
)
def test_json_counts_are_read_under_their_usual_names(export):
    assert read(json.dumps(export(DECK.counts.items()))) == (DECK, [])


def test_a_json_count_that_is_not_understood_is_named():
    unknown = {"main": [{"id": x, "anzahl": n} for x, n in DECK.counts.items()]}
    assert 'under "qty" or "count"' in faults(json.dumps(unknown))[-1]
    assert "main, entry 1" in faults('{"main": [{"id": "SD01-C01", "qty": 2, "count": 3}]}')[0]


@pytest.mark.parametrize("key", ["sideboard", "to_try"])
def test_a_json_sideboard_does_not_make_up_the_deck(key):
    main = {x: n for x, n in DECK.counts.items() if x != "SD01B-U04"}
    found = faults(json.dumps({key: ["SD01D-C05"] * 3, "main": main}))
    assert ("this has 47" in found[0], found[1]) == (True, f'Left out 3 cards under "{key}".')


@pytest.mark.parametrize("delimiter", ",;\t")
def test_columns_are_read_by_their_names(delimiter):
    rows = [["My deck"], [], ["Card Number", "Cost", "Name", "Board", "Qty"]]
    rows += [[x, 2, f"{CARDS[x].title}, 1", "Main", n] for x, n in DECK.counts.items()]
    rows += [["", "", "", "", ""], ["SD01D-C05", 1, "Winona", "Maybe", 3], ["Total", "", "", "", 73]]
    csv.writer(file := io.StringIO(), delimiter=delimiter).writerows(rows)
    assert read(file.getvalue()) == (DECK, ['Left out 3 cards under "Maybe".'])


def test_columns_need_no_heading_row():
    assert read(case("23-deck-columns").partition("\n")[2]) == (DECK, [])


@pytest.mark.parametrize(
    "line", ["4x turtle", "Turtle x4", "Turtle x 4", "Turtle (4)", "- 4 TURTLE", "Turtle\n" * 4]
)
def test_a_title_that_only_one_card_has_is_enough(line):
    assert read(PLAIN.replace("4 SD01B-C04 Turtle", line)) == (DECK, [])


def test_a_shared_title_is_refused_with_the_cards_that_it_could_mean():
    first, *offered, rule = faults(case("24-deck-titles"))
    assert first == "Line 11: 5 cards are called Angel. Add its number:"
    numbers = [card.number for card in CARDS.values() if card.title == "Angel"]
    assert [line.split()[1].rstrip(":") for line in offered] == numbers
    assert "this has 46" in rule


def test_a_misspelt_title_is_never_guessed_at():
    found = faults(PLAIN.replace("4 SD01B-C04 Turtle", "4 Turtel"))
    assert found[0].endswith("no card is called 'Turtel'. Did you mean Turtle?")


def test_json_can_have_comment_lines():
    assert read(f"// mine\n{case('22-deck-count-key')}") == (DECK, [])


def test_an_unclear_line_that_is_left_out_refuses_nothing():
    assert read(f"{PLAIN}\nSideboard\n2 Angel") == (DECK, ['Left out 1 line under "Sideboard".'])
