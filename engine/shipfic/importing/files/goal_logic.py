"""The `goalLogic` of a `pack.json`, as the engine's conditions. What has no exact equal is refused."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from itertools import product
from math import prod
from typing import Any, NamedTuple

from engine.shipfic.cards import conditions as c
from engine.shipfic.cards.base import GENDERS, LARGEST, ONE, RACES
from engine.shipfic.cards.library import official_packs
from engine.shipfic.cards.who import ANYPONY, Who
from engine.shipfic.importing.files.rows import quoted
from engine.shipfic.importing.grammar.names import Lexicon
from engine.shipfic.importing.grammar.phrases import MOST_LETTERS
from engine.shipfic.importing.grammar.words import Unenforceable

_MOST_CHARACTERS, _MOST_TESTS, _MOST_KINDS, _MOST_PARTNERS = 2000, 24, 8, 8
_CALL = re.compile(r"(\w+) ?\((.*)\)")
_COMPARISON = re.compile(r"(\w+) ?(!?)= ?([^=]+)")
_KEYWORD = re.compile(r"(.+?) (!?)in (keywords(?:_b)?)")


@cache
def _official() -> Lexicon:
    return Lexicon()


def known_name(name: str) -> str:
    """In the official cards' spelling, so that their Goals count it."""
    who = _official().term(name)
    return who.names[0] if who and who.names else name


def known_keyword(word: str) -> str:
    who = _official().term(word)
    return who.keywords[0] if who and who.keywords else word


def known_race(word: str) -> str:
    """An official race, or a fan's own. Nothing for what may be a slip, such as "pegasis"."""
    word = word.casefold().removesuffix(" pony")
    if word in RACES:
        return word
    slip = get_close_matches(word, RACES, cutoff=0.7) or any(race in word for race in RACES)
    return word.title() if re.fullmatch("[a-z][a-z ]{1,23}", word) and not slip else ""


def _letters(title: str) -> str:
    return "".join(filter(str.isalnum, title.casefold()))


@cache
def _official_titles() -> dict[str, str]:
    cards = (card for pack in official_packs().values() for card in pack.cards)
    return {_letters(card.title): card.title for card in cards if card.pile == "pony"}


class _Test(NamedTuple):
    """That a field of `Who` has a value, or that it has not."""

    field: str
    value: Any
    wanted: bool = True

    def opposite(self) -> "_Test":
        return self._replace(wanted=not self.wanted)


class GoalLogic:
    def __init__(self, titles: Mapping[str, str]) -> None:
        """`titles` has the pack's Ponies, by their ids in the file."""
        self._titles, self._repeats = titles, Counter(titles.values())

    def condition(self, text: str) -> c.Condition:
        """Raises Unenforceable."""
        if len(text) > _MOST_CHARACTERS:
            raise Unenforceable(f"Its goalLogic is over {_MOST_CHARACTERS:,} characters.")
        who = self.who
        match _call(text):
            case ["PlayLovePoisons"]:
                return c.Did(deed="love-poisons", count=2)
            case ["ExistsPony", one, *n]:
                return c.OnGrid(who=who(one), count=_count(n))
            case ["ExistsShip", one, other, *n] if _count(n) == 1:
                return c.Shipped(pony=who(one), partners=(c.Partners(who=who(other)),))
            case ["ExistsShip", one, other, *n]:
                return c.ShipsOnGrid(one=who(one), other=who(other), count=_count(n))
            case ["ExistsChain", one, least]:
                return c.Chain(who=who(one), count=max(2, _count([least])))
            case ["ExistsPonyShippedTo", one, group]:
                return self._shipped_to(who(one), group)
            case ["PlayPonies", one, *n]:
                return c.PlayedPonies(who=who(one), count=_count(n))
            case ["PlayShips", one, other, *n]:
                return c.PlayedShips(one=who(one), other=who(other), count=_count(n))
            case ["PlayShipCards", "*", *n]:
                return c.Did(deed="ship-cards", count=_count(n))
            case ["PlayShipCards", ships, *n] if ships.replace(" ", "") == "action=lovePoison":
                return c.Did(deed="love-poisons", count=_count(n))
            case ["BreakShip", one, other, *n]:
                return c.BrokeUp(one=who(one), other=who(other), count=_count(n))
            case ["SwapCount", least]:
                return c.Did(deed="swaps", count=_count([least]))
            case ["ExistsShipGeneric", "ShippedWithOppositeGenderedSelf", *n] if _count(n) == 1:
                return c.Opposites()
        raise Unenforceable(f"The goalLogic {quoted(text)} cannot be enforced.")

    def _shipped_to(self, pony: Who, group: str) -> c.Condition:
        match _call(group):
            case ["Select", one, *n]:
                return c.Shipped(pony=pony, partners=(c.Partners(who=self.who(one), count=_count(n)),))
            case ["AllOf", *each] if 0 < len(each) <= _MOST_PARTNERS:
                partners = tuple(c.Partners(who=self.who(one)) for one in each)
                return c.Shipped(pony=pony, partners=partners, overlap=len(partners) > 1)
            case ["ShippedWith2Versions"] if pony == ANYPONY:
                return c.Versions(count=2)
        raise Unenforceable(f"{quoted(group)} cannot be enforced as the partners of {pony.words()}.")

    def who(self, selector: str) -> Who:
        """`||` binds tighter than `&&`."""
        if len(re.findall(r"&&|\|\|", selector)) >= _MOST_TESTS:
            raise Unenforceable(f"A selector can have up to {_MOST_TESTS} tests.")
        choices = [[test.strip() for test in choice.split("||")] for choice in selector.split("&&")]
        tests = [[None if test == "*" else self._test(test) for test in choice] for choice in choices]
        return _all_of([list(filter(None, choice)) for choice in tests if None not in choice])

    def _test(self, text: str) -> _Test:
        if text == "genderSwapped":
            return _Test("gender_swapped", True)
        if found := _KEYWORD.fullmatch(text):
            value, negated, trait = found.groups()
        elif found := _COMPARISON.fullmatch(text):
            trait, negated, value = found.groups()
        else:
            raise Unenforceable(f"{quoted(text)} is not a selector.")
        test = self._trait(trait, value, text)
        return test.opposite() if negated else test

    def _trait(self, trait: str, value: str, text: str) -> _Test:
        match trait:
            case "name" if len(value) <= MOST_LETTERS:
                return _Test("names", (known_name(value),))
            case "keywords" if len(value) <= MOST_LETTERS and "=" not in text:
                return _Test("keywords", (known_keyword(value),))
            case "race" if race := known_race(value):
                return _Test("races", (race,))
            case "gender" if value in GENDERS:
                return _Test("gender", value)
            case "altTimeline" if value in ("true", "false"):
                return _Test("timeline", "dystopian", value == "true")
            case "card":
                return _Test("titles", (self._title(value),))
        why = ": Goals see a Pony only as it is now" if trait.endswith("_b") else ""
        raise Unenforceable(f"The selector {quoted(text)} cannot be enforced{why}.")

    def _title(self, card: str) -> str:
        title = self._titles.get(card)
        if title is None and card.startswith(("Core.", "EC.", "PU.", "NoHoldsBarred.", "HorriblePeople.")):
            title = _official_titles().get(_letters(card.rpartition(".")[2]))
        if title is None:
            raise Unenforceable(
                f"{quoted(card)} is not a Pony of this pack, or an official one by its title."
            )
        if self._repeats[title] > 1:
            raise Unenforceable(f"It asks for one of several cards called {quoted(title)}. Retitle that one.")
        return title


