"""A card, and the rules text that is generated from it."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Literal, Self

from pydantic import Field, NonNegativeInt, model_validator

from engine.core.data import Data
from engine.core.text import Text, Words, a, joined
from engine.duel.cards import verbs
from engine.duel.cards.abilities import Ability, Aura, Discount, Guard, Moment
from engine.duel.cards.phrases import (
    WEARER,
    Room,
    any_of,
    spare,
)
from engine.duel.cards.who import PLAYED, Have, Kind, Placed, Who

STAGES = ("0", "I", "II", "III", "IV")
LAST_STAGE = 4
_WORN: set[Moment] = {
    "farewell", "tap", "use", "turn-end", "intervene", "fall", "move", "treat", "untreat", "event", "discard",
    "plan-lost", "item-lost", "own-pre-plan",
}  # fmt: skip
_MOMENTS: dict[Kind, set[Moment]] = {
    "character": {"appear", "pre-plan", *_WORN},
    "item": {"pre-plan", "shield", *_WORN},
    "event": {"play", "pre-plan"},
    "story": {"arrive"},
    "scene": {"boost"},
}
_TREAT_BOOST = Ability(on="boost", do=(verbs.Mark(verb="treat"),))
_THIS = spare(Text("this character"), Text("this"), Room.CROWDED_CARD)
_ME: dict[Kind, Text] = {"item": WEARER, "scene": Text("that character")}
_SHIELDS = {
    "contact": Text("If contact would retire the wearer, this retires in their place."),
    "any": Text("If anything would retire the wearer, this retires in their place."),
}


def parts_in(data: object) -> Iterator[Data]:
    """Itself and everything inside it."""
    if isinstance(data, Data):
        yield data
        yield from parts_in(tuple(getattr(data, field) for field in type(data).model_fields))
    elif isinstance(data, tuple):
        for each in data:
            yield from parts_in(each)


class Card(Data):
    number: str
    title: str
    kind: Kind
    tags: tuple[str, ...] = ()
    cost: NonNegativeInt = 0
    inspo: NonNegativeInt = 0
    stage: int = Field(0, ge=0, le=LAST_STAGE)
    needs: Have | None = None
    """It can be played only while this holds."""
    suits: tuple[str, ...] = ()
    """Whom an item adorns or a scene boosts. Empty means anyone."""
    shield: Literal["contact", "any"] | None = None
    """When an item retires in its wearer's place."""
    discount: Discount | None = None
    guard: Guard | None = None
    abilities: tuple[Ability, ...] = ()
    auras: tuple[Aura, ...] = ()
    ruling: str = ""
    """Our reading, where the card's record is unclear."""

    @model_validator(mode="after")
    def _can_be_enforced(self) -> Self:
        for ability in self.abilities:
            if ability.on not in _MOMENTS.get(self.kind, ()):
                raise ValueError(f"{self.number}: {a(self.kind)} cannot have {a(ability.on)} ability")
            if ability.on != "pre-plan" and any(verb.verb == "enter" for verb in ability.do):
                raise ValueError(f"{self.number}: only a Pre-plan puts its own card into play")
            if ability.on == "boost" and ability != _TREAT_BOOST:
                raise ValueError(f"{self.number}: a scene's boost gives +1, or else a Treat")
        if (self.auras or self.guard) and self.kind not in ("character", "item"):
            raise ValueError(f"{self.number}: only characters and items have auras and guards")
        if (self.shield and self.kind != "item") or (self.discount and self.kind not in PLAYED):
            raise ValueError(f"{self.number}: {a(self.kind)} cannot have that shield or discount")
        if sum(isinstance(verb, verbs.Lasting) for each in self.abilities for verb in each.do) > 1:
            raise ValueError(f"{self.number}: a card has one effect that lasts the turn")
        return self

    def __hash__(self) -> int:
        return hash(self.number)

    @cached_property
    def pack(self) -> str:
        """A number begins with its set's four-letter code."""
        return self.number[:4].lower()

    @cached_property
    def id(self) -> str:
        return f"{self.pack}/{self.number.lower()}"

    @cached_property
    def me(self) -> Text:
        return _ME.get(self.kind, _THIS)

    @cached_property
    def lasting(self) -> verbs.Lasting | None:
        found = (verb for each in self.abilities for verb in each.do if isinstance(verb, verbs.Lasting))
        return next(found, None)

    @cached_property
    def text(self) -> Words:
        """Empty if it has no rules of its own."""
        said: list[Words] = []
        if self.needs:
            needs = self.needs.words(self.me)
            said.append(
                spare(
                    Text("Playable only if {condition}.", condition=needs),
                    Text("Only if {condition}.", condition=needs),
                )
            )
        if self.discount:
            said.append(self.discount.words(self.me))
        whom = Who(tags=self.suits).noun()
        if self.kind == "scene" and self.abilities:
            said.append(Text("Boost: Turn this face down while your {noun} is in contact.", noun=whom))
        elif self.kind == "scene":
            said.append(
                Text("Boost: Turn this face down in contact to give your {noun} +1 inspo.", noun=whom)
            )
        elif self.suits:
            said.append(Text("For {names} only.", names=any_of(self.suits)))
        if self.stage == LAST_STAGE:
            said.append(Text("Arrive here to win."))
        return joined(said + self._sentences(self.abilities))

    @property
    def uses_treats(self) -> bool:
        return any(
            (isinstance(part, Ability) and (part.spends_treat or part.on in ("treat", "untreat")))
            or (isinstance(part, verbs.Mark) and part.verb in ("treat", "untreat"))
            or (isinstance(part, Placed) and part.treat is not None)
            for part in parts_in(self)
        )

    @cached_property
    def text_in_line(self) -> Words:
        """The part of the text that still matters once the card is in a line."""
        return joined(self._sentences(each for each in self.abilities if each.on in (*_WORN, "shield")))

    def _sentences(self, abilities: Iterable[Ability]) -> list[Words]:
        parts: list[Words] = [_SHIELDS[self.shield]] if self.shield else []
        parts += [each.words(self.me) for each in (*self.auras, self.guard) if each]
        return parts + [ability.words(self.me) for ability in abilities]

    def fits(self, who: Who, inspo: int | None = None) -> bool:
        """By its printed inspo, unless another is given."""
        inspo = self.inspo if inspo is None else inspo
        return (
            self.kind in who.kinds
            and self.tagged(who.tags)
            and who.without not in self.tags
            and who.title in ("", self.title)
            and who.least_cost <= self.cost <= (self.cost if who.cost is None else who.cost)
            and who.least_inspo <= inspo <= (inspo if who.inspo is None else who.inspo)
        )

    def tagged(self, tags: tuple[str, ...]) -> bool:
        """Whether it has any of these. Naming none means anyone."""
        return not tags or any(tag in self.tags for tag in tags)

    def on(self, moment: Moment) -> list[Ability]:
        return [ability for ability in self.abilities if ability.on == moment]

    def suffix(self, ability: Ability) -> str:
        """Tells a card's second ability for a moment from its first, in an option's id."""
        at = self.on(ability.on).index(ability)
        return f":{at + 1}" if at else ""
