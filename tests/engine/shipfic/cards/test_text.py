"""The words that are generated from a card's data."""

import pytest

from engine.core.language import Language, reading
from engine.shipfic.cards.base import Spelled
from engine.shipfic.cards.library import find_card, official_packs
from engine.shipfic.cards.verbs import Swap
from engine.shipfic.cards.who import Who

CARDS = [card for pack in official_packs().values() for card in pack.cards if not card.unplayable]
RARITY, VILLAIN = Who(names=("Rarity",)), Who(keywords=("Villain",))


@pytest.mark.parametrize(
    ("who", "count", "words"),
    [
        (Who(unless=Who(keywords=("Villain",), also=RARITY)), 1, "a Pony (not a Villain or Rarity)"),
        (Who(also=Who(gender="male", unless=VILLAIN)), 1, "a Pony (or a male Pony other than a Villain)"),
        (Who(gender="male", also=RARITY, unless=VILLAIN), 2, "2 male Ponies (or Rarity, but not a Villain)"),
        (Who(keywords=("Twins",)), 2, '2 "Twins" Ponies'),
        (Who(keywords=("Mane 6",)), 6, '6 "Mane 6" Ponies'),
        (Who(keywords=("Apple Bucker",)), 1, 'an "Apple Bucker" Pony'),
        (Who(keywords=("Princess", "Dragon")), 3, "3 Princesses or Dragons"),
        (Who(keywords=("Princess",), races=("unicorn",)), 1, "a Princess Unicorn"),
        (Who(start=True), 1, "the Start card"),
    ],
)
def test_ponies_are_described_plainly(who, count, words):
    assert str(who.words(count)) == words


def test_a_list_spells_out_a_special_power():
    assert str(find_card(CARDS, "Octavia").summary) == "Swap · female Earth Pony"
    assert (
        str(find_card(CARDS, "Derpy Hooves").summary) == "female Pegasus · Swap the Start card with a Pony."
    )
    assert [card.title for card in CARDS if "Special" in str(card.summary)] == []


@pytest.mark.parametrize(
    ("title", "words"),
    [
        ("Pinkamena", "After that, discard one other"),
        ("Chemistry Genius Twist", "When played: Discard the top card of the Pony deck. You may"),
        ("Swift Sketch", "every Rainbow Dash and Fluttershy"),
        ("The Nightmare Becomes You", "give one of this Ship's Ponies the Nightmare and Villain keywords"),
    ],
)
def test_a_cards_clauses_join_up(title, words):
    assert words in str(find_card(CARDS, title).text)


RUSSIAN = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && n%100/10!=1 ? 1 : 2;\n"

msgid "Unicorn"
msgid_plural "Unicorns"
msgstr[0] "единорог"
msgstr[1] "единорога"
msgstr[2] "единорогов"

msgid "female {pony}"
msgstr "{pony} женского пола"

msgid "five"
msgstr "пять"
"""


def test_a_catalogue_alone_gives_a_noun_its_forms_and_its_order(tmp_path):
    (tmp_path / "ru.po").write_text(RUSSIAN, "utf-8")
    phrases = [Who(gender="female", races=("unicorn",)).words(count) for count in (3, Spelled(5))]
    with reading(Language("ru", tmp_path / "ru.po")):
        assert [*map(str, phrases)] == ["3 единорога женского пола", "пять единорогов женского пола"]
        assert Swap(count=Spelled(5)).model_dump()["count"] == "five"
    assert str(phrases[1]) == "five female Unicorns"
