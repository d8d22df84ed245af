"""Whether "her", "he" or "it" can mean nothing but the card that it is printed on."""

import re
from collections.abc import Collection, Sequence
from itertools import groupby

from lark import Token

_GENDERS = {"she": "female", "her": "female", "he": "male", "him": "male", "his": "male"}
PRONOUNS = frozenset((*_GENDERS, "it", "they", "them"))
_NOUNS = {
    "PONY",
    "NAME",
    "OWNER",
    "CARD_THAT",
    "GENDER",
    "BOTH_GENDERS",
    "RACE",
    "OLD_RACE",
    "TIMELINE",
    "START",
}
_DESCRIPTIONS = {"OR", "HAVING", "LACKING", "RACIAL", "NAMED", "SWAPPED", "_OFF_GRID"}
_HIDDEN_NOUNS = {"TOP_PONY", "THE_START", "EITHER_END", "_ATTRACT", "PARTNERS"}
_LINKS = {
    "_WHO_IS_WITH",
    "_SHIPPED_TO_ONE",
    "IS_SHIPPED_WITH",
    "_WITH",
    "AREA",
    "_OFF_OF",
    "_WITH_A_SHIP_TO",
    "_AND_PLAY",
}
"""Nopony is shipped with herself, lies above herself or takes her own place."""
_OF_THIS = {"THIS", "HAPPENS", "LIMITED"}
_THINGS = re.compile(r"\b(cards?|goals?|ships?|decks?|piles?|hands?|players?)\b|\{")
_PLURAL = re.compile(r"ponies|pony cards|pegasi|unicorns|alicorns|males|mares|stallions|\} s$")


def means_this(word: str, before: Sequence[Token], genders: Collection[str], *, linked: bool = False) -> bool:
    """`genders` are the card's. `linked`: the word is in a phrase such as "to her left"."""
    if word in _GENDERS and genders and _GENDERS[word] not in genders:
        return False
    stop = max((at for at, token in enumerate(before) if token.type == "DOT"), default=0)
    # A sentence that has named this card has turned away from whoever came before.
    earlier = list(before[stop:] if any(token.type == "THIS" for token in before[stop:]) else before)
    if earlier and (linked or earlier[-1].type in _LINKS | _HIDDEN_NOUNS):
        del earlier[len(earlier) - (not linked) :]
        while earlier and earlier[-1].type in _NOUNS | _DESCRIPTIONS | {"TOP_PONY", "_TO_GRID"}:
            earlier.pop()
    for is_noun, run in groupby(earlier, lambda token: token.type in _NOUNS | _HIDDEN_NOUNS):
        tokens = list(run)
        several = any(_PLURAL.search(token) or token.type == "PARTNERS" for token in tokens)
        if is_noun and (word in ("they", "them") or not several):
            return False
    return word in _GENDERS or not any(_THINGS.search(t) for t in earlier if t.type not in _OF_THIS)
