"""Feeds a card's words to the grammar, and says which words it could not take."""

import re
from functools import cache
from importlib import resources
from typing import Any

from lark import Lark, Token, Transformer, Tree
from lark.exceptions import UnexpectedToken, VisitError
from lark.parsers.lalr_interactive_parser import InteractiveParser

from engine.shipfic.cards.who import Who
from engine.shipfic.importing.files.rows import quoted
from engine.shipfic.importing.grammar.names import Lexicon, Meaning
from engine.shipfic.importing.grammar.pronouns import PRONOUNS, means_this
from engine.shipfic.importing.grammar.stock import reworded
from engine.shipfic.importing.grammar.words import NotUnderstood, Unenforceable, Word, key, words

_MOST_PHRASES = 60
"""Well above any real card, so that the slowest file is still read in good time."""
_EXPECTED: dict[tuple[object, ...], list[str]] = {}
_LIKE_A_NAME = re.compile(r"([A-Z]\S*(\s+|$))+($|(is|are|and|or|in|with|counts?)\b)")
_ABBREVIATIONS = ("mr", "mrs", "ms", "dr", "sgt")
_NO_NAME = re.compile(r"goals?|ships?|cards?|the|all|no|\w+teen|twenty")
_LIKE_A_HEADING = re.compile(r"[^:()]{1,60}:")
_BEFORE_A_NAME = ("IF", "IS_SHIPPED_WITH", "IT_IS_SHIPPED_WITH", "_WHO_IS_WITH", "_PLAYED_WITH", "_EACH_OF")
Named = tuple[int, Meaning]
"""A number of words, and what they mean."""


class Phrase(Token):
    """One terminal. Its value is in the grammar's spelling."""

    printed: str
    meaning: Meaning | None
    """Of a NAME."""
    own_title: bool
    stranger: bool
    """A NAME that no known Pony has."""


@cache
def _grammar() -> tuple[Lark, dict[str, tuple[re.Pattern[str], int]]]:
    source = (resources.files(__package__) / "grammar.lark").read_text("utf-8")
    lark = Lark(source, parser="lalr", lexer="basic", start=["goal", "powers"])
    return lark, {
        terminal.name: (re.compile(f"(?:{terminal.pattern.to_regexp()})(?= |$)"), terminal.priority)
        for terminal in lark.terminals
    }


@cache
def vocabulary() -> frozenset[str]:
    """The grammar's own words, roughly: its patterns are taken apart at anything but a letter."""
    patterns = " ".join(pattern.pattern for pattern, _ in _grammar()[1].values()).replace("\\", "")
    found = re.findall(r"([a-z']{2,})(\?)?", patterns)
    return frozenset(form for word, optional in found for form in (word, word[:-1] if optional else word))


