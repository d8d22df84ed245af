"""Each type of card, and the rules text that is generated from it."""

from collections.abc import Iterable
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
    by_amount,
    clauses,
    orders,
    paying,
    sentences,
)
from engine.core.data import Data
from engine.core.text import Plural, Text, Words, capital, either, joined

RowType = Literal["ally", "action", "artifact"]
SEATS = range(1, 5)
TASKS = 3
BUILT_IN = ("equestria", "collision-course")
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
    def built_in(self) -> bool:
        return self.id.partition("/")[0] in BUILT_IN

    @property
    def origin(self) -> Words:
        if not self.house:
            return Text("Entered by this bot's operator.")
        if self.known:
            return Text(
                "From the publisher: {known}. The rest is our own design.", known=self._said(self.known)
            )
        return Text("Our own card, not one from the printed game.")

    @property
    def reason(self) -> Words:
        return self._said(self.unplayable)

    def _said(self, value: str) -> Words:
        """An operator's words are no template."""
        return Text(value) if value and self.built_in else value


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


def once_a_turn(verbs: Iterable[Verb]) -> Text:
    return Text("Once a turn, {effects}.", effects=clauses(verbs))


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
    def text(self) -> Words:
        return once_a_turn(self.verbs) if self.type == "artifact" else sentences(self.verbs)


class Intercept(Data):
    type: RowType | Literal["card"] = "card"
    count: Count = 1

    @property
    def prey(self) -> Words:
        return {
            "ally": Plural("{count} Ally", "{count} Allies", self.count),
            "action": Plural("{count} Action", "{count} Actions", self.count),
            "artifact": Plural("{count} Artifact", "{count} Artifacts", self.count),
            "card": Plural("{count} card", "{count} cards", self.count),
        }[self.type]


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
    def rule(self) -> Words:
        parts = [
            capital(Text("{things} cost {amount} more.", things=things, amount=amount))
            for amount, things in by_amount(self.raises).items()
        ]
        if self.stowaway:
            parts.append(Text("Hides in your deck. Any discard of it puts 1 Cloud on the Final Challenge."))
        if self.ambush:
            parts.append(
                Text(
                    "Each move reveals Chaos. Pay it to end this and gain a cube, or the Final takes 1 Cloud."
                )
            )
        if self.intercept:
            parts.append(Text("Intercept {cards} at each attempt on a Hurdle.", cards=self.intercept.prey))
        return joined(parts)

    @cached_property
    def text(self) -> Words:
        if not self.clear:
            return self.rule
        return joined((self.rule, Text("Resolve it for {cost}.", cost=words(self.clear, cost=True))))


class Task(Yielding):
    cost: SomePrintedAmounts
    repeatable: bool = False

    @cached_property
    def reward(self) -> Words:
        return clauses(self.verbs)

    @cached_property
    def gist(self) -> Words:
        rewards = listed(verb.gist(first=verb is self.verbs[0]) for verb in self.verbs)
        return joined((words(self.cost, cost=True, short=True), rewards), " → ")

    @property
    def text(self) -> Words:
        cost = words(self.cost, cost=True)
        if self.repeatable:
            return Text("Pay {cost}: {effects} (once a turn).", cost=cost, effects=self.reward)
        return Text("Pay {cost}: {effects}.", cost=cost, effects=self.reward)


class Location(Card):
    type: Literal["location"]
    move: Count
    central: bool = False
    gives: PrintedAmounts = Field(default_factory=dict)
    """To a player who starts a turn here."""
    tasks: Annotated[tuple[Task, ...], Field(min_length=TASKS, max_length=TASKS)]

    @property
    def name(self) -> str:
        """Without its world, such as "Cybertron: "."""
        return self.title.rpartition(": ")[2]

    @property
    def bonus(self) -> Words:
        return Text("Start a turn here: gain {goods}.", goods=words(self.gives)) if self.gives else ""

    @cached_property
    def text(self) -> Words:
        toll = Text("{cost} to get here.", cost=words({"move": self.move}))
        return joined((toll, self.bonus, *(task.text for task in self.tasks)))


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


def _scaled_cubes(cube: Currency, numbers: tuple[int, ...]) -> Text:
    return {
        "green_cube": Text("Green {numbers}", numbers=_scale(numbers)),
        "pink_cube": Text("Pink {numbers}", numbers=_scale(numbers)),
        "blue_cube": Text("Blue {numbers}", numbers=_scale(numbers)),
        "cube": Text("Any Colour {numbers}", numbers=_scale(numbers)),
    }[cube]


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
    def terms(self) -> Words:
        return Text(
            "Level {level}. For 1/2/3/4 players: {colours} cubes; Cloud Limit {limits}.",
            level=self.level,
            colours=joined((_scaled_cubes(cube, counts) for cube, counts in self.cubes.items()), ", "),
            limits=_scale(self.limit),
        )


class Hurdle(Challenge):
    type: Literal["hurdle"]
    setback: SomeEffects
    chaos: Annotated[tuple[SomePrintedAmounts, ...], Field(min_length=1, max_length=3)]
    """Any one of these meets it."""
    intercept: Intercept | None = None

    @cached_property
    def chaos_text(self) -> Words:
        return either(words(cost, cost=True) for cost in self.chaos)

    @cached_property
    def text(self) -> Words:
        intercept = Text("Intercept {cards}.", cards=self.intercept.prey) if self.intercept else None
        setback = Text("Setback: {effects}.", effects=clauses(self.setback))
        return joined((self.terms, intercept, setback, Text("As Chaos: pay {cost}.", cost=self.chaos_text)))


class Final(Challenge):
    type: Literal["final"]

    @property
    def text(self) -> Words:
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
    def text(self) -> Words:
        parts: list[Words] = [
            Text("{things} cost {amount} less", things=things, amount=amount)
            for amount, things in by_amount(self.discount).items()
        ]
        if self.effects:
            effects = paying(self.cost, self.effects) if self.cost else clauses(self.effects)
            parts.append(Text("once a turn, {effects}", effects=effects) if self.once_a_turn else effects)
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

    @cached_property
    def flip_price(self) -> Words:
        if self.flip_cost:
            return words(self.flip_cost, cost=True)
        return Plural("{colours} Battery", "{colours} Batteries", len(self.flip), colours=colours(self.flip))

    @cached_property
    def unleashing(self) -> Words:
        """The Flipped ability, with its price."""
        if not self.batteries:
            return Text("once a turn, {effects}", effects=clauses(self.flipped))
        if bought := orders(self.flipped):
            return Text("spend all 3 Batteries to {orders}", orders=bought)
        return Text("spend all 3 Batteries: {effects}", effects=clauses(self.flipped))

    @cached_property
    def text(self) -> Words:
        parts: list[Words] = []
        if (ability := self.ability) and ability.batteries:
            parts.append(
                Text(
                    "Starting Side, with {colours} complete: {ability}.",
                    colours=colours(ability.batteries),
                    ability=ability.text,
                )
            )
        elif ability:
            parts.append(Text("Starting Side: {ability}.", ability=ability.text))
        if self.flipped:
            side: Words = Text("{ability}, then flip back.", ability=self.unleashing)
            if self.flipped_gives:
                bonus = Text("start each turn with {goods}.", goods=words(self.flipped_gives))
                side = joined((bonus, capital(side)))
            parts.append(Text("Spend {cost} to flip.", cost=self.flip_price))
            parts.append(Text("Flipped Side: {rules}", rules=side))
        return joined(parts)


AnyCard: TypeAlias = Annotated[
    DeckCard | Situation | Location | Hurdle | Final | Character, Field(discriminator="type")
]
