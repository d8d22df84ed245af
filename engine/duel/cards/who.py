"""Which cards an ability means, and what it counts. Each piece words itself."""

from collections.abc import Sequence
from typing import Literal, Self, TypeAlias

from pydantic import NonNegativeInt, PositiveInt, model_validator

from engine.core.data import Data
from engine.core.english import a

Kind: TypeAlias = Literal["character", "event", "item", "scene", "story", "main character"]
PLAYED: tuple[Kind, ...] = ("character", "event", "item")
COSTUME = "Nightmare Night"
"""The one tag that tells apart cards of the same character."""


def either(words: Sequence[str]) -> str:
    return " or ".join(words)


def one(noun: str) -> str:
    return f"an{noun}" if noun.startswith("other ") else a(noun)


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

    def noun(self, *, plural: bool = False) -> str:
        if self.title:
            return f"copies of {self.title}" if plural else self.title
        if self.tags:
            bare = not plural and self.tags[-1] != COSTUME
            return either(self.tags) + ("" if bare else " character" + "s" * plural)
        kinds = ("card",) if self.kinds == PLAYED else self.kinds
        return f"non-{self.without} " * bool(self.without) + either([kind + "s" * plural for kind in kinds])

    @property
    def limits(self) -> str:
        return (
            f" costing up to {self.cost}" * (self.cost is not None)
            + f" costing {self.least_cost} or more" * bool(self.least_cost)
            + f" with up to {self.inspo} inspo" * (self.inspo is not None)
            + f" with at least {self.least_inspo} inspo" * bool(self.least_inspo)
        )

    @property
    def reads_inspo(self) -> bool:
        return self.inspo is not None or bool(self.least_inspo)

    def some(self, count: int = 1) -> str:
        return (a(self.noun()) if count == 1 else f"{count} {self.noun(plural=True)}") + self.limits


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

    def _owned(self, noun: str) -> str:
        owned = f"rival {noun}" if self.rival else f"{noun} {'on either side' if self.both else 'of yours'}"
        return self._before + owned + self._after

    @property
    def _before(self) -> str:
        return "other " * self.other + "tapped " * self.tapped

    @property
    def _after(self) -> str:
        treat = {True: " with a Treat", False: " without a Treat", None: ""}[self.treat]
        return self.limits + " wearing an item" * self.adorned + treat + " that moved this turn" * self.moved


class Target(Placed):
    """Characters in the lines. On an item, `self` is its wearer. `same` is whoever the last verb reached."""

    pick: Literal["one", "all", "self", "same", "neighbours"] = "one"
    count: PositiveInt = 1
    """How many `one` picks."""
    may: bool = False
    """The player may pick fewer, or none."""

    def words(self, me: str) -> str:
        noun = self._owned(self.noun(plural=self.count > 1))
        some = "up to " * self.may + f"{self.count} {noun}" if self.count > 1 or self.may else one(noun)
        return {
            "one": some,
            "all": f"each {noun}",
            "self": me,
            "same": "it",
            "neighbours": f"each {noun} beside {me}",
        }[self.pick]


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

    def things(self, *, plural: bool = False) -> str:
        s = "s" * plural
        if self.zone in _FILTERED:
            return "retired " * (self.zone == "retired") + self.noun(plural=plural)
        special = {"hand": f"card{s} in hand", "scenes turned up": f"scene{s} that turned face up this turn"}
        return special.get(self.zone, self.zone[:-1] + s)

    @property
    def per(self) -> str:
        return f" per {self._owned(self.things())}"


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

    def words(self, me: str) -> str:
        return self._clause(me) + (f" and {self.also.words(me)}" if self.also else "")

    def _clause(self, me: str) -> str:
        if self.zone in ("self", "same"):
            return f"{me if self.zone == 'self' else 'it'} {' and '.join(self._states())}"
        subject = "the two sides have" if self.both else "your rival has" if self.rival else "you have"
        if self.than:
            other = "you" if self.than.zone == self.zone else self.than.things(plural=True)
            more, than = ("more", "than") if self.least else ("at least as many", "as")
            return f"{subject} {more} {self.things(plural=True)} {than} {other}"
        noun = self._before + self.things(plural=self.least > 1)
        amount = (
            f"no {noun}" if self.none else one(noun) if self.least == 1 else f"at least {self.least} {noun}"
        )
        place = " in a line" if self.least == 1 else " in the lines"
        return f"{subject} {amount}{self._after}" + place * (self.zone == "lines" and not self.adorned)

    def _states(self) -> list[str]:
        states = {
            f"is {a(self.noun())}": bool(self.tags or self.without or self.title),
            f"costs up to {self.cost}": self.cost is not None,
            f"costs {self.least_cost} or more": bool(self.least_cost),
            f"has up to {self.inspo} inspo": self.inspo is not None,
            f"has at least {self.least_inspo} inspo": bool(self.least_inspo),
            "wears an item": self.adorned,
            "is tapped": self.tapped,
            f"has {'a' if self.treat else 'no'} Treat": self.treat is not None,
            "has moved this turn": self.moved,
        }
        return [state for state, meant in states.items() if meant]
