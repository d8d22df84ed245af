"""What cards can say. Each piece words itself, so the text shown is always the text enforced."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, PositiveInt, model_validator

from engine.core.data import Data
from engine.core.english import a, counted, sentence

Kind: TypeAlias = Literal["character", "event", "item", "scene", "story", "main character"]
Moment: TypeAlias = Literal[
    "play", "arrive", "appear", "farewell", "pre-plan", "tap", "turn-end", "intervene", "fall"
]


def either(words: Sequence[str]) -> str:
    return " or ".join(words)


class Who(Data):
    """Which cards are meant. Any one of the kinds and any one of the tags will do."""

    kinds: tuple[Kind, ...] = ("character",)
    tags: tuple[str, ...] = ()
    cost: int | None = None
    """At most."""

    @property
    def noun(self) -> str:
        return either(self.tags or self.kinds)

    @property
    def limits(self) -> str:
        return "" if self.cost is None else f" costing up to {self.cost}"


class Target(Who):
    """Characters in the lines. On an item, `self` is its wearer."""

    pick: Literal["one", "all", "self", "others", "neighbours"] = "one"
    rival: bool = False
    inspo: int | None = None
    """At most, with every modifier counted."""
    adorned: bool = False

    def words(self, me: str) -> str:
        if self.pick == "self":
            return me
        noun = f"rival {self.noun}" if self.rival else f"{self.noun} of yours"
        noun += self.limits + ("" if self.inspo is None else f" with up to {self.inspo} inspo")
        noun += " that wears an item" if self.adorned else ""
        return {
            "one": a(noun),
            "all": f"each {noun}",
            "others": f"each other {noun}",
            "neighbours": f"each {noun} beside {me}",
        }[self.pick]


SELF = Target(pick="self")


class Have(Who):
    """A condition on the cards of whoever controls the ability."""

    zone: Literal["lines", "retired", "scenes", "untapped scenes"] = "lines"
    least: PositiveInt = 1
    adorned: bool = False

    @property
    def words(self) -> str:
        noun = {"lines": self.noun, "retired": f"retired {self.noun}"}.get(self.zone, self.zone[:-1])
        amount = a(noun) if self.least == 1 else f"at least {counted(self.least, noun)}"
        place = " wearing an item" if self.adorned else " in a line" if self.zone == "lines" else ""
        return f"you have {amount}{self.limits}{place}"


class Draw(Data):
    verb: Literal["draw"]
    count: PositiveInt = 1
    both: bool = False

    def words(self, me: str) -> str:
        return f"both players draw {self.count}" if self.both else f"draw {self.count}"


class Discard(Data):
    verb: Literal["discard"]
    count: PositiveInt = 1

    def words(self, me: str) -> str:
        return f"discard {self.count}"


class Inspire(Data):
    verb: Literal["inspire"]
    by: int
    to: Target

    def words(self, me: str) -> str:
        return f"give {self.to.words(me)} {self.by:+} inspo this turn"


class Protect(Data):
    verb: Literal["protect"]
    to: Target

    def words(self, me: str) -> str:
        return f"{self.to.words(me)} survives any contact this turn"


class Retire(Data):
    verb: Literal["retire"]
    to: Target

    def words(self, me: str) -> str:
        return f"retire {self.to.words(me)}"


class Remove(Data):
    verb: Literal["remove"]
    to: Target

    def words(self, me: str) -> str:
        return f"remove {self.to.words(me)} from the game"


class Switch(Data):
    verb: Literal["switch"]
    rival: bool = False

    def words(self, me: str) -> str:
        return f"switch two {'rival' if self.rival else 'of your'} characters"


class Recover(Data):
    verb: Literal["recover"]
    who: Who

    def words(self, me: str) -> str:
        return f"take back a retired {self.who.noun}{self.who.limits}"


class Recruit(Data):
    verb: Literal["recruit"]
    who: Who

    def words(self, me: str) -> str:
        return f"bring a retired {self.who.noun} of yours{self.who.limits} into a line"


class Search(Data):
    verb: Literal["search"]
    count: PositiveInt
    who: Who
    rest: Literal["retire", "leave"] = "retire"

    def words(self, me: str) -> str:
        rest = "retire the others" if self.rest == "retire" else "leave the others on top"
        return f"show your top {self.count} cards, take {a(self.who.noun)}{self.who.limits} and {rest}"


class Peek(Data):
    verb: Literal["peek"]

    def words(self, me: str) -> str:
        return "show your top card, then leave it or put it under your deck"


class Wager(Data):
    verb: Literal["wager"]
    who: Who
    draw: PositiveInt

    def words(self, me: str) -> str:
        return f"show your top card, and draw {self.draw} if it is {a(self.who.noun)}{self.who.limits}"


class Untap(Data):
    verb: Literal["untap"]

    def words(self, me: str) -> str:
        return "untap one of your scenes"


class Bounty(Data):
    verb: Literal["bounty"]

    def words(self, me: str) -> str:
        return "this turn, draw 1 whenever contact retires a rival character"


class Plan(Data):
    verb: Literal["plan"]

    def words(self, me: str) -> str:
        return "make your top card a plan"


Verb: TypeAlias = Annotated[
    Draw | Discard | Inspire | Protect | Retire | Remove | Switch | Recover | Recruit | Search | Peek | Wager
    | Untap | Bounty | Plan,
    Field(discriminator="verb"),
]  # fmt: skip

_OPENINGS: dict[Moment, str] = {
    "play": "",
    "arrive": "On arrival: ",
    "appear": "Appear: ",
    "farewell": "Farewell: ",
    "pre-plan": "Pre-plan: ",
    "tap": "Tap: ",
    "turn-end": "As your turn ends: ",
    "intervene": "When {me} intervenes: ",
    "fall": "When contact retires {me}: ",
}


class Ability(Data):
    """Something that happens at a moment. An item's abilities are its wearer's."""

    on: Moment
    given: Have | None = None
    do: tuple[Verb, ...] = Field(min_length=1)

    def effect(self, me: str) -> str:
        steps = ", then ".join(verb.words(me) for verb in self.do)
        return sentence(f"if {self.given.words}, {steps}" if self.given else steps)

    def words(self, me: str) -> str:
        return _OPENINGS[self.on].format(me=me) + self.effect(me)


class Aura(Data):
    """Inspo given for as long as the card is in a line."""

    by: int
    to: Target = SELF
    given: Have | None = None
    turn: Literal["yours", "rival"] | None = None
    per_character: bool = False

    @model_validator(mode="after")
    def _stands_alone(self) -> Self:
        if self.to.pick == "one" or self.to.inspo is not None:
            raise ValueError("an aura cannot ask for a choice or depend on inspo")
        return self

    def words(self, me: str) -> str:
        text = f"{self.to.words(me)} has {self.by:+} inspo"
        text += " per character of yours" if self.per_character else ""
        text += {"yours": " on your turn", "rival": " on your rival's turn", None: ""}[self.turn]
        return sentence(f"{text} while {self.given.words}" if self.given else text)
