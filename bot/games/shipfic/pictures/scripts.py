"""Fans' cards in scripts that the fonts may lack. A message's text shows any script, and a picture cannot."""

import unicodedata
from collections.abc import Sequence

from bot.render.lettering import undrawable
from engine.core.text import either, english
from engine.shipfic.cards.card import Card

_CJK = {"CJK": "Chinese or Japanese", "HIRAGANA": "Japanese", "KATAKANA": "Japanese", "HANGUL": "Korean"}
_MOST_NAMED, _MOST_LETTERS = 6, 8000


def _drawn_words(card: Card) -> tuple[str, ...]:
    keywords = card.translation.keywords if card.translation else " ".join((*card.keywords, *card.names))
    return card.title, keywords, card.power_name, card.printed or str(card.text)


def as_drawn(card: Card) -> Card:
    """A translation whose letters cannot be drawn is drawn as its original."""
    words = _drawn_words(card) if card.translation else ()
    lacking = any(letter.isalpha() for text in words for letter in undrawable(text))
    return card.untranslated() if lacking else card


def translated_naming(card: Card) -> tuple[str, str] | None:
    """A translated Pony's name, and what its title adds to that."""
    if not (words := as_drawn(card).translation):
        return None
    said = [word for word in words.name.split() if word in card.title.replace(":", " ").split()]
    if not said:
        return card.title, ""
    rest = (word for word in card.title.split() if word.rstrip(":") not in said)
    return " ".join(said), " ".join(rest).strip(",: ")


def script_notes(cards: Sequence[Card]) -> list[str]:
    """For an uploader's report."""
    used = [set("".join(_drawn_words(card))) for card in cards]
    letters = set(filter(undrawable, sorted(set().union(*used))[:_MOST_LETTERS]))
    if not (lacking := [each for each in used if each & letters]):
        return []
    kinds = {
        unicodedata.name(letter, "UNNAMED").split()[0].split("-")[0] for letter in letters if letter.isalpha()
    }
    scripts = sorted({_CJK.get(kind, kind.title()) for kind in kinds})[:_MOST_NAMED]
    marks = sorted(letter for letter in letters if unicodedata.category(letter)[0] in "SP")[:_MOST_NAMED]
    what = english(either([*(f"{script} letters" for script in scripts), *marks])) or "some characters"
    where = "1 card" if len(lacking) == 1 else f"{len(lacking)} cards"
    return [
        f"Pictures cannot show {what}, on {where}. A translation is then drawn in "
        "English, and any other card with question marks. Messages show every word as it is written."
    ]
