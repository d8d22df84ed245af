"""When a card's verbs happen, and what holds for as long as it is in a line or in the hand."""

from typing import Literal, Self, TypeAlias

from pydantic import Field, PositiveInt, model_validator

from engine.core.data import Data
from engine.core.english import sentence
from engine.duel.cards.verbs import Verb
from engine.duel.cards.who import SELF, Count, Have, Target, Who

Moment: TypeAlias = Literal[
    "play", "arrive", "boost", "appear", "farewell", "pre-plan", "tap", "use", "turn-end", "intervene",
    "fall", "shield", "move", "treat", "untreat", "event", "discard", "plan-lost", "item-lost",
    "own-pre-plan",
]  # fmt: skip
USED: tuple[Moment, ...] = ("tap", "use")
"""The player sets these off, in their main phase."""
_WATCHED: tuple[Moment, ...] = ("fall", "move", "own-pre-plan")
_OPENINGS: dict[Moment, str] = {
    "play": "",
    "arrive": "On arrival: ",
    "boost": "",
    "appear": "Appear: ",
    "farewell": "Farewell: ",
    "pre-plan": "Pre-plan: ",
    "tap": "Tap: ",
    "use": "Spend {me}'s Treat: ",
    "turn-end": "As your turn ends: ",
    "intervene": "When {me} intervenes: ",
    "fall": "When contact retires {me}: ",
    "shield": "When it does: ",
    "move": "When {me} moves: ",
    "treat": "When {me} gets a Treat: ",
    "untreat": "When {me} loses a Treat: ",
    "event": "When you play an event: ",
    "discard": "When an effect has you discard: ",
    "plan-lost": "When a plan of yours is uncovered: ",
    "item-lost": "When a worn item of yours retires: ",
    "own-pre-plan": "When the Pre-plan of {me} happens: ",
}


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

    def effect(self, me: str) -> str:
        steps = ", then ".join(
            verb.words(me) + (f" if {verb.given.words(me)}" if verb.given else "") for verb in self.do
        )
        if self.given:
            steps = f"{'only ' * (self.on in USED)}if {self.given.words(me)}, {steps}"
        return sentence(steps)

    def words(self, me: str) -> str:
        opening = _OPENINGS[self.on]
        if self.once:
            opening = "When {me} first moves in a turn: "
        elif self.treat:
            opening = "Tap, and spend {me}'s Treat: "
        return opening.format(me=f"{self.about.some()} of yours" if self.about else me) + self.effect(me)


def _lasting(text: str, per: Count | None, given: Have | None, me: str, turn: str = "") -> str:
    return sentence(text + (per.per if per else "") + turn + (f" while {given.words(me)}" if given else ""))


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

    def words(self, me: str) -> str:
        turn = {"yours": " on your turn", "rival": " on your rival's turn", None: ""}[self.turn]
        it = "it" if self.to.pick == "self" else me
        return _lasting(f"{self.to.words(me)} has {self.by:+} inspo", self.per, self.given, it, turn)


class Discount(Data):
    """Off the card's own cost, when it is played from the hand."""

    by: PositiveInt = 1
    given: Have | None = None
    per: Count | None = None

    def words(self, me: str) -> str:
        return _lasting(f"this costs {self.by} less to play", self.per, self.given, me)


class Guard(Data):
    """What cannot retire the character."""

    against: Literal["contact", "events"]
    given: Have | None = None

    def words(self, me: str) -> str:
        return _lasting(f"{self.against} cannot retire {me}", None, self.given, me)
