"""Each type of card, and the rules text that is generated from it."""

from functools import cached_property
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from engine.adventure.cards.currencies import (
    COLOURS,
    CUBES,
    Amounts,
    Colour,
    Currency,
    colours,
    listed,
    words,
)
from engine.adventure.cards.verbs import (
    Count,
    Effects,
    Gain,
    Mark,
    Priced,
    PrintedAmounts,
    SomeEffects,
    SomePrintedAmounts,
    Verb,
    clauses,
    in_return,
    price_changes,
    sentences,
)
from engine.core.data import Data
from engine.core.english import counted, sentence

RowType = Literal["ally", "action", "artifact"]
SEATS = range(1, 5)
TASKS = 3
PLURALS: dict[str, str] = {"ally": "Allies", "action": "Actions", "artifact": "Artifacts", "card": "cards"}
Batteries = Annotated[
    tuple[Colour, ...],
    AfterValidator(lambda wanted: tuple(colour for colour in COLOURS if colour in wanted)),
]


class Card(Data):
    id: str
    title: Annotated[str, Field(min_length=1, max_length=50)]
    house: bool = False
    """Designed for Ponytable, apart from what `known` names."""
    known: str = ""
    """What the publisher has made public about it."""
    unplayable: str = ""
    """Why it stays in the box."""

    @property
    def origin(self) -> str:
        if not self.house:
            return "Entered by this bot's operator."
        if self.known:
            return f"From the publisher: {self.known}. The rest is our own design."
        return "Our own card, not one from the printed game."


class Yielding(Data):
    """Something that gives currency, and then does more."""

    gives: PrintedAmounts = Field(default_factory=dict)
    effects: Effects = ()

    @cached_property
    def verbs(self) -> tuple[Verb, ...]:
        return (Gain(goods=self.gives), *self.effects) if self.gives else self.effects

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not self.gives and not self.effects:
            raise ValueError("it needs `gives` or `effects`")
        return self


class DeckCard(Card, Yielding):
    type: Literal["starter"] | RowType
    cost: Annotated[int, Field(ge=0, le=20)] = 0
    copies: Count = 1
    marks: tuple[Mark, ...] = ()
    character: str = ""
    """The title of the one Character whose starter this is. Other starters go in every deck."""

    @cached_property
    def plain(self) -> bool:
        return all(verb.plain for verb in self.verbs)

    @cached_property
    def text(self) -> str:
        return f"Once a turn, {clauses(self.verbs)}." if self.type == "artifact" else sentences(self.verbs)


class Intercept(Data):
    type: RowType | Literal["card"] = "card"
    count: Count = 1

    @property
    def prey(self) -> str:
        one = self.type if self.type == "card" else self.type.title()
        return counted(self.count, one, PLURALS[self.type])

    @property
    def text(self) -> str:
        return f"Intercept {self.prey}"


class Situation(Card):
    type: Literal["situation"]
    copies: Count = 1
    stowaway: bool = False
    ambush: bool = False
    intercept: Intercept | None = None
    raises: dict[Priced, Count] = Field(default_factory=dict)
    clear: PrintedAmounts = Field(default_factory=dict)
    """What it costs to be rid of it."""

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        stays = self.ambush or self.intercept or self.raises
        if self.stowaway == bool(stays) or (self.stowaway and self.clear):
            raise ValueError("it needs `stowaway` alone, or else `ambush`, `intercept` or `raises`")
        return self

    @cached_property
    def rule(self) -> str:
        parts = price_changes(self.raises, "more")
        if self.stowaway:
            parts.append("hides in your deck. Any discard of it puts 1 Cloud on the Final Challenge")
        if self.ambush:
            parts.append(
                "each move reveals Chaos. Pay it to end this and gain a cube, or the Final takes 1 Cloud"
            )
        if self.intercept:
            parts.append(f"{self.intercept.text} at each attempt on a Hurdle")
        return " ".join(map(sentence, parts))

    @cached_property
    def text(self) -> str:
        return f"{self.rule} Resolve it for {words(self.clear, cost=True)}." if self.clear else self.rule


class Task(Yielding):
    cost: SomePrintedAmounts
    repeatable: bool = False

    @cached_property
    def reward(self) -> str:
        return clauses(self.verbs)

    @cached_property
    def gist(self) -> str:
        rewards = listed(verb.gist(first=verb is self.verbs[0]) for verb in self.verbs)
        return f"{words(self.cost, cost=True, short=True)} → {rewards}"

    @property
    def text(self) -> str:
        return f"Pay {words(self.cost, cost=True)}: {self.reward}{' (once a turn)' * self.repeatable}."


class Location(Card):
    type: Literal["location"]
    move: Count
    central: bool = False
    gives: PrintedAmounts = Field(default_factory=dict)
    """To a player who starts a turn here."""
    tasks: Annotated[tuple[Task, ...], Field(min_length=TASKS, max_length=TASKS)]

    @cached_property
    def text(self) -> str:
        bonus = [f"Start a turn here: gain {words(self.gives)}."] if self.gives else []
        return " ".join([f"{self.move} Move to get here.", *bonus, *(task.text for task in self.tasks)])


def _for_each_team(value: object) -> object:
    return [value] * len(SEATS) if type(value) is int else value


