"""Phrases about Ponies, such as "any 3 {female} except Rarity"."""

import re
from dataclasses import dataclass
from typing import Any, NamedTuple

from lark import Token, Transformer, v_args

from engine.shipfic.cards.base import LARGEST, ONE, RACES, WORDS, Numeral, Spelled, parts
from engine.shipfic.cards.who import ANYPONY, Who
from engine.shipfic.pon.names import Lexicon
from engine.shipfic.pon.parser import Phrase
from engine.shipfic.pon.rows import quoted
from engine.shipfic.pon.words import Unenforceable, key

MOST_LETTERS = 40
"""In a keyword."""
_MOST_ALTERNATIVES = 6
_LISTS = ("names", "titles", "keywords", "races")
_AROUND_KEYWORDS = re.compile(r"^.*?\b(?:the|an?) (?:keywords? )?| keywords?$", re.IGNORECASE)
_BETWEEN_KEYWORDS = re.compile(r"(?: keyword)?(?:,? (?:and ?/ ?or|or|and) |, )(?:the |an? )?", re.IGNORECASE)
_VAGUE = re.compile(
    r"\b(same|different|matching|shared|common|unique|new|other|single|chosen|random|name|racial|not|no|but)\b"
)


class Kind(NamedTuple):
    who: Who
    plural: bool = False
    listed: bool = False
    """An "or" whose reach would be unclear beside another trait."""


@dataclass(frozen=True, slots=True)
class Group:
    who: Who
    count: int
    other: bool = False


@dataclass(frozen=True, slots=True)
class Couples:
    one: Who
    other: Who
    count: int


def fields(who: Who) -> dict[str, Any]:
    return {name: value for name, value in who if value}


def either(first: Who, second: Who) -> Who:
    one, other = fields(first), fields(second)
    if ANYPONY in (first, second):
        return ANYPONY
    if len(one) == 1 and one.keys() == other.keys() and (field := min(one)) in _LISTS:
        return Who(**{field: tuple(dict.fromkeys(one[field] + other[field]))})
    if sum(1 for _ in parts(first, Who)) >= _MOST_ALTERNATIVES:
        raise Unenforceable(f"More than {_MOST_ALTERNATIVES} kinds of Pony are offered as alternatives.")
    if first.unless or first.start:
        raise Unenforceable(f"{quoted(f'{first.words()} or {second.words()}')} cannot be enforced.")
    return first.model_copy(update={"also": either(first.also, second) if first.also else second})


def both(first: Who, second: Who) -> Who:
    one, other = fields(first), fields(second)
    if one and other and (one.keys() & other.keys() or "also" in one or "also" in other):
        raise Unenforceable(f"Being both {first.words()} and {second.words()} cannot be enforced.")
    return Who(**one, **other)


def named(who: Who) -> bool:
    return bool(who.names or who.titles or who.start)


def excepting(who: Who, others: Who) -> Who:
    if others in (who, ANYPONY) or (named(who) and (others.names or who.start)):
        raise Unenforceable(f"{quoted(f'{who.words()} except {others.words()}')} has no clear meaning.")
    return who.model_copy(update={"unless": either(who.unless, others) if who.unless else others})


def number(word: str) -> int:
    """Digits and words stay apart, for Fanfic Author Discord."""
    if word in WORDS:
        return Spelled(WORDS.index(word) + 1)
    if len(word) > 4 or not 1 <= int(word) <= LARGEST:
        raise Unenforceable(f"{quoted(word, 12)} is not a number from 1 to {LARGEST}.")
    return Numeral(word)


def tally(count: int, noun: str) -> int:
    """Refuses "any cards"."""
    if count == 1 and noun.endswith("s"):
        raise Unenforceable(f"The text speaks of {quoted(noun)}, but not of how many.")
    return count


def single(*groups: Group) -> Who:
    if len(groups) > 1 or groups[0].count != 1:
        many = " and ".join(group.who.words(group.count) for group in groups)
        raise Unenforceable(f"This sentence is understood of one Pony, not of {quoted(many)}.")
    return groups[0].who


