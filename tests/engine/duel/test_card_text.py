"""The cards' text is made from templates alone, so a catalogue can translate all of it."""

import re

from engine.core.language import Language, reading
from engine.duel.cards.library import library
from engine.duel.cards.phrases import Room, worded_for
from engine.duel.cards.who import COSTUME, Count, Have, Target

CARDS = library()
RUSSIAN = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && n/10%10!=1 ? 1 : 2);\n"

msgid "plan"
msgid_plural "plans"
msgstr[0] "план"
msgstr[1] "плана"
msgstr[2] "планов"

msgid "at least {count} {noun}"
msgid_plural "at least {count} {noun}"
msgstr[0] "хотя бы {count} {noun}"
msgstr[1] "хотя бы {count} {noun}"
msgstr[2] "хотя бы {count} {noun}"

msgid "you have {things}"
msgstr "есть {things}"

msgid "more {things} than you"
msgstr "больше {things}"
"""


class Wordless:
    """A catalogue that keeps only a template's arguments."""

    def gettext(self, template):
        return " ".join(re.findall(r"{\w+}", template))

    def pgettext(self, context, template):
        return self.gettext(template)

    def ngettext(self, template, plural, count):
        return self.gettext(plural)


def test_only_names_are_left_when_the_templates_are_emptied():
    wordless = Language("wordless")
    vars(wordless)["catalogue"] = Wordless()
    names = {COSTUME, *(card.title for card in CARDS.values()), "Flim", "Flam"}
    with reading(wordless):
        said = " ".join(worded_for(room, card.text) for card in CARDS.values() for room in Room)
    for name in sorted(names, key=len, reverse=True):
        said = said.replace(name, "")
    # Babel writes the lists, here in English.
    assert set(re.findall("[A-Za-z]+", said)) == {"and", "or"}


def test_a_noun_takes_the_form_that_its_number_needs(tmp_path):
    (file := tmp_path / "ru.po").write_text(RUSSIAN, "utf-8")
    conditions = [Have(zone="plans", least=count) for count in (2, 5, 21)]
    conditions.append(Have(zone="plans", than=Count(zone="plans")))
    with reading(Language("ru", file)):
        assert [str(each.words("")) for each in conditions] == [
            "есть хотя бы 2 плана",
            "есть хотя бы 5 планов",
            "есть хотя бы 21 план",
            "есть больше планов",
        ]


def test_a_cards_face_spares_words_that_a_message_keeps():
    me = CARDS["SD01A-C01"].me
    words = Target(tags=(COSTUME,), pick="neighbours").words(me)
    assert [worded_for(room, words) for room in Room] == [
        "each Nightmare Night of yours beside this",
        "each Nightmare Night of yours beside this character",
        "each Nightmare Night character of yours beside this character",
    ]
