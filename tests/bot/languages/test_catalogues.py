"""Each catalogue is whole and sound, and one that is not shows English."""

import pytest

from engine.core.language import FOLDER, Language, reading
from engine.core.text import Plural, Text, capital, run_on
from languages import check, templates
from languages.__main__ import update
from tests.bot.languages.catalogues import catalogue, write

CARDS, DISCARD = ("{count:,} card", "{count:,} cards"), "Discard {pony}."
SOUND = {
    CARDS: ("карта || acc=карту || gender=f", "{count} карты", "{count:,} карт"),
    DISCARD: "Сбросьте {pony:m=этого;f=эту} {pony:acc}.",
}
TEMPLATES = catalogue(dict.fromkeys(SOUND))
BROKEN = {
    "Сбросьте.": "lacks {pony}",
    "Сбросьте {pony:m=его;f=её}.": "lacks {pony}",
    "Сбросьте {pony}. || acc=сброс": "lacks {pony}",
    "{who} сбросит {pony}.": "has {who}, which the English lacks",
    "{pony:m={who};f=эту} {pony}": "has {who}, which the English lacks",
    "Сбросьте {pony:,}.": "neither a form nor an agreement",
    "Сбросьте {pony.": "is not well formed",
    "Сбросьте {pony}. || acc": "is not well formed",
    "Сбросьте {pony}.||acc={pony}": "is not well formed",
    "{pony:m=этого; f=эту} {pony}": "is not well formed",
    "": "is missing",
}


@pytest.fixture(scope="module")
def ours():
    return templates.catalogue()


@pytest.mark.parametrize("file", sorted(FOLDER.glob("*.po")), ids=lambda file: file.name)
def test_a_catalogue_has_no_fault(file, ours):
    found = check.faults(file, ours)
    assert not found, "\n".join(["Run `python -m languages`, and mend these:", *found[:50]])


def only_fault(folder, entries):
    [fault] = check.faults(write(folder, "ru", entries), TEMPLATES)
    return fault


def test_forms_and_agreement_are_sound_and_survive_a_capital(tmp_path):
    file = write(tmp_path, "ru", SOUND)
    assert check.faults(file, TEMPLATES) == []
    with reading(Language("ru", file)):
        assert str(Text(DISCARD, pony=capital(Plural(*CARDS, 1)))) == "Сбросьте эту Карту."


@pytest.mark.parametrize("translation", BROKEN)
def test_a_broken_entry_is_reported_and_shows_english(translation, tmp_path):
    fault = only_fault(tmp_path, SOUND | {DISCARD: translation})
    assert fault.startswith("ru.po: 'Discard {pony}.'")
    assert BROKEN[translation] in fault
    with reading(Language("ru", tmp_path / "ru.po")):
        assert str(Text(DISCARD, pony="Tom")) == "Discard Tom."
        assert str(Plural(*CARDS, 5)) == "5 карт"


def test_a_form_or_gender_that_no_entry_has_is_a_slip(tmp_path):
    assert "the form ac," in only_fault(tmp_path, SOUND | {DISCARD: "{pony:ac}"})
    assert "gender=w," in only_fault(tmp_path, SOUND | {DISCARD: "{pony:m=а;w=б} {pony}"})


def test_too_few_plural_forms_are_reported_and_show_english(tmp_path):
    assert "needs 3 plural forms, and has 2" in only_fault(tmp_path, SOUND | {CARDS: SOUND[CARDS][:2]})
    with reading(Language("ru", tmp_path / "ru.po")):
        assert [str(Plural(*CARDS, count)) for count in (1, 21)] == ["1 card", "21 cards"]


def test_fuzzy_stale_and_absent_entries_are_reported(tmp_path):
    entries = catalogue(SOUND, "ru")
    entries[DISCARD].flags.add("fuzzy")
    assert "is marked fuzzy" in only_fault(tmp_path, entries)
    assert "'Gone' is stale" in only_fault(tmp_path, SOUND | {"Gone": "Нет"})
    assert "is missing" in only_fault(tmp_path, {CARDS: SOUND[CARDS]})


@pytest.mark.parametrize("damage", [b'msgstr[2] "a"\nmsgstr[3] "', b'\xff\xfe\nmsgstr[2] "'])
def test_a_file_that_cannot_be_read_is_left_alone_and_raises_nothing_for_a_reader(damage, tmp_path):
    file = write(tmp_path, "ru", SOUND)
    file.write_bytes(damaged := file.read_bytes().replace(b'msgstr[2] "', damage))
    assert "cannot be read" in check.faults(file, TEMPLATES)[0]
    with pytest.raises(check.UNREADABLE):
        update(file, TEMPLATES)
    assert file.read_bytes() == damaged
    with reading(Language("ru", file)):
        assert "Tom" in str(Text(DISCARD, pony="Tom"))


def test_updating_keeps_every_form_adds_what_is_new_and_prints_what_it_drops(tmp_path, capsys):
    file = write(tmp_path, "ru", SOUND | {"Gone": "Нет"})
    newer = catalogue(dict.fromkeys([*SOUND, "New", ("{count} hat", "{count} hats")]))
    update(file, newer)
    assert "'Нет'" in capsys.readouterr().out
    assert {english: check.read(file).get(english).string for english in SOUND} == SOUND
    assert check.faults(file, newer) == ["ru.po: 'New' is missing", "ru.po: '{count} hat' is missing"]


def test_one_premise_is_enough_for_a_ship_but_every_title_is_needed(tmp_path, ours):
    line = "{a} held a shell up for {b} to hear the sea. The sea, ten feet away, felt snubbed."
    found = "\n".join(check.faults(write(tmp_path, "es", {line: "{a} y {b} pierden el mar."}), ours))
    assert "core/checking-it-off-my-list is missing" in found
    assert "beach-episode" not in found
    assert "line of titles" not in found


def test_a_name_keeps_its_capital_after_a_comma():
    assert str(run_on(capital(Text("{who} draws.", who="Rarity")))) == "Rarity draws."
    assert str(run_on(Text("You may swap {pony}.", pony="Rarity"))) == "you may swap Rarity."
