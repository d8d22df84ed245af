import pickle

import pytest

from engine.core import language
from engine.core.language import ENGLISH, language_for, reading
from engine.core.text import Plural, Sense, Text, a, capital, either, english, joined, listed

CATALOGUE = r"""
msgid ""
msgstr ""
"Language: ru\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && n%100/10!=1 ? 1 : 2;\n"

msgid "{count} card"
msgid_plural "{count} cards"
msgstr[0] "{count} карта"
msgstr[1] "{count} карты"
msgstr[2] "{count} карт"

msgid "{who} holds {cards}."
msgstr "{who}: {cards}."

msgid "Unicorn"
msgstr "единорог || acc=единорога || gender=m"

msgid "Princess"
msgstr "принцесса || acc=принцессу || gender=f"

msgid "other {pony}"
msgstr "{pony:m=другой;f=другая} {pony:*} || acc={pony:m=другого;f=другую} {pony:*}"

msgid "Discard {pony}, who is spent."
msgstr "Сбросьте {pony:acc}: {pony:m=он;f=она} всё."

msgctxt "type of card"
msgid "Skip"
msgstr "Пропуск"

msgid "Skip"
msgstr ""
"""


@pytest.fixture
def russian(tmp_path, monkeypatch):
    (tmp_path / "ru.po").write_text(CATALOGUE, "utf-8")
    monkeypatch.setattr(language, "FOLDER", tmp_path)
    return language_for("ru")


def holding(count):
    return Text("{who} holds {cards}.", who="{Ann}", cards=Plural("{count} card", "{count} cards", count))


def test_one_text_is_worded_for_each_reader(russian):
    texts = [holding(count) for count in (1, 3, 11, 21)]
    with reading(russian):
        assert [str(each)[7:] for each in texts] == ["1 карта.", "3 карты.", "11 карт.", "21 карта."]
        assert english(texts[0]) == "{Ann} holds 1 card."
    assert f"{texts[1]}" == "{Ann} holds 3 cards."


def test_what_is_not_translated_is_english(russian):
    with reading(russian):
        assert [str(Text("Skip")), str(Text("Back"))] == ["Skip", "Back"]
    assert language_for("pt-BR") == ENGLISH
    assert language_for("ru-RU") == russian


@pytest.mark.parametrize(
    ("pony", "wanted"),
    [
        (Text("Unicorn"), "Сбросьте единорога: он всё."),
        (Text("other {pony}", pony=Text("Princess")), "Сбросьте другую принцессу: она всё."),
        (
            either([Text("Princess"), Text("Unicorn"), "Tom"]),
            "Сбросьте принцессу, единорога или Tom: она всё.",
        ),
        ("Tom || acc={x}", "Сбросьте Tom || acc={x}: он всё."),
    ],
)
def test_a_translation_asks_for_a_case_and_agrees_with_a_gender(russian, pony, wanted):
    with reading(russian):
        assert str(Text("Discard {pony}, who is spent.", pony=pony)) == wanted


def test_one_english_word_can_have_two_translations(russian):
    word = Sense("type of card", "Skip")
    assert word != Text("Skip")
    with reading(russian):
        assert (str(word), english(word)) == ("Пропуск", "Skip")


def test_lists_follow_the_language(russian):
    assert [str(listed("ABC"[:count])) for count in range(4)] == ["", "A", "A and B", "A, B and C"]
    assert str(either("ABC")) == "A, B or C"
    both = listed("AB")
    with reading(russian):
        assert str(both) == "A и B"


@pytest.mark.parametrize(
    ("noun", "wanted"),
    [
        ("Unicorn", "a Unicorn"),
        ("OC", "an OC"),
        ("Elder", "an Elder"),
        ("untapped scene", "an untapped scene"),
    ],
)
def test_an_article_goes_by_sound(noun, wanted):
    assert str(a(noun)) == wanted


def test_a_text_is_a_value_that_can_go_to_a_worker(russian):
    made = capital(joined([a("Elder"), "", None, holding(2)], " · "))
    assert str(made) == "An Elder · {Ann} holds 2 cards."
    assert {pickle.loads(pickle.dumps(made))} == {made}
    assert holding(1) != holding(2)
    assert pickle.loads(pickle.dumps(russian)).catalogue is russian.catalogue


@pytest.mark.parametrize(
    ("join", "last", "word"),
    [
        *((listed, last, "e") for last in ("Info", "**Irene**", "hijos")),
        *((listed, last, "y") for last in ("hielo", "Iron Will", "I Read That", "objeto")),
        *((either, last, "u") for last in ("objeto", "Octavia", "hojas", "8", "11 puntos")),
        *((either, last, "o") for last in ("Owlowiscious", "Hoity Toity", "110", "Info")),
    ],
)
def test_a_spanish_conjunction_suits_the_sound_after_it(join, last, word, tmp_path):
    with reading(language.Language("es", tmp_path / "es.po")):
        assert str(join(["Tom", "Spike", last])) == f"Tom, Spike {word} {last}"
