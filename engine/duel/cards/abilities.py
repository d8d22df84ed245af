"""When a card's verbs happen, and what holds for as long as it is in a line or in the hand."""

from typing import Literal, Self, TypeAlias

from pydantic import Field, PositiveInt, model_validator

from engine.core.data import Data
from engine.core.text import Derived, Text, Words, joined
from engine.duel.cards.phrases import (
    Room,
    sentence,
    worded_for,
)
from engine.duel.cards.verbs import Verb
from engine.duel.cards.who import IT, SELF, Count, Have, Target, Who, for_each, yours

Moment: TypeAlias = Literal[
    "play", "arrive", "boost", "appear", "farewell", "pre-plan", "tap", "use", "turn-end", "intervene",
    "fall", "shield", "move", "treat", "untreat", "event", "discard", "plan-lost", "item-lost",
    "own-pre-plan",
]  # fmt: skip
USED: tuple[Moment, ...] = ("tap", "use")
"""The player sets these off, in their main phase."""
_WATCHED: tuple[Moment, ...] = ("fall", "move", "own-pre-plan")


class Ability(Data):
    """Something that happens at a moment. An item's abilities are its wearer's."""

    on: Moment
    about: Who | None = None
    """It watches these cards of yours, and not only its own character."""
    once: bool = False
    """Only for its character's first move of a turn."""
    treat: bool = False
    """Tapping also spends its character's Treat, as `use` always does."""
    given: Have | None = None
    """An ability that the player uses cannot be used without this. Any other does nothing."""
    do: tuple[Verb, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _can_be_enforced(self) -> Self:
        if (self.about and self.on not in _WATCHED) or (self.on == "own-pre-plan" and not self.about):
            raise ValueError(f"`about` is for {', '.join(_WATCHED)}, and the last needs it")
        if (self.once and (self.on != "move" or self.about)) or (self.treat and self.on != "tap"):
            raise ValueError("`once` is for a character's own move, and `treat` for a tap")
        return self

    @property
    def spends_treat(self) -> bool:
        return self.treat or self.on == "use"

    def effect(self, me: Words) -> Text:
        steps, *rest = (
            Text("{effect} if {condition}", effect=verb.words(me), condition=verb.given.words(me))
            if verb.given
            else verb.words(me)
            for verb in self.do
        )
        for step in rest:
            steps = Text("{first}, then {second}", first=steps, second=step)
        if self.given and self.on in USED:
            return Text("Only if {condition}, {effect}.", condition=self.given.words(me), effect=steps)
        if self.given:
            return Text("If {condition}, {effect}.", condition=self.given.words(me), effect=steps)
        return sentence(steps)

    def words(self, me: Words) -> Words:
        return joined([self._opening(yours(self.about.some()) if self.about else me), self.effect(me)])

    def _opening(self, me: Words) -> Text | None:
        owner = Derived(worded_for, Room.MESSAGE, me)
        if self.once:
            return Text("When {character} first moves in a turn:", character=me)
        if self.treat:
            return Text("Tap, and spend {character}'s Treat:", character=owner)
        return {
            "play": None,
            "arrive": Text("On arrival:"),
            "boost": None,
            "appear": Text("Appear:"),
            "farewell": Text("Farewell:"),
            "pre-plan": Text("Pre-plan:"),
            "tap": Text("Tap:"),
            "use": Text("Spend {character}'s Treat:", character=owner),
            "turn-end": Text("As your turn ends:"),
            "intervene": Text("When {character} intervenes:", character=me),
            "fall": Text("When contact retires {character}:", character=me),
            "shield": Text("When it does:"),
            "move": Text("When {character} moves:", character=me),
            "treat": Text("When {character} gets a Treat:", character=me),
            "untreat": Text("When {character} loses a Treat:", character=me),
            "event": Text("When you play an event:"),
            "discard": Text("When an effect has you discard:"),
            "plan-lost": Text("When a plan of yours is uncovered:"),
            "item-lost": Text("When a worn item of yours retires:"),
            "own-pre-plan": Text("When the Pre-plan of {character} happens:", character=me),
        }[self.on]


def _lasting(effect: Words, given: Have | None, me: Words) -> Text:
    return sentence(
        Text("{effect} while {condition}", effect=effect, condition=given.words(me)) if given else effect
    )


class Aura(Data):
    """Inspo given for as long as the card is in a line."""

    by: int
    to: Target = SELF
    given: Have | None = None
    turn: Literal["yours", "rival"] | None = None
    per: Count | None = None

    @model_validator(mode="after")
    def _stands_alone(self) -> Self:
        parts = (self.to, self.given, self.per)
        if self.to.pick in ("one", "same") or any(part.reads_inspo for part in parts if part):
            raise ValueError("an aura cannot ask for a choice or depend on inspo")
        return self

    def words(self, me: Words) -> Words:
        effect = for_each(
            Text("{whom} has {change} inspo", whom=self.to.words(me), change=f"{self.by:+}"), self.per
        )
        if self.turn == "yours":
            effect = Text("{effect} on your turn", effect=effect)
        elif self.turn:
            effect = Text("{effect} on your rival's turn", effect=effect)
        return _lasting(effect, self.given, IT if self.to.pick == "self" else me)


class Discount(Data):
    """Off the card's own cost, when it is played from the hand."""

    by: PositiveInt = 1
    given: Have | None = None
    per: Count | None = None

    def words(self, me: Words) -> Words:
        return _lasting(
            for_each(Text("this costs {amount} less to play", amount=self.by), self.per), self.given, me
        )


class Guard(Data):
    """What cannot retire the character."""

    against: Literal["contact", "events"]
    given: Have | None = None

    def words(self, me: Words) -> Words:
        if self.against == "contact":
            return _lasting(Text("contact cannot retire {character}", character=me), self.given, me)
        return _lasting(Text("events cannot retire {character}", character=me), self.given, me)
