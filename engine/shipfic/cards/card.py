"""One card, and a pack of them."""

import builtins
from collections.abc import Iterator
from functools import cached_property
from operator import not_
from typing import Literal, Self, TypeVar

from pydantic import Field, model_validator

from engine.core.data import Data
from engine.core.language import ENGLISH, reader
from engine.core.text import Derived, Plural, Text, Words, a, capital, joined, listed
from engine.shipfic.cards.base import (
    ONE,
    Gender,
    Number,
    Pile,
    PowerKind,
    Race,
    Timeline,
    race_name,
    raise_numerals,
)
from engine.shipfic.cards.conditions import Condition, Judged
from engine.shipfic.cards.look import Look, full_name
from engine.shipfic.cards.plays import AnyPlay, Play
from engine.shipfic.cards.standing import Protect, Rule
from engine.shipfic.cards.verbs import Alter, ByHand, Power, led_by, sentences
from engine.shipfic.cards.who import ANYPONY, Who

P = TypeVar("P", bound=Play)
CardType = Literal["start", "pony", "ship", "goal", "shipwrecker"]
PACK_FORMAT = 1
_PILES: dict[CardType, Pile] = {
    "start": "pony",
    "pony": "pony",
    "ship": "ship",
    "shipwrecker": "ship",
    "goal": "goal",
}
NO_POWER = Text("No power.")
_RULES = {"power", "fires", "disguise", "plays", "standing", "condition", "ponies", "formless", "printed"}


_CHANGES = {
    "Gender Change": Text("Gender Change"),
    "Race Change": Text("Race Change"),
    "Timeline Change": Text("Timeline Change"),
    "Keyword Change": Text("Keyword Change"),
    "Clone": Text("Clone"),
}
"""Keywords that say more than their kind of power does."""


def _ship_label(keywords: str, kind: Words) -> Words:
    """The keywords are English, so other readers get the word that their rules use."""
    return keywords if reader() is ENGLISH or not kind else _CHANGES.get(keywords, kind)


class Disguise(Data):
    pool: Who = ANYPONY
    keywords: bool = True
    on_moving: bool = True

    def words(self) -> Words:
        if self.on_moving:
            when = Text("When played or moved, disguise this as {pony}.", pony=self.pool.words())
        else:
            when = Text("When attached, disguise this as {pony}.", pony=self.pool.words())
        if self.keywords:
            return joined((when, Text("It gains their name, symbols and keywords for the turn.")))
        return joined((when, Text("It gains their name and symbols for the turn.")))


class Translation(Data):
    """A card's words in another language. The card's `title` is translated too."""

    original: str
    """The title that the rules know it by."""
    name: str = ""
    keywords: str = ""
    text: str = ""


