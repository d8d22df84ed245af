"""Translations, and the other words that a card keeps."""

import pytest

from engine.core.game import Setup
from engine.core.match import Match
from engine.shipfic.cards.library import official_packs
from engine.shipfic.game import SHIPFIC
from engine.shipfic.importing import read_pack, read_pack_file, report
from tests.engine.shipfic.importing.invented import row
from tests.engine.shipfic.importing.test_json import OFFICIAL, REAL

SPANISH = """\
Pony`Pony - Private Eye Twilight.png`Female!Unicorn`Twilight Detective`Las 6, Crepúsculo`Pista (Swap): Cambia 2 ponis de sitio si así lo quieres hoy.`Llovía.
Goal`Goal - Queen Platinum.png`Goal!2`La corte``Juega 3 {unicorn} en un turno.`
Ship`Ship - Unexpected Pregnancy.png`Ship`Sorpresa```
"""  # noqa: E501
KOREAN = REAL / "sheeppony_core_korean_generated.pon"
SHOWN = {"id", "title", "translation", "flavour", "power_name", "credit"}


def rules(card):
    return card.look, card.model_dump(exclude=SHOWN)


def test_a_translation_plays_as_the_original_in_its_own_words():
    imported = read_pack(SPANISH.encode(), "Español")
    pony, goal, ship = imported.pack.cards
    assert rules(pony) == rules(OFFICIAL["Private Eye Twilight"])
    assert (pony.title, pony.power_name, pony.flavour) == ("Twilight Detective", "Pista", "Llovía.")
    assert (pony.translation.name, pony.text[:14]) == ("Crepúsculo", "Cambia 2 ponis")
    assert (goal.text, goal.condition.count) == ("Juega 3 Unicorn en un turno.", 3)
    assert ship.untranslated().title == "Unexpected Pregnancy"
    assert "3 cards of Core 1.1.5, matched by picture file and symbols" in report(imported)[0][1][2]
    assert not any(entry.notes for entry in imported.entries)


def test_a_translator_s_changes_are_never_passed_over():
    def first(old, new):
        return read_pack(SPANISH.replace(old, new).encode()).entries[0]

    assert "has the number 5" in first("Cambia 2", "Cambia 5").notes[0]
    assert "keywords count as" in first("Las 6", "Las 6, Villana").notes[0]
    assert first("Female!Unicorn", "Male!Unicorn").card.unplayable
    own = first("Pista (Swap): Cambia 2 ponis de sitio si así lo quieres hoy.", "{draw}")
    assert (own.matched, str(own.card.power_label), "card of its own" in own.notes[-1]) == (
        None,
        "Draw",
        True,
    )


def test_a_revision_in_english_is_not_taken_for_its_original():
    text = "Pony`Pony - Private Eye Twilight.png`Female!Unicorn`Sleuth`Mane 6, Spy`{}`"
    for words in ("Juggle the teacups of every player.", "A Very Long Day Out (Swap): {swap}"):
        assert read_pack(text.format(words).encode()).entries[0].matched is None


def test_raised_numerals_are_shown_in_our_words_since_the_translation_has_the_old_ones():
    pack = read_pack(SPANISH.encode(), "Español").pack
    choices = {"packs": ["core", "con-2015", pack.id], "start": ["Fanfic Author Discord"]}
    cards = Match.start(SHIPFIC, Setup(2, 0, choices, uploads=[pack.model_dump_json()])).state.cards
    goal = cards[pack.cards[1].id]
    assert (goal.title, str(goal.text)) == ("La corte", "Play 4 Unicorns in a turn.")


@pytest.mark.skipif(not KOREAN.is_file(), reason="the fans' files are not here")
@pytest.mark.parametrize(
    ("pictures", "matched_by"), [(b".png", "picture"), (b"-ko.png", "order of the rows")]
)
def test_the_korean_core_is_core(pictures, matched_by):
    imported = read_pack(KOREAN.read_bytes().replace(b".png", pictures))
    assert list(map(rules, imported.pack.cards)) == list(map(rules, official_packs()["core"].cards))
    assert [card.title for card in imported.pack.cards if card.title.isascii()] == ["Derpy Hooves"]
    assert matched_by in report(imported)[0][1][2]


@pytest.mark.skipif(not KOREAN.is_file(), reason="the fans' files are not here")
def test_no_other_real_file_is_a_translation():
    for path in ("kefentse_extra_credit_1.0.2_rebuilt.pon", "raubana_core_1.0.4_converted.pon"):
        assert not any(entry.matched for entry in read_pack_file(REAL / path).entries)


def test_flavour_power_name_and_credit_are_kept_and_a_card_without_them_is_stored_as_ever():
    line = "Pony`a`Male`Gull`OC`Dive (Draw): {draw}`A {pegasus} at heart.`Quay`Card by Al"
    kept, plain = read_pack(f"{line}\nShip`b`Ship`Tide```".encode()).pack.cards
    assert (kept.power_name, kept.flavour, kept.credit) == ("Dive", "A Pegasus at heart.", "Card by Al")
    assert not plain.model_dump().keys() & {"flavour", "power_name", "credit", "picture", "translation"}


def unmet(rows):
    return dict(report(read_pack("\n".join(rows).encode())))["Goals that cannot be met"]


def test_the_report_flags_goals_that_usable_cards_cannot_meet():
    rows = [
        row(title="Gull", keywords="Sailor"),
        row(title="Tern", symbols="Male!Female!Male!Ship"),
        *(
            row("Goal", f"{pony} is shipped with Gull", title=pony)
            for pony in ("Tern", "Luna", "Sleight", "Twilight")
        ),
    ]
    tern, luna, sleight = unmet(rows)
    assert ("can ever" in tern, "With Core" in luna, "expansion" in sleight) == (True, True, True)
    assert "by-hand" in unmet([*rows, row(text="Juggle seven teacups.", title="Tern")])[0]