def _call(text: str) -> list[str]:
    """Its name, then its arguments."""
    call = _CALL.fullmatch(text)
    if not call:
        return [text]
    found, depth = [call[1], ""], 0
    for letter in call[2]:
        depth += (letter == "(") - (letter == ")")
        if depth < 0:
            break
        if letter == "," and not depth:
            found.append("")
        else:
            found[-1] += letter
    if depth:
        raise Unenforceable(f"The brackets in {quoted(text)} do not make one call.")
    return [each.strip() for each in found]


def _count(arguments: Sequence[str]) -> int:
    if not arguments:
        return ONE
    if len(arguments) > 1 or not re.fullmatch("[1-9][0-9]?", arguments[0]):
        raise Unenforceable(f"{quoted(', '.join(arguments))} is not a count from 1 to {LARGEST}.")
    return int(arguments[0])


def _kinds(choice: Sequence[_Test]) -> list[dict[str, Any]]:
    """The fields of each `Who` that it takes to pass any of these tests."""
    lists: dict[str, tuple[str, ...]] = {}
    singles = []
    for field, value, _ in dict.fromkeys(choice):
        if isinstance(value, tuple):
            lists[field] = lists.get(field, ()) + value
        else:
            singles.append({field: value})
    return [{field: values} for field, values in lists.items()] + singles


def _either(kinds: Sequence[dict[str, object]], last: Who | None = None) -> Who | None:
    """Only `last` can have an `unless`, which would rule out all that follow it too."""
    for fields in reversed(kinds):
        last = Who(**fields, also=last)
    return last


def _all_of(choices: Sequence[Sequence[_Test]]) -> Who:
    """A Pony passes one test of each choice. What cannot be said outright is said as "unless not"."""
    banned: list[_Test] = []
    merged: list[list[dict[str, object]]] = []
    rest = []
    for choice in choices:
        kinds = _kinds(choice)
        taken = {field for each in merged for kind in each for field in kind}
        if len(choice) == 1 and not choice[0].wanted:
            banned += choice
        elif all(test.wanted and test.field not in taken for test in choice) and (
            not merged or prod(map(len, merged)) * len(kinds) <= _MOST_KINDS
        ):
            merged.append(kinds)
        else:
            rest.append(choice)
    if not merged and rest:
        mixed, *rest = rest
        failing = Who(unless=_all_of([[test.opposite()] for test in mixed if not test.wanted]))
        first = _either(_kinds([test for test in mixed if test.wanted]), failing)
        assert first
        others = [*rest, *([test] for test in banned)]
        return Who(too=first, unless=Who(unless=_all_of(others))) if others else first
    kinds = [{k: v for kind in some for k, v in kind.items()} for some in product(*merged)]
    more = _all_of(rest) if rest else None
    if len(kinds) == 1:
        return Who(**kinds[0], too=more, unless=_either(_kinds(banned)))
    # `too` would bind only the first kind.
    unless = _either(_kinds(banned), Who(unless=more) if more else None)
    return Who(**kinds[0], also=_either(kinds[1:]), unless=unless)