class Card(Data):
    id: str = Field(pattern=r"^[a-z0-9-]+/[a-z0-9-]+$")
    type: CardType
    title: str = Field(min_length=1)
    genders: tuple[Gender, ...] = ()
    races: tuple[Race, ...] = ()
    mixed: bool = False
    """It is several Ponies, who take one of `races` each, in order."""
    changeling: Race | None = None
    """The race inside a Changeling symbol. It is not a race of the card's own."""
    timeline: Timeline | None = None
    keywords: tuple[str, ...] = ()
    """As printed, names included."""
    names: tuple[str, ...] = ()
    """Left out, the title is the name."""
    gains: tuple[str, ...] = ()
    """Keywords that its text gives it."""
    loses: tuple[str, ...] = ()
    """Printed keywords that it does not have in play."""
    formless: bool = False
    """It cannot be lent a power of disguise."""
    ponies: Number = ONE
    power: Power = ()
    fires: Literal["attached", "played", "from-hand"] = "attached"
    disguise: Disguise | None = None
    plays: tuple[AnyPlay, ...] = ()
    standing: tuple[Rule, ...] = ()
    copyable: bool = True
    self_naming: bool = False
    """Its text names it, so a copy of the power still means this card."""
    points: int | None = Field(default=None, ge=0)
    condition: Condition | None = None
    rulings: tuple[str, ...] = ()
    house_rulings: tuple[str, ...] = ()
    printed: str = Field(default="", exclude_if=not_)
    """Its author's text, if that cannot be enforced but could be played by hand."""
    unplayable: str = ""
    """Why it cannot be enforced."""
    flavour: str = Field(default="", exclude_if=not_)
    power_name: str = Field(default="", exclude_if=not_)
    credit: str = Field(default="", exclude_if=not_)
    picture: str = Field(default="", pattern=r"^([0-9a-f]{24}-(art|card)\.jpg)?$", exclude_if=not_)
    """The file that holds a fan card's illustration, or its finished face."""
    translation: Translation | None = Field(default=None, exclude_if=not_)

    @model_validator(mode="after")
    def _check_goal(self) -> Self:
        scored = self.condition is not None and self.points is not None
        if not self.unplayable and scored != (self.type == "goal"):
            raise ValueError("a Goal, and only a Goal, has points and a condition")
        return self

    @property
    def pack(self) -> str:
        return self.id.partition("/")[0]

    @property
    def by_hand(self) -> bool:
        """It is dealt though it is not enforced."""
        return bool(self.printed and self.power)

    @property
    def dealt(self) -> bool:
        return not self.unplayable or self.by_hand

    def played_by_hand(self) -> "Card":
        """The same card, unless it has a printed text to play by. A Goal's power is its reward."""
        if not self.printed:
            return self
        rules = {
            "power": (ByHand(),),
            "condition": Judged() if self.type == "goal" else None,
            "standing": (Protect(against=("swap", "move", "discard")),) if self.type == "start" else (),
        }
        return Card.model_validate(self.model_dump() | rules)

    @cached_property
    def pile(self) -> Pile:
        return _PILES[self.type]

    @cached_property
    def look(self) -> Look:
        """As printed."""
        title = self.translation.original if self.translation else self.title
        names = self.names or (title,)
        kept = (word for word in self.keywords if full_name(word) not in names and word not in self.loses)
        return Look(
            titles=(title,),
            names=names,
            keywords=(*kept, *self.gains),
            genders=self.genders,
            races=self.races,
            timelines=(self.timeline,) if self.timeline else (),
            ponies=int(self.ponies),
            pair="mixed" if self.mixed else self.ponies > 1 and bool(self.genders),
            start=self.type == "start",
        )

    def untranslated(self) -> "Card":
        if self.translation is None:
            return self
        original = {"title": self.translation.original, "translation": None, "power_name": "", "flavour": ""}
        return Card.model_validate(self.model_dump() | original)

    def with_numerals_raised(self) -> "Card":
        """Validated anew, since a copy would keep the wording worked out for the old numbers."""
        raised = raise_numerals(self).model_dump()
        if self.translation and raised != self.model_dump():
            raised["translation"]["text"] = ""
        return Card.model_validate(raised)

    def play(self, kind: "builtins.type[P]") -> P | None:
        for play in self.plays:
            if isinstance(play, kind):
                return play
        return None

    @cached_property
    def power_kind(self) -> PowerKind | None:
        """Nothing for a plain card, a Goal or a Start."""
        if self.by_hand:
            return PowerKind.BY_HAND
        if self.type in ("goal", "start"):
            return None
        if len(self.power) == 1 and isinstance(self.power[0], Alter) and self.type == "ship":
            return PowerKind.CHANGE
        kinds = [verb.kind for verb in self.power] + [play.kind for play in self.plays]
        kinds += [PowerKind.DISGUISE] * bool(self.disguise) + [PowerKind.SPECIAL] * len(self.standing)
        return kinds[0] if len(kinds) == 1 else PowerKind.SPECIAL if kinds else None

    @property
    def power_label(self) -> Words:
        """The kind of power in a word or two, which a Ship's keywords say best."""
        kind = self.power_kind.label if self.power_kind else ""
        if self.type == "ship" and self.keywords and (self.power or self.plays) and not self.by_hand:
            return Derived(_ship_label, ", ".join(self.keywords), kind)
        return kind

    @property
    def powerless(self) -> bool:
        """Its text says only that it has no power."""
        return self.text == NO_POWER

    @cached_property
    def rules_key(self) -> str:
        """The same for cards that do the same."""
        return self.model_dump_json(include=_RULES)

    @cached_property
    def summary(self) -> Words:
        """One line, for a list of cards."""
        if self.pile != "pony":
            return self.text
        if self.power_kind in (PowerKind.SPECIAL, PowerKind.BY_HAND):
            # The traits go first, since a list cuts a long line short.
            return joined((self.look.words(), self.text), " · ")
        return joined((self.power_label, self.look.words()), " · ")

    @cached_property
    def text(self) -> Words:
        """The rules text, in our words or its translator's."""
        if self.translation and self.translation.text:
            return self.translation.text
        if self.by_hand:
            return Text("Not enforced: {printed}", printed=self.printed)
        rules = joined(rule.words() for rule in self.standing)
        if self.condition:
            goal = capital(Text("{goal}.", goal=self.condition.words()))
            reward = joined((sentences(self.power), rules))
            return joined((goal, reward and Text("Reward: {sentences}", sentences=reward)))
        when = {"played": Text("When played"), "from-hand": Text("When played from a hand")}.get(self.fires)
        lines = (
            *self._counts_as(),
            self.disguise.words() if self.disguise else None,
            Text("Cannot learn to disguise.") if self.formless else None,
            led_by(when, self.power) if when and self.power else sentences(self.power),
            *(play.words() for play in self.plays),
            rules,
            None if self.copyable or not (self.power or self.standing) else Text("No card can copy this."),
        )
        return joined(lines) or ("" if self.unplayable else NO_POWER)

    def _counts_as(self) -> Iterator[Text]:
        if self.ponies > 1:
            yield Plural("Counts as {count} Pony.", "Counts as {count} Ponies.", self.ponies)
        elif len(self.genders) > 1:
            yield Text("Counts as either gender.")
        if self.mixed:
            yield Text("They are {races}.", races=listed(a(race_name(race)) for race in self.races))
        elif len(self.races) == 2:
            yield Text("Counts as either race.")
        elif len(self.races) > 2:
            yield Text("Counts as any race shown.")


class Pack(Data):
    format: Literal[1]
    id: str = Field(pattern=r"^[a-z0-9-]+$")
    title: str
    draft: bool = False
    browse_only: str = ""
    """Why it can be inspected but never selected."""
    corrections: tuple[str, ...] = ()
    """Where this data departs from the publisher's manifest."""
    cards: tuple[Card, ...]

    @model_validator(mode="after")
    def _check_ids(self) -> Self:
        ids = [card.id for card in self.cards]
        if len(set(ids)) < len(ids) or any(card.pack != self.id for card in self.cards):
            raise ValueError("each card needs an id of its own, starting with the pack's")
        return self

    def played_by_hand(self) -> "Pack":
        """With every card dealt that has a printed text to play by."""
        return self.model_copy(update={"cards": tuple(card.played_by_hand() for card in self.cards)})
