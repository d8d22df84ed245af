"""Which cards an ability means, and what it counts. Each piece words itself."""

from typing import Literal, Self, TypeAlias

from pydantic import NonNegativeInt, PositiveInt, model_validator

from engine.core.data import Data
from engine.core.text import Plural, Text, Words, a, either
from engine.duel.cards.phrases import UNCOUNTED, any_of, kind_name, spare, tag_name

Kind: TypeAlias = Literal["character", "event", "item", "scene", "story", "main character"]
PLAYED: tuple[Kind, ...] = ("character", "event", "item")
COSTUME = "Nightmare Night"
"""The one tag that tells apart cards of the same character."""
IT = Text("it")


class Who(Data):
    """Which cards are meant. Any one of the kinds and any one of the tags will do."""

    kinds: tuple[Kind, ...] = ("character",)
    tags: tuple[str, ...] = ()
    without: str = ""
    """A tag that it must not have."""
    title: str = ""
    cost: int | None = None
    """At most, as printed."""
    least_cost: int = 0
    inspo: int | None = None
    """At most. In a line, every modifier counts."""
    least_inspo: int = 0

    def noun(self, count: int = 1) -> Words:
        """In the form that goes with the count, which is left out."""
        if self.title:
            return Plural("{card_title}", "copies of {card_title}", count, card_title=self.title)
        if self.tags:
            tags = any_of(self.tags)
            if self.tags[-1] != COSTUME:
                return Plural("{name_or_race}", "{name_or_race} characters", count, name_or_race=tags)
            whole = Plural("{costume} character", "{costume} characters", count, costume=tags)
            return spare(whole, Plural("{costume}", "{costume}s", count, costume=tags))
        noun = either(kind_name(kind, count) for kind in (("card",) if self.kinds == PLAYED else self.kinds))
        if self.without:
            return Plural(
                "non-{race} {noun}", "non-{race} {noun}", count, race=tag_name(self.without), noun=noun
            )
        return noun

    def limited(self, noun: Words) -> Words:
        if self.cost is not None:
            noun = Text("{noun} costing up to {cost}", noun=noun, cost=self.cost)
        if self.least_cost:
            noun = Text("{noun} costing {cost} or more", noun=noun, cost=self.least_cost)
        if self.inspo is not None:
            noun = Text("{noun} with up to {inspo} inspo", noun=noun, inspo=self.inspo)
        if self.least_inspo:
            noun = Text("{noun} with at least {inspo} inspo", noun=noun, inspo=self.least_inspo)
        return noun

    @property
    def has_limits(self) -> bool:
        return self.cost is not None or bool(self.least_cost) or self.reads_inspo

    @property
    def reads_inspo(self) -> bool:
        return self.inspo is not None or bool(self.least_inspo)

    def some(self, count: int = 1) -> Words:
        noun = self.limited(self.noun(count))
        return a(noun) if count == 1 else _counted(noun, count)


def _counted(noun: Words, count: int) -> Text:
    return Plural("{count} {noun}", "{count} {noun}", count, noun=noun)


def retired(noun: Words, count: int = 1) -> Text:
    return Plural("retired {noun}", "retired {noun}", count, noun=noun)


def yours(noun: Words, count: int = 1) -> Text:
    return Plural("{noun} of yours", "{noun} of yours", count, noun=noun)


class Placed(Who):
    """Adds what only a character in a line can be. Yours are meant, unless `rival` or `both` is set."""

    rival: bool = False
    both: bool = False
    other: bool = False
    """Not the character whose ability this is."""
    adorned: bool = False
    tapped: bool = False
    treat: bool | None = None
    moved: bool = False

    def seats(self, seat: int) -> tuple[int, ...]:
        return (seat, 1 - seat) if self.both else (1 - seat,) if self.rival else (seat,)

    def _owned(self, noun: Words, count: int = 1) -> Words:
        if self.rival:
            return Plural("rival {noun}", "rival {noun}", count, noun=noun)
        return Text("{noun} on either side", noun=noun) if self.both else yours(noun, count)

    def _described(self, noun: Words, count: int = 1) -> Words:
        noun = self.limited(noun)
        if self.tapped:
            noun = Plural("tapped {noun}", "tapped {noun}", count, noun=noun)
        if self.adorned:
            noun = Text("{noun} wearing an item", noun=noun)
        if self.treat:
            noun = Text("{noun} with a Treat", noun=noun)
        elif self.treat is not None:
            noun = Text("{noun} without a Treat", noun=noun)
        if self.moved:
            noun = Plural("{noun} that moved this turn", "{noun} that moved this turn", count, noun=noun)
        return noun

    def _one(self, noun: Words) -> Words:
        return Text("another {noun}", noun=noun) if self.other else a(noun)

    def _others(self, noun: Words, count: int = 1) -> Words:
        return Plural("other {noun}", "other {noun}", count, noun=noun) if self.other else noun


class Target(Placed):
    """Characters in the lines. On an item, `self` is its wearer. `same` is whoever the last verb reached."""

    pick: Literal["one", "all", "self", "same", "neighbours"] = "one"
    count: PositiveInt = 1
    """How many `one` picks."""
    may: bool = False
    """The player may pick fewer, or none."""

    def words(self, me: Words) -> Words:
        if self.pick in ("self", "same"):
            return me if self.pick == "self" else IT
        count = self.count
        noun = self._described(self._owned(self.noun(count), count), count)
        others = self._others(noun, count)
        if self.pick == "all":
            return Text("each {noun}", noun=others)
        if self.pick == "neighbours":
            return Text("each {noun} beside {character}", noun=others, character=me)
        if self.may:
            return Plural("up to {count} {noun}", "up to {count} {noun}", count, noun=others)
        return _counted(others, count) if count > 1 else self._one(noun)


