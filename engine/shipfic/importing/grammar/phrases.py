"""Phrases about Ponies, such as "any 3 {female} except Rarity"."""

import re
from dataclasses import dataclass
from functools import reduce
from typing import Any, NamedTuple

from lark import Token, Transformer, v_args

from engine.shipfic.cards.base import GENDERS, LARGEST, ONE, RACES, TIMELINES, WORDS, Numeral, Spelled, parts
from engine.shipfic.cards.conditions import Sharing
from engine.shipfic.cards.who import ANYPONY, Who
from engine.shipfic.importing.files.rows import quoted
from engine.shipfic.importing.grammar.names import Lexicon
from engine.shipfic.importing.grammar.parser import Phrase
from engine.shipfic.importing.grammar.words import Unenforceable, key
from engine.shipfic.importing.symbols import symbol

MOST_LETTERS = 40
"""In a keyword."""
_MOST_ALTERNATIVES = 6
_LISTS = ("names", "titles", "keywords", "races")
_AROUND_KEYWORDS = re.compile(r"^.*?\b(?:the|an?) (?:keywords? )?| keywords?$", re.IGNORECASE)
_BETWEEN_KEYWORDS = re.compile(r"(?: keyword)?(?:,? (?:and ?/ ?or|or|and) |, )(?:the |an? )?", re.IGNORECASE)
_VAGUE = re.compile(
    r"\b(same|different|matching|shared|common|unique|new|other|single|chosen|random|name|race|racial|gender|species|not|no|but)\b"
)


class Kind(NamedTuple):
    who: Who
    plural: bool = False
    listed: bool = False
    """An "or" whose reach would be unclear beside another trait."""
    choice: bool = False
    """It has an "or" of any sort."""
    apart: bool = False
    """Its "or" could begin a new group, as in "2 Villains or a Princess"."""
    namesake: Who | None = None
    """The Pony whose name is this plural."""
    cards: bool = False
    """Printed as "Pony cards", or the like."""


@dataclass(frozen=True, slots=True)
class Group:
    who: Who
    count: int
    other: bool = False
    loose: bool = False
    """Its "or" could reach past an "and", as in "Spike and Tom or Rarity"."""
    either: bool = False
    cards: bool = False

    @property
    def counted(self) -> Who:
        """Who it is, for a rule that adds them up. Only a number in digits can be raised above one."""
        several = self.count > 1 or isinstance(self.count, Numeral)
        return by_card(self.who) if self.cards and several else self.who


@dataclass(frozen=True, slots=True)
class Couples:
    one: Who
    other: Who
    count: int
    cards: bool = False
    """Printed as "Ship cards"."""


def fields(who: Who) -> dict[str, Any]:
    return {name: value for name, value in who if value}


def by_card(who: Who) -> Who:
    return who.model_copy(update={"cards": True})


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
    if one and other and (first.also or second.also) and not (first.unless or second.unless):
        choice, rest = (first, second) if first.also else (second, first)
        assert choice.also
        return either(both(choice.model_copy(update={"also": None}), rest), both(choice.also, rest))
    if first.unless and second.unless:
        one["unless"] = either(first.unless, other.pop("unless"))
    if first.keywords and second.keywords and not second.too:
        more = Who(keywords=other.pop("keywords"))
        one["too"] = both(first.too, more) if first.too else more
    if one and other and (one.keys() & other.keys() or "also" in one or "also" in other):
        raise Unenforceable(f"Being both {first.words()} and {second.words()} cannot be enforced.")
    return Who(**one, **other)


