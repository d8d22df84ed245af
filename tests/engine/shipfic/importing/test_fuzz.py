import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.shipfic.cards.card import Pack
from engine.shipfic.importing import BadPack, read_pack, report
from tests.engine.shipfic.importing.invented import HARBOUR, entries, phrase, row, strange_rows

quickly = settings(max_examples=80, derandomize=True, deadline=None, database=None)


def check(data):
    """Whatever is read can be reported, stored and loaded, and every card says what it does or why not."""
    imported = read_pack(data)
    assert report(imported)
    assert (
        Pack.model_validate_json(imported.pack.model_dump_json()).model_dump() == imported.pack.model_dump()
    )
    for entry in imported.entries:
        assert entry.card.unplayable.startswith(f"Line {entry.row.line}: ") or entry.card.text
    return imported


@quickly
@given(st.binary(max_size=200), st.integers(0, 1500), st.integers(0, 40))
def test_damaged_bytes_are_read_or_refused(noise, start, length):
    data = HARBOUR.read_bytes()
    with suppress(BadPack):
        check(data[:start] + noise + data[start + length :])


@quickly
@given(
    st.sampled_from(["Pony", "Ship", "Goal", "Start", "Shipwrecker"]),
    st.lists(st.text(st.characters(codec="utf-8", min_codepoint=1), max_size=12), min_size=4, max_size=4),
)
def test_any_characters_in_any_field(kind, fields):
    symbols, title, keywords, text = fields
    goal = row("Goal", f"{title} is shipped with {keywords}")
    # Without the mark, a short file full of control characters is refused as not text.
    check(row(kind, text, title=title, keywords=keywords, symbols=symbols).encode("utf-8-sig"))
    check(f"{row(title=title, keywords=keywords)}\n{goal}".encode("utf-8-sig"))


def garbled(chance, kind):
    words = phrase(chance, kind).split()
    for _ in range(chance.randint(1, 3)):
        at, spare = (
            chance.randint(0, len(words)),
            f"{phrase(chance, 'Goal')} {phrase(chance, 'power')} , / 8 ;",
        )
        words[at : at + chance.randrange(3)] = chance.sample(spare.split(), chance.randrange(3))
    return " ".join(words)


@pytest.mark.parametrize("seed", range(3))
def test_garbled_sentences_are_compiled_or_refused(seed):
    chance = random.Random(seed)
    rows = [row(kind, garbled(chance, kind)) for kind in ["Goal", "Goal", "Pony", "Ship", "Start"] * 150]
    cards = check("\n".join(rows + strange_rows(chance)).encode()).pack.cards
    assert 100 < sum(not card.unplayable for card in cards) < 600


def test_no_word_is_ever_passed_over():
    chance, rows = random.Random(0), []
    for kind in ["Goal", "Pony", "Ship", "Start"] * 200:
        words = phrase(chance, kind).split()
        words.insert(chance.randint(0, len(words)), "seldom")
        rows.append(row(kind, " ".join(words)))
    assert [entry.row.text for entry in entries(*rows) if not entry.card.unplayable] == []
