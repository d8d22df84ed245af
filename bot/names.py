"""The names that people give: what shows of them, and keeping them apart."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count

import regex

COMPUTER_MARK = "🤖"
"""Every computer's name begins with it, and no member's has it."""
_BLANK = regex.compile(r"[\p{Cc}\p{Cs}\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159]")
"""Controls, and the fillers that show as a gap."""
_UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\ufff9-\ufffb]")
"""Among them are all the marks that turn text round."""
_NEEDLESS = regex.compile(
    r"(\U0001f3f4[\U000e0061-\U000e007a]{4,6}\U000e007f"  # Scotland's flag
    rf"|(?!{_UNSEEN.pattern})\S\p{{Variation_Selector}}?(?:[\u200c\u200d](?=(?!{_UNSEEN.pattern})\S))?)"
    rf"|{_UNSEEN.pattern}"
)
"""Emoji and some scripts need a selector after a character, or a joiner between two. Group 1 keeps those."""
_LOOSE_MARKS = regex.compile(r"(?<!\S)[\p{M}\u200c\u200d]+|(?<=\p{M}{4})\p{M}+")
"""Accents with no letter under them, or piled up over the line above."""
_BRACKETS = str.maketrans("⟦⟧", "[]")
"""They would stand for a player's name."""


def clean_name(typed: str) -> str:
    """On one line, with nothing that hides or that disturbs the text round it. Empty if nothing shows."""
    if typed.isascii() and typed.isprintable():  # Every click cleans its member's name many times.
        return " ".join(typed.split())
    shown = _NEEDLESS.sub(r"\1", _BLANK.sub(" ", typed.translate(_BRACKETS)))
    return unicodedata.normalize("NFC", " ".join(_LOOSE_MARKS.sub("", shown).split()))


def unmarked(name: str) -> str:
    """A member's name, which must not pass for a computer's."""
    return clean_name(name.replace(COMPUTER_MARK, " ")) if COMPUTER_MARK in name else name


@lru_cache(512)
def look_of(name: str) -> str:
    """The same for names that differ only in case, width, style or what does not show."""
    return unicodedata.normalize("NFKC", _UNSEEN.sub("", clean_name(name))).casefold()


def free_name(name: str, taken: Iterable[str]) -> str:
    """The name itself, or else "name 2", "name 3" and so on."""
    looks = set(map(look_of, taken))
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in names if look_of(each) not in looks)


def is_numbered(name: str, taken: Iterable[str]) -> bool:
    """Whether it is one of these with a number, as `free_name` makes."""
    stem, _, number = name.rpartition(" ")
    return number.isdigit() and look_of(stem) in map(look_of, taken)