def sharing(phrase: Phrase) -> Sharing:
    traits = ("race", "gender", "timeline", "name", "keyword")
    trait = next((trait for trait in traits if trait in phrase), "race")
    if " no " in phrase and trait not in ("name", "keyword"):
        raise Unenforceable(f'{quoted(phrase.printed)} is unclear of a Pony who has none. Say "different".')
    return Sharing.model_validate({"trait": trait, "same": not re.search(r"\b(no|different)\b", phrase)})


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
        many = " and ".join(str(group.who.words(group.count)) for group in groups)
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
        for group in groups if len(groups) > 1 else ():
            if group.loose and not (group.either and group is groups[-1]):
                raise Unenforceable(
                    f'It is unclear how far "or" reaches in {quoted(str(group.who.words()))}. '
                    'Put that choice last, after "either".'
                )
        return groups

    def group(
        self,
        either: Phrase | None,
        count: int | None,
        other: Phrase | None,
        of_the: Phrase | None,
        kind: Kind,
        unless: Who | None,
    ) -> Group:
        several = count not in (None, 1)
        plural = "members" in of_the or count is None if of_the else kind.plural
        if kind.namesake and not (several or of_the):
            kind, plural = Kind(kind.namesake), False
        if plural and not several:
            raise Unenforceable(f"The text speaks of more than {kind.who.words()}, but not of how many.")
        if kind.apart and several:
            raise Unenforceable(f'It is unclear whether "{count!s}" holds on both sides of "or".')
        if either and not kind.choice:
            raise Unenforceable(f'"Either" stands before {kind.who.words()}, with no "or".')
        who = excepting(kind.who, unless) if unless else kind.who
        loose = kind.apart or (kind.choice and not count)
        return Group(who, count or ONE, bool(other), loose, bool(either), kind.cards)

    def amount(self, *phrases: Phrase) -> int:
        count = next((number(phrase) for phrase in phrases if phrase.type == "NUMBER"), ONE)
        if phrases[0].type != "MORE_THAN":
            return count
        if count == (len(WORDS) if isinstance(count, Spelled) else LARGEST):
            raise Unenforceable(f"{quoted(f'more than {count!s}')} cannot be counted.")
        return type(count)(count + 1)

    def kind(self, *pieces: Kind | Phrase) -> Kind:
        kinds = [piece if isinstance(piece, Kind) else self._atom(piece) for piece in pieces]
        traits = [kind for kind in kinds if kind.who != ANYPONY]
        if len(traits) > 1 and any(kind.listed for kind in traits):
            raise Unenforceable('It is unclear how far "or" reaches here.')
        if sum(named(kind.who) for kind in traits) > 1:
            raise Unenforceable(
                f"{quoted(' '.join(str(kind.who.words()) for kind in traits))} is not one Pony."
            )
        who = ANYPONY
        for kind in traits:
            who = both(who, kind.who)
        if getattr(pieces[0], "type", "") == "CARD_THAT" and not self._only_ponies_are(who):
            raise Unenforceable(f'A "card" could be a Ship too. Say "Pony card" for {who.words()}.')
        return Kind(
            who,
            any(kind.plural for kind in kinds),
            choice=any(kind.choice for kind in kinds),
            apart=any(kind.apart for kind in kinds),
            namesake=kinds[0].namesake if len(kinds) == 1 else None,
            cards=any(kind.cards for kind in kinds),
        )

    def _only_ponies_are(self, who: Who) -> bool:
        words = (word for each in parts(who, Who) for word in each.keywords)
        return not who.unless and all(map(self.lexicon.term, words))

    def described(self, noun: Phrase, kind: Kind) -> Kind:
        return kind._replace(plural=noun.endswith("s"), cards="card" in noun)

    def trait(self, *phrases: Any) -> Kind:
        atoms = [each if isinstance(each, Kind) else self._atom(each) for each in phrases[::2]]
        if len(atoms) == 1:
            return atoms[0]
        who = self.kinds(*atoms)
        loose = any(word.endswith((" a", " an", " any")) for word in phrases[1::2])
        mixed = len({named(atom.who) and not atom.plural for atom in atoms}) > 1
        plural, cards = any(atom.plural for atom in atoms), any(atom.cards for atom in atoms)
        return Kind(who, plural, loose or bool(who.also), True, loose or mixed, cards=cards)

    def lacking(self, phrase: Phrase) -> Kind:
        atom = self._atom(phrase)
        return Kind(Who(unless=atom.who), atom.plural)

    def _atom(self, phrase: Phrase) -> Kind:
        word = phrase.removesuffix(" s").strip("{}")
        plural = phrase.endswith(("s", "pegasi")) and phrase not in ("pegasus", "equestria girls")
        match phrase.type:
            case "PONY" | "CARD" | "CARD_THAT":
                return Kind(ANYPONY, plural, cards="card" in phrase)
            case "NAME" | "OWNER" if phrase.meaning:
                who, plural, namesake = phrase.meaning
                if phrase.printed == "zero":
                    raise Unenforceable(f'"zero" is not a number from 1 to {LARGEST}.')
                if namesake:
                    self.notes.append(f"{quoted(phrase.printed)} is both a name and a keyword's plural.")
                if phrase.stranger:
                    self.notes.append(
                        f"No Pony here or in an official pack is called {quoted(str(who.words()))}. "
                        "It is read as a name."
                    )
                elif who.titles:
                    self.notes.append(
                        f"{quoted(phrase.printed)} is one card's title, so no other version counts."
                    )
                return Kind(who, plural, namesake=namesake)
            case "GENDER" | "LAST_GENDER":
                return Kind(Who(gender="female" if word.startswith(("fe", "mare")) else "male"), plural)
            case "BOTH_GENDERS":
                self.notes.append(
                    f"{quoted(phrase.printed)} is one Pony of both genders, not a pair with one each."
                )
                return Kind(Who(both_genders=True), plural)
            case "RACE" | "OLD_RACE":
                stem = {"8": "uni", "9": "peg"}.get(word, word[:3])
                return Kind(Who(races=tuple(race for race in RACES if race.startswith(stem))), plural)
            case "TIMELINE":
                return Kind(Who.model_validate({"timeline": "eqg" if "girls" in word else word}))
        return Kind(Who(gender_swapped=phrase.type == "SWAPPED", start=phrase.type == "START"), plural)

    def having(self, phrase: Phrase) -> Kind:
        if phrase.type == "RACIAL":
            return Kind(Who(racial=True))
        if phrase.type == "NAMED":
            name = " ".join(phrase.printed.split('"')[1].split())
            if (known := self.lexicon.meaning(name)) and named(who := known.namesake or known.who):
                return Kind(who)
            self.notes.append(f"No Pony here or in an official pack is called {quoted(name)}.")
            return Kind(Who(names=(name,)))
        who = self.any_keyword(phrase)
        return Kind(Who(unless=who) if phrase.type == "LACKING" else who)

    def with_symbol(self, phrase: Phrase) -> Kind:
        return Kind(self._atom(phrase).who)

    def any_keyword(self, phrase: Phrase) -> Who:
        terms, words = self.keyword_list(phrase), phrase.replace(" and / or ", " or ")
        if len(terms) == 1 or (" or " in words and " and " not in words):
            return self.kinds(*map(Kind, terms))
        if " or " in words or " and " not in words or phrase.type != "HAVING" or "either" in words:
            raise Unenforceable(
                f"It is unclear whether {quoted(phrase.printed)} means all of them or any one."
            )
        if len(terms) > _MOST_ALTERNATIVES:
            raise Unenforceable(f"A Pony can be asked for up to {_MOST_ALTERNATIVES} keywords at once.")
        return reduce(both, terms)

    def keyword_list(self, phrase: Phrase) -> list[Who]:
        inner = _AROUND_KEYWORDS.sub("", " ".join(phrase.printed.split()))
        words = [inner] if self.lexicon.term(inner) else _BETWEEN_KEYWORDS.split(inner)
        return [self._keyword(word.strip('" '), phrase) for word in words]

    def _keyword(self, word: str, phrase: Phrase) -> Who:
        if known := self.lexicon.term(word):
            return known
        if (plural := self.lexicon.meaning(word)) and plural.who.keywords:
            return plural.who
        if symbol(word) in (*GENDERS, *RACES, *TIMELINES):
            raise Unenforceable(f"{quoted(word)} is a symbol, not a keyword.")
        capitalised = not any(part.islower() for part in word.replace(" of ", " ").split() if part[0] != "#")
        like_one = capitalised and 0 < len(word) <= MOST_LETTERS and len(key(word).split()) <= 3
        if not like_one or "{" in word or _VAGUE.search(key(word)):
            raise Unenforceable(f"Not understood: {quoted(phrase.printed)}.")
        self.notes.append(f"No Pony here or in an official pack has the keyword {quoted(word)}.")
        return Who(keywords=(word,))

    def exception(self, who: Who) -> Who:
        return who

    def two_with_a_comma(self, first: Kind, second: Kind) -> Who:
        raise Unenforceable(
            f"It is unclear whether {quoted(f'and {second.who.words()}')} goes with {first.who.words()}. "
            "Put the exception in brackets, or drop the comma."
        )

    def kinds(self, first: Kind, *rest: Kind) -> Who:
        who = first.who
        for kind in rest:
            who = either(who, kind.who)
        return who
