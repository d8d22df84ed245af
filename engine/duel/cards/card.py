"""A card, and the rules text that is generated from it."""

from collections.abc import Iterable
from functools import cached_property
from typing import Self

from pydantic import Field, NonNegativeInt, model_validator

from engine.core.data import Data
from engine.core.english import a
from engine.duel.cards.verbs import Ability, Aura, Have, Kind, Moment, Who, either

STAGES = ("0", "I", "II", "III", "IV")
LAST_STAGE = 4
_WORN: set[Moment] = {"farewell", "tap", "turn-end", "intervene", "fall"}
_MOMENTS: dict[Kind, set[Moment]] = {
    "character": {"appear", "pre-plan", *_WORN},
    "item": {"pre-plan", *_WORN},
    "event": {"play", "pre-plan"},
    "story": {"arrive"},
}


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
    shield: bool = False
    """An item that retires in its wearer's place, in contact."""
    abilities: tuple[Ability, ...] = ()
    auras: tuple[Aura, ...] = ()

    @model_validator(mode="after")
    def _can_be_enforced(self) -> Self:
        for ability in self.abilities:
            if ability.on not in _MOMENTS.get(self.kind, ()):
                raise ValueError(f"{self.number}: {a(self.kind)} cannot have {a(ability.on)} ability")
        if len({ability.on for ability in self.abilities}) < len(self.abilities):
            raise ValueError(f"{self.number}: a card has one ability for each moment")
        if self.auras and self.kind not in ("character", "item"):
            raise ValueError(f"{self.number}: only characters and items have auras")
        return self

    def __hash__(self) -> int:
        return hash(self.number)

    @cached_property
    def id(self) -> str:
        """`pack/slug`. A number begins with its set's four-letter code."""
        return f"{self.number[:4]}/{self.number}".lower()

    @cached_property
    def me(self) -> str:
        return "the wearer" if self.kind == "item" else "this character"

    @cached_property
    def text(self) -> str:
        parts = [f"Playable only if {self.needs.words}."] if self.needs else []
        if self.kind == "scene":
            whom = either(self.suits) or "character"
            parts.append(f"Boost: Turn this face down in contact to give your {whom} +1 inspo.")
        elif self.suits:
            parts.append(f"For {either(self.suits)} only.")
        if self.stage == LAST_STAGE:
            parts.append("Arrive here to win.")
        return " ".join(parts + self._sentences(self.abilities))

    @cached_property
    def text_in_line(self) -> str:
        """The part of the text that still matters once the card is in a line."""
        return " ".join(self._sentences(each for each in self.abilities if each.on in _WORN))

    def _sentences(self, abilities: Iterable[Ability]) -> list[str]:
        parts = ["If contact would retire the wearer, this retires in their place."] * self.shield
        parts += [aura.words(self.me) for aura in self.auras]
        return parts + [ability.words(self.me) for ability in abilities]

    def fits(self, who: Who) -> bool:
        return (
            self.kind in who.kinds and (who.cost is None or self.cost <= who.cost) and self.tagged(who.tags)
        )

    def tagged(self, tags: tuple[str, ...]) -> bool:
        """Whether it has any of these. Naming none means anyone."""
        return not tags or any(tag in self.tags for tag in tags)

    def on(self, moment: Moment) -> list[Ability]:
        return [ability for ability in self.abilities if ability.on == moment]