class _Text:
    def __init__(self, printed: str, title: str, lexicon: Lexicon, *, power: bool) -> None:
        self.power, self.own_title = power, title
        self.before: list[Phrase] = []
        self.printed, self.title, self.lexicon = printed, key(title).split(), lexicon
        self.words = reworded([*words(printed), Word(".", len(printed), len(printed))])
        self.keys = [word.key for word in self.words]
        self.line = " ".join(self.keys)

    def phrase(self, at: int, offset: int, expected: list[str]) -> tuple[Phrase, int] | None:
        """The longest that could come next. A card's name wins only by being longer than the grammar's."""
        terminals = _grammar()[1]
        found = [
            (match[0].count(" ") + 1, terminals[kind][1], kind)
            for kind in expected
            if kind in terminals and (match := terminals[kind][0].match(self.line, offset))
        ]
        if "THIS" in expected and self.title and self.keys[at : at + len(self.title)] == self.title:
            found.append((len(self.title), -1, "THIS"))
        if "THIS" in expected and self.keys[at] in PRONOUNS and self._means_this(self.keys[at]):
            found.append((1, -3, "THIS"))
        naming = next((kind for kind in ("NAME", "OWNER") if kind in expected), "")
        keys = [*(word.removesuffix("'s") for word in self.keys)] if naming == "OWNER" else self.keys
        known = self.lexicon.longest(keys, at) if naming else None
        name = self._name(keys, at, known, alone=not found) if naming and self.power else known
        if name:
            found.append((name[0], -2, naming))
        if not found:
            return (Phrase("DOT", "."), 1) if self.keys[at] in ("!", ";") and "DOT" in expected else None
        length, priority, kind = max(found)
        phrase = Phrase(kind, " ".join(self.keys[at : at + length]))
        phrase.printed = self.printed[self.words[at].start : self.words[at + length - 1].end]
        phrase.meaning, phrase.own_title = name[1] if name else None, priority == -1
        phrase.stranger = name is not known and not self._is_exception_of_itself(at)
        owner = re.search(r"\b(her|his|its)\b", phrase) if kind == "OWN_AREA" else None
        if owner and not self._means_this(owner[0].replace("its", "it"), linked=True):
            raise Unenforceable(f"It is unclear who is meant in {quoted(phrase.printed)}.")
        self.before.append(phrase)
        return phrase, length

    def _means_this(self, pronoun: str, *, linked: bool = False) -> bool:
        return means_this(pronoun, self.before, self.lexicon.genders(self.own_title), linked=linked)

    def _is_exception_of_itself(self, at: int) -> bool:
        excepted = bool(self.before) and self.before[-1].type == "_EXCEPT"
        return excepted and bool(self.title) and self.keys[at : at + len(self.title)] == self.title

    def _capitalised(self, keys: list[str], at: int) -> int:
        """Where a run of such words ends, none of them the grammar's."""
        while self.printed[self.words[at].start :][:1].isupper() and keys[at].isalpha():
            if keys[at] in vocabulary():
                break
            at += 1
        return at

    def _name(self, keys: list[str], at: int, known: Named | None, *, alone: bool) -> Named | None:
        """A power may speak of a Pony from another pack. `alone`: nothing else could come next."""
        row = self.lexicon.ponies.get(self.own_title)
        if known and row and known[0] == len(self.title) and self._is_exception_of_itself(at):
            # Its title may be another card's name keyword, and not its own.
            missed = known[1].who.names and {*known[1].who.names}.isdisjoint(self.lexicon.names(row))
            return (known[0], Meaning(Who(titles=(row.title,)))) if missed else known
        if known:
            # As in "Luna, Night Warden".
            rest = at + known[0] + 1
            if not known[1].who.names or keys[rest - 1] != "," or self.lexicon.longest(keys, rest):
                return known
            end = self._capitalised(keys, rest)
            is_title = end - rest > 1 and keys[end] in (",", ".") and keys[end + 1 : end + 2] != ["or"]
            is_title = is_title and not any(word in ("or", "and") for word in keys[end + 1 : end + 4])
            return (end - at, Meaning(Who(titles=(self._spelled(at, end),)))) if is_title else known
        end = self._capitalised(keys, at)
        if not (alone and self.before and 2 <= end - at <= 3):
            return None
        who = self.lexicon.stranger(self._spelled(at, end), bare=self.before[-1].type in _BEFORE_A_NAME)
        return (end - at, Meaning(who)) if who else None

    def _spelled(self, at: int, end: int) -> str:
        printed = " ".join(self.printed[self.words[at].start : self.words[end - 1].end].split())
        return re.sub("['’]s$", "", printed)

    def fault(self, at: int, expected: list[str]) -> Unenforceable:
        at = min(at, len(self.words) - 1)
        if self.keys[at] == ".":
            before = self.printed[self.words[max(0, at - 6)].start : self.words[at].start]
            return NotUnderstood(f"The sentence stops short after {quoted(before)}.", self.words[at].start)
        stops = (i for i in range(at, len(self.keys) - 1) if self.keys[i] == ".")
        stop = next((i for i in stops if self.keys[i - 1] not in _ABBREVIATIONS), -1)
        rest = self.printed[self.words[at].start : self.words[stop].start]
        hint = ""
        if at == 0 and "MACRO" in expected and _LIKE_A_HEADING.match(rest):
            hint = ' A power\'s name needs its kind, as in "Plunder (Special):".'
        elif "NAME" in expected and _LIKE_A_NAME.match(rest) and not _NO_NAME.fullmatch(self.keys[at]):
            hint = " No Pony here or in an official pack has such a name or keyword."
        return NotUnderstood(f"Not understood: {quoted(rest)}.{hint}", self.words[at].start)


def _expected(parser: InteractiveParser) -> list[str]:
    """Slow to work out, but the grammar has no recursion, so there are only so many stacks."""
    stack = tuple(parser.parser_state.state_stack)
    if stack not in _EXPECTED:
        _EXPECTED[stack] = sorted(parser.accepts())  # type: ignore[no-untyped-call]
    return _EXPECTED[stack]


def parse(printed: str, start: str, lexicon: Lexicon, title: str = "") -> Tree[Token]:
    """Raises Unenforceable unless every word is used."""
    text, parser = (
        _Text(printed, title, lexicon, power=start == "powers"),
        _grammar()[0].parse_interactive(start=start),
    )
    at = offset = phrases = 0
    expected: list[str] = []
    try:
        while at < len(text.keys):
            if (phrases := phrases + 1) > _MOST_PHRASES:
                raise Unenforceable("The text has too many parts to enforce. Shorten it.")
            expected = _expected(parser)
            if not (found := text.phrase(at, offset, expected)):
                raise text.fault(at, expected)
            parser.feed_token(found[0])
            at, offset = at + found[1], offset + len(found[0]) + 1
        tree: Tree[Token] = parser.feed_eof()  # type: ignore[no-untyped-call]
    except UnexpectedToken:
        raise text.fault(at, expected) from None
    return tree


def build(builder: "Transformer[Token, Any]", tree: Tree[Token]) -> None:
    try:
        builder.transform(tree)
    except VisitError as error:
        raise error.orig_exc from None