@v_args(inline=True)
class Phrases(Transformer[Token, Any]):
    """Each method builds the grammar rule of its name."""

    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__(visit_tokens=False)
        self.lexicon = lexicon
        self.notes: list[str] = []

    def groups(self, *groups: Group) -> tuple[Group, ...]:
        return groups

    def group(self, count: int | None, other: Phrase | None, kind: Kind, unless: Who | None) -> Group:
        if kind.plural and count in (None, 1):
            raise Unenforceable(f"The text speaks of more than {kind.who.words()}, but not of how many.")
        return Group(excepting(kind.who, unless) if unless else kind.who, count or ONE, bool(other))

    def amount(self, *phrases: Phrase) -> int:
        return number(phrases[-1]) if phrases[-1].type == "NUMBER" else ONE

    def kind(self, *pieces: Kind | Phrase) -> Kind:
        kinds = [piece if isinstance(piece, Kind) else self._atom(piece) for piece in pieces]
        traits = [kind for kind in kinds if kind.who != ANYPONY]
        if len(traits) > 1 and any(kind.listed for kind in traits):
            raise Unenforceable('It is unclear how far "or" reaches here.')
        if sum(named(kind.who) for kind in traits) > 1:
            raise Unenforceable(f"{quoted(' '.join(kind.who.words() for kind in traits))} is not one Pony.")
        who = ANYPONY
        for kind in traits:
            who = both(who, kind.who)
        return Kind(who, any(kind.plural for kind in kinds))

    def trait(self, *phrases: Phrase) -> Kind:
        atoms = [self._atom(phrase) for phrase in phrases[::2]]
        who = self.kinds(*atoms)
        loose = any(word.endswith((" a", " an", " any")) for word in phrases[1::2])
        return Kind(who, any(atom.plural for atom in atoms), loose or bool(who.also))

    def lacking(self, phrase: Phrase) -> Kind:
        atom = self._atom(phrase)
        return Kind(Who(unless=atom.who), atom.plural)

    def _atom(self, phrase: Phrase) -> Kind:
        word, plural = phrase.strip("{}"), phrase.endswith(("s", "pegasi")) and phrase != "pegasus"
        match phrase.type:
            case "NAME" if phrase.meaning:
                if phrase.meaning.who.titles:
                    self.notes.append(
                        f"{quoted(phrase.printed)} is one card's title, so no other version counts."
                    )
                return Kind(*phrase.meaning)
            case "GENDER":
                return Kind(Who(gender="female" if word.startswith(("fe", "mare")) else "male"), plural)
            case "RACE" | "OLD_RACE":
                stem = {"8": "uni", "9": "peg"}.get(word, word[:3])
                return Kind(Who(races=tuple(race for race in RACES if race.startswith(stem))), plural)
            case "TIMELINE":
                return Kind(Who.model_validate({"timeline": word}))
        return Kind(Who(gender_swapped=phrase.type == "SWAPPED", start=phrase.type == "START"), plural)

    def having(self, phrase: Phrase) -> Kind:
        if phrase.type == "RACIAL":
            return Kind(Who(racial=True))
        if phrase.type == "NAMED":
            name = " ".join(phrase.printed.split('"')[1].split())
            known = self.lexicon.longest(words := key(name).split(), 0)
            if known and known[0] == len(words) and named(known[1].who):
                return Kind(known[1].who)
            self.notes.append(f"No Pony here or in an official pack is called {quoted(name)}.")
            return Kind(Who(names=(name,)))
        who = self.any_keyword(phrase)
        return Kind(Who(unless=who) if phrase.type == "LACKING" else who)

    def any_keyword(self, phrase: Phrase) -> Who:
        terms = self.keyword_list(phrase)
        if len(terms) > 1 and (" and " in phrase.replace(" and / or ", " or ") or " or " not in phrase):
            raise Unenforceable(
                f"{quoted(phrase.printed)} asks for several at once, which cannot be enforced."
            )
        return self.kinds(*map(Kind, terms))

    def keyword_list(self, phrase: Phrase) -> list[Who]:
        inner = _AROUND_KEYWORDS.sub("", " ".join(phrase.printed.split()))
        words = [inner] if self.lexicon.term(inner) else _BETWEEN_KEYWORDS.split(inner)
        return [self._keyword(word.strip('" '), phrase) for word in words]

    def _keyword(self, word: str, phrase: Phrase) -> Who:
        if known := self.lexicon.term(word):
            return known
        capitalised = not any(part.islower() for part in word.replace(" of ", " ").split() if part[0] != "#")
        like_one = capitalised and 0 < len(word) <= MOST_LETTERS and len(key(word).split()) <= 3
        if not like_one or "{" in word or _VAGUE.search(key(word)):
            raise Unenforceable(f"Not understood: {quoted(phrase.printed)}.")
        self.notes.append(f"No Pony here or in an official pack has the keyword {quoted(word)}.")
        return Who(keywords=(word,))

    def exception(self, who: Who) -> Who:
        return who

    def kinds(self, first: Kind, *rest: Kind) -> Who:
        who = first.who
        for kind in rest:
            who = either(who, kind.who)
        return who