SELF = Target(pick="self")
Zone: TypeAlias = Literal[
    "lines", "self", "same", "retired", "hand", "empty lines", "plans",
    "scenes", "untapped scenes", "face-up scenes", "face-down scenes", "scenes turned up",
]  # fmt: skip
_FILTERED: tuple[Zone, ...] = ("lines", "self", "same", "retired")


class Count(Placed):
    """A number read off the table."""

    zone: Zone = "lines"

    @model_validator(mode="after")
    def _filters_apply(self) -> Self:
        unread = set(Placed.model_fields) - {"rival", "both"}
        if self.zone == "retired":
            unread -= set(Who.model_fields)
        elif self.zone in _FILTERED:
            return self
        if unread := unread & self.model_fields_set:
            raise ValueError(f"{min(unread)} says nothing about {self.zone}")
        return self

    def things(self, count: int = 1) -> Words:
        if self.zone in _FILTERED:
            return retired(self.noun(count), count) if self.zone == "retired" else self.noun(count)
        return {
            "hand": Plural("card in hand", "cards in hand", count),
            "empty lines": Plural("empty line", "empty lines", count),
            "plans": Plural("plan", "plans", count),
            "scenes": kind_name("scene", count),
            "untapped scenes": Plural("untapped scene", "untapped scenes", count),
            "face-up scenes": Plural("face-up scene", "face-up scenes", count),
            "face-down scenes": Plural("face-down scene", "face-down scenes", count),
            "scenes turned up": Plural(
                "scene that turned face up this turn", "scenes that turned face up this turn", count
            ),
        }[self.zone]

    @property
    def each(self) -> Words:
        """One of what is counted."""
        return self._others(self._described(self._owned(self.things())))


def for_each(effect: Words, per: Count | None) -> Words:
    return Text("{effect} per {noun}", effect=effect, noun=per.each) if per else effect


class Have(Count):
    """A condition. With `than`, `least` is the lead needed over that other count."""

    least: NonNegativeInt = 1
    none: bool = False
    than: Count | None = None
    also: "Have | None" = None

    @model_validator(mode="after")
    def _can_be_worded(self) -> Self:
        if self.least not in ((0, 1) if self.than else (1,) if self.none else (self.least or 1,)):
            raise ValueError(f"least cannot be {self.least} here")
        return self

    @property
    def reads_inspo(self) -> bool:
        return super().reads_inspo or any(each.reads_inspo for each in (self.than, self.also) if each)

    def words(self, me: Words) -> Words:
        own = self.zone in ("self", "same")
        first, *rest = self._states(me if self.zone == "self" else IT) if own else [self._holding()]
        for clause in [*rest, self.also.words(me)] if self.also else rest:
            first = Text("{condition} and {another}", condition=first, another=clause)
        return first

    def _holding(self) -> Words:
        if self.none:
            noun = self._others(self._placed())
            if self.both:
                return Text("the two sides have no {noun}", noun=noun)
            if self.rival:
                return Text("your rival has no {noun}", noun=noun)
            return Text("you have no {noun}", noun=noun)
        things = self._compared(self.than) if self.than else self._enough()
        if self.both:
            return Text("the two sides have {things}", things=things)
        if self.rival:
            return Text("your rival has {things}", things=things)
        return Text("you have {things}", things=things)

    def _placed(self) -> Words:
        noun = self._described(self.things(self.least), self.least)
        if self.zone != "lines" or self.adorned:
            return noun
        if self.least == 1:
            return Text("{noun} in a line", noun=noun)
        return Text("{noun} in the lines", noun=noun)

    def _enough(self) -> Words:
        if self.least == 1:
            return self._one(self._placed())
        noun = self._others(self._placed(), self.least)
        return Plural("at least {count} {noun}", "at least {count} {noun}", self.least, noun=noun)

    def _compared(self, than: Count) -> Words:
        things, others = self.things(UNCOUNTED), than.things(UNCOUNTED)
        if than.zone == self.zone:
            if self.least:
                return Text("more {things} than you", things=things)
            return Text("at least as many {things} as you", things=things)
        if self.least:
            return Text("more {things} than {others}", things=things, others=others)
        return Text("at least as many {things} as {others}", things=things, others=others)

    def _states(self, me: Words) -> list[Words]:
        states = (
            (
                Text("{character} is {kind}", character=me, kind=a(self.noun())),
                self.tags or self.without or self.title,
            ),
            (Text("{character} costs up to {cost}", character=me, cost=self.cost), self.cost is not None),
            (Text("{character} costs {cost} or more", character=me, cost=self.least_cost), self.least_cost),
            (
                Text("{character} has up to {inspo} inspo", character=me, inspo=self.inspo),
                self.inspo is not None,
            ),
            (
                Text("{character} has at least {inspo} inspo", character=me, inspo=self.least_inspo),
                self.least_inspo,
            ),
            (Text("{character} wears an item", character=me), self.adorned),
            (Text("{character} is tapped", character=me), self.tapped),
            (Text("{character} has a Treat", character=me), self.treat),
            (Text("{character} has no Treat", character=me), self.treat is False),
            (Text("{character} has moved this turn", character=me), self.moved),
        )
        return [state for state, meant in states if meant] or [Text("{character} is in a line", character=me)]
