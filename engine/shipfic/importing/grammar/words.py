"""Printed text as a list of words, so that spacing, case and line breaks make no difference."""

import hashlib
import re
from typing import NamedTuple

from engine.shipfic.importing.files.rows import squeezed

OLD_SYMBOLS = {";": "male", "*": "female", ">": "malefemale", "%": "earth", "@": "alicorn", "$": "dystopian"}
"""The old 8 and 9 are left to the grammar, which knows where a number can stand."""
_SPELLINGS = {
    "{earthpony}": "{earth}",
    "{postapocalypse}": "{dystopian}",
    "♂": "{male}",
    "♀": "{female}",
    "can't": "cannot",
    # The generator's font has its symbols here.
    "\ue000": "{earth}",
    "\ue001": "{unicorn}",
    "\ue002": "{pegasus}",
    "\ue003": "{alicorn}",
    "\ue004": "{dystopian}",
    "⚤": "{malefemale}",
    "{masc}": "{male}",
    "{femme}": "{female}",
}
_BRACKETED = re.compile(
    r"\[(male|female|malefemale|masc|femme|earth|unicorn|pegas|alicorn|dystopian|eqg|mirror|reflections|ship)"
    r"(?:us|pony|(s|i|ponies))?\]"
)
_WORD = re.compile(r"\{[^{}]{0,40}\}|\[[^\[\]]{1,40}\]|[\w#]+(?:'\w+)*|\S")
_KINDS = (
    "special|swap|draw|search|copy|replace|(?:new )?goal|retrieve|rotate|shuffle|sweep|interrupt|discard"
    "|(?:left |right )?steal|disguise|shapeshift|clone|love poison|play from discard|(?:[a-z]+ )?change"
)
# In another language we know a kind only by its place, before a macro, and by being no English rule.
_LIMITS = (
    "once|twice|only|if|per|one|every|each|mandatory|compulsory|must|may|not?|your?|the|at|in|on|when|while"
    r"|after|before|until|unless|first|last|turns?|game|hand|free|\w+(ly|ed|ing|ive|al)"
)
_FOREIGN_KIND = rf"(?![^()]*\b(?:{_LIMITS})\b)[^\W\d]+(?: [^\W\d]+)?(?= ?[)）] ?[:：]\s*\{{)"
_HEADING = re.compile(
    r"(?:^|(?<=}))([^\n{}]*?)[(（] ?"
    rf"(?:(?:{_KINDS})(?: ?[/,] ?(?:{_KINDS}))*|(?P<foreign>{_FOREIGN_KIND})) ?[)）] ?[:：](?=\s*\S)",
    re.IGNORECASE | re.MULTILINE,
)
_SENTENCES = re.compile(r"(\S+ \S+ .*\S|\..*\S|)[.!] (?=\w)")
_SENTENCE_END = re.compile(r"(?<=[.!]) (?=\w)")
_MINOR_WORDS = re.compile("an?|and|a[st]|but|by|for|from|in|my|o[fnr]|the|to|with")
# A name has capitals, so "You May Kiss the Bride" is one, and "If Luna is on the grid, Plunder" is not.
_TERMS = r"(cards?|grid|board|turns?|hand|deck|shipped|discards?|draws?|swaps?|players?|points?)\b"
_STOCK = r"you (may|must)|this (card|power)|can(no|')t be \w+ed|counts as"
# In any case of letters, doing something to part of the game is a rule: "Discard Your Hand".
_DEEDS = (
    "(discard|draw|swap|replace|remove|search|shuffle|reveal|copy|move|steal|take|give|pass|put|return"
    "|play|skip|end|lose|gain|win|score|pay|sacrifice|destroy|break)s?"
)
_THINGS = r"(cards?|pony|ponies|ships?|goals?|hands?|decks?|piles?|grid|turns?|points?|game|\d+)\b"
_RULES = re.compile(
    rf"\b((?i:(?=[a-z]+ (?-i:[a-z]|[A-Z][A-Z]))({_STOCK})|once (per|a) (game|turn))\b"
    rf"|(?i:if|when|while|unless|only)\b.*\b{_TERMS}|{_TERMS}[.,!;] |(?i:{_DEEDS}\b.*\b{_THINGS}))"
)


class Unenforceable(Exception):
    """Why one card cannot be played, for its author."""


class NotUnderstood(Unenforceable):
    """The grammar could go no further than `offset` in the text."""

    def __init__(self, reason: str, offset: int) -> None:
        super().__init__(reason)
        self.offset = offset


class Word(NamedTuple):
    key: str
    start: int
    end: int


def words(text: str) -> list[Word]:
    found = []
    for match in _WORD.finditer(text):
        key, (start, end) = squeezed(match[0]) or match[0], match.span()
        # A mark that touches a word is punctuation: "Ponies; then", "*really*", "50%".
        if key in OLD_SYMBOLS and text[start - 1 : start] in " \n/-(" and not text[end : end + 1].isalnum():
            key = f"{{{OLD_SYMBOLS[key]}}}"
        if bracketed := _BRACKETED.fullmatch(key):
            key = f"{{{bracketed[1].replace('pegas', 'pegasus')}}}"
        found.append(Word(_SPELLINGS.get(key, key), start, end))
        if bracketed and bracketed[2]:
            found.append(Word("s", start, end))
    return found


def key(text: str) -> str:
    return " ".join(word.key for word in words(text))


def digest(*keys: str) -> str:
    """Lets us know the publisher's sentences without holding them."""
    return hashlib.sha256("`".join(each.rstrip(" .") for each in keys).encode()).hexdigest()[:16]


def _is_title(sentence: str) -> bool:
    """A power's name can run to several sentences, as "Oh, My Stars! Again?" does."""
    words = re.findall(r"[^\W\d][\w']*", sentence)
    capitalised = all(not word[0].islower() or _MINOR_WORDS.fullmatch(word) for word in words)
    return (
        bool(words)
        and capitalised
        and not re.search(rf"(?i)\b({_THINGS}|{_TERMS}|{_STOCK}|counts?\b)|[][]", sentence)
    )


def foreign_kinds(text: str) -> list[str]:
    return [heading["foreign"] for heading in _HEADING.finditer(text) if heading["foreign"]]


def without_heading(text: str) -> str:
    """A power's name and kind, as in "Quick Hooves (Swap):", are not rules."""

    def rules(heading: re.Match[str]) -> str:
        # Whole sentences in front of the name, on the same line, are still rules.
        line = heading[1].lstrip()
        sentences = found[0] if (found := _SENTENCES.match(line)) else ""
        while sentences and _is_title(last := _SENTENCE_END.split(sentences.rstrip())[-1]):
            sentences = sentences.rstrip().removesuffix(last)
        return heading[0] if _RULES.search(line, len(sentences)) else f" {sentences} "

    return _HEADING.sub(rules, text).strip()