Scaled = Annotated[
    tuple[Annotated[int, Field(ge=1, le=99, strict=True)], ...],
    Field(min_length=len(SEATS), max_length=len(SEATS)),
    BeforeValidator(_for_each_team),
]
"""A number for each size of team."""


def _scale(numbers: tuple[int, ...]) -> str:
    return "/".join(map(str, numbers))


class Challenge(Card):
    """A Hurdle or a Final Challenge."""

    level: Annotated[int, Field(ge=1, le=4)]
    cubes: Annotated[dict[Currency, Scaled], Field(min_length=1)]
    limit: Scaled

    @model_validator(mode="after")
    def _asks_for_cubes(self) -> Self:
        if set(self.cubes) - {*CUBES, "cube"}:
            raise ValueError("`cubes` takes green_cube, pink_cube, blue_cube and cube")
        return self

    def demand(self, players: int) -> Amounts:
        return {currency: counts[players - 1] for currency, counts in self.cubes.items()}

    def limit_for(self, players: int) -> int:
        return self.limit[players - 1]

    @property
    def terms(self) -> str:
        names = {
            currency: currency.removesuffix("_cube").replace("cube", "any colour").title()
            for currency in self.cubes
        }
        cubes = ", ".join(f"{names[currency]} {_scale(counts)}" for currency, counts in self.cubes.items())
        return f"Level {self.level}. For 1/2/3/4 players: {cubes} cubes; Cloud Limit {_scale(self.limit)}."


class Hurdle(Challenge):
    type: Literal["hurdle"]
    setback: SomeEffects
    chaos: Annotated[tuple[SomePrintedAmounts, ...], Field(min_length=1, max_length=3)]
    """Any one of these meets it."""
    intercept: Intercept | None = None

    @cached_property
    def chaos_text(self) -> str:
        return listed((words(cost, cost=True) for cost in self.chaos), "or")

    @cached_property
    def text(self) -> str:
        intercept = f" {self.intercept.text}." if self.intercept else ""
        return f"{self.terms}{intercept} Setback: {clauses(self.setback)}. As Chaos: pay {self.chaos_text}."


class Final(Challenge):
    type: Literal["final"]

    @property
    def text(self) -> str:
        return self.terms


class Ability(Data):
    """A Starting Side ability: a standing discount, or effects that cost something or work once a turn."""

    batteries: Batteries = ()
    discount: dict[Priced, Count] = Field(default_factory=dict)
    cost: PrintedAmounts = Field(default_factory=dict)
    once_a_turn: bool = False
    effects: Effects = ()

    @model_validator(mode="after")
    def _is_limited(self) -> Self:
        if bool(self.cost or self.once_a_turn) != bool(self.effects) or not (self.effects or self.discount):
            raise ValueError("it needs a `discount`, or `effects` with a `cost` or `once_a_turn`")
        return self

    @cached_property
    def text(self) -> str:
        parts = price_changes(self.discount, "less")
        if self.effects:
            paid = f"pay {words(self.cost, cost=True)}{in_return(self.effects)}"
            parts.append("once a turn, " * self.once_a_turn + (paid if self.cost else clauses(self.effects)))
        return listed(parts)


class Character(Card):
    type: Literal["character"]
    pony: str
    ability: Ability | None = None
    flip: Batteries = ()
    flip_cost: PrintedAmounts = Field(default_factory=dict)
    flipped_gives: PrintedAmounts = Field(default_factory=dict)
    """At the start of a turn."""
    flipped: Effects = ()
    """Empty for a Character with one side."""

    @model_validator(mode="after")
    def _has_whole_sides(self) -> Self:
        if self.flip and self.flip_cost:
            raise ValueError("it flips for Batteries (`flip`) or for goods (`flip_cost`), not both")
        if bool(self.flip or self.flip_cost) != bool(self.flipped) or (
            self.flipped_gives and not self.flipped
        ):
            raise ValueError("a Flipped Side needs `flipped`, with `flip` or `flip_cost`")
        if not (self.ability or self.flipped):
            raise ValueError("it needs an `ability` or a Flipped Side")
        return self

    @property
    def batteries(self) -> tuple[Colour, ...]:
        """All three, unless the card names none."""
        return COLOURS if self.flip or (self.ability and self.ability.batteries) else ()

    @property
    def flip_price(self) -> str:
        if self.flip_cost:
            return words(self.flip_cost, cost=True)
        return f"{colours(self.flip)} {'Batteries' if self.flip[1:] else 'Battery'}"

    @property
    def unleashing(self) -> str:
        """The Flipped ability, with its price."""
        if self.batteries:
            return f"spend all 3 Batteries{in_return(self.flipped)}"
        return f"once a turn, {clauses(self.flipped)}"

    @cached_property
    def text(self) -> str:
        parts = []
        if ability := self.ability:
            needs = f", with {colours(ability.batteries)} complete" * bool(ability.batteries)
            parts.append(f"Starting Side{needs}: {ability.text}.")
        if self.flipped:
            parts.append(f"Spend {self.flip_price} to flip. Flipped Side:")
            unleash = f"{self.unleashing}, then flip back"
            if self.flipped_gives:
                parts += [f"start each turn with {words(self.flipped_gives)}.", sentence(unleash)]
            else:
                parts.append(f"{unleash}.")
        return " ".join(parts)


AnyCard: TypeAlias = Annotated[
    DeckCard | Situation | Location | Hurdle | Final | Character, Field(discriminator="type")
]
