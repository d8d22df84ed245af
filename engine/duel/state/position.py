"""A whole duel as plain data. Cards are held by number, so two copies of one cannot be told apart."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Annotated, Literal, NamedTuple, TypeAlias

from pydantic import Field

from engine.core.game import GameState
from engine.duel.cards.library import CardSet

Phase: TypeAlias = Literal[
    "deal", "mulligan", "second mulligan", "plans", "starting", "main", "contact", "end"
]
LINES = (0, 1, 2)
UNSEEN, RETURNED, REVEALED, SEEN = 0, 1, 2, 3
"""Who knows a card in a deck: nobody, its owner as one of a shuffled mulligan, everybody, or its owner."""


def place(seat: int, line: int) -> str:
    """One side of a line, as options, events and pictures name it."""
    return f"{seat}:{line}"


def line_at(place: str) -> int:
    return int(place.partition(":")[2])


class Scene(NamedTuple):
    card: str
    tapped: bool = False
    down: bool = False
    blocked: bool = False
    """It cannot boost this turn."""


class Plan(NamedTuple):
    card: str
    seen_by: tuple[int, ...] = ()


@dataclass(slots=True)
class Character:
    card: str
    item: str | None = None
    tapped: bool = False
    bonus: int = 0
    """Inspo for this turn."""
    boost: int = 0
    """Inspo for this contact."""
    safe: bool = False
    """Contact cannot retire it this turn."""
    treat: bool = False
    moved: bool = False
    """It has changed line this turn."""

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.card, self.item) if self.item else (self.card,)

    def copy(self) -> "Character":
        return Character(
            self.card, self.item, self.tapped, self.bonus, self.boost, self.safe, self.treat, self.moved
        )


@dataclass(slots=True)
class Side:
    hero: str
    """The main character."""
    stories: tuple[str, ...]
    deck: list[str]
    """Its top is the end of the list, as in `scene_deck`."""
    known: list[int]
    """For each card of the deck, who knows it."""
    scene_deck: list[str]
    scenes_known: list[int]
    hand: list[str] = field(default_factory=list)
    shown: list[str] = field(default_factory=list)
    """The cards in the hand that everybody saw go there."""
    plans: list[Plan | None] = field(default_factory=lambda: [None] * 4)
    lines: list[Character | None] = field(default_factory=lambda: [None] * 3)
    scenes: list[Scene] = field(default_factory=list)
    retired: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    resolving: list[str] = field(default_factory=list)
    """The event or Pre-plan whose effect is under way."""
    leaving: list[str] = field(default_factory=list)
    """Characters and their items, which retire once their Farewells are over."""
    lasting: list[str] = field(default_factory=list)
    """Cards whose effect is in force until the turn ends."""
    turned_up: int = 0
    """Scenes turned face up this turn."""
    stage: int = 0

    @property
    def untapped(self) -> int:
        return sum(not scene.tapped for scene in self.scenes)

    def owned(self) -> list[str]:
        """Every main-deck card, wherever it is."""
        placed = [card for each in self.lines if each for card in each.cards]
        piles = (self.deck, self.hand, self.retired, self.removed, self.resolving, self.leaving)
        return [*chain(*piles), *(plan.card for plan in self.plans if plan), *placed]

    def gain_scene(self, at: int = -1, *, tapped: bool = False, down: bool = False) -> str:
        self.scenes_known.pop(at)
        self.scenes.append(Scene(self.scene_deck.pop(at), tapped, down))
        return self.scenes[-1].card

    def empty_lines(self) -> list[int]:
        return [line for line, each in enumerate(self.lines) if not each]

    def planned(self) -> list[int]:
        """The places in `plans` that hold one."""
        return [at for at, plan in enumerate(self.plans) if plan]

    def characters(self) -> Iterator[tuple[int, Character]]:
        return ((line, each) for line, each in enumerate(self.lines) if each)

    def line_of(self, character: Character) -> int:
        """By identity, since two copies of a card are equal."""
        return next(line for line, each in enumerate(self.lines) if each is character)

    def copy(self) -> "Side":
        return Side(
            hero=self.hero,
            stories=self.stories,
            deck=self.deck.copy(),
            known=self.known.copy(),
            scene_deck=self.scene_deck.copy(),
            scenes_known=self.scenes_known.copy(),
            hand=self.hand.copy(),
            shown=self.shown.copy(),
            plans=self.plans.copy(),
            lines=[each and each.copy() for each in self.lines],
            scenes=self.scenes.copy(),
            retired=self.retired.copy(),
            removed=self.removed.copy(),
            resolving=self.resolving.copy(),
            leaving=self.leaving.copy(),
            lasting=self.lasting.copy(),
            turned_up=self.turned_up,
            stage=self.stage,
        )


@dataclass(slots=True, kw_only=True)
class State(GameState):
    """Turn 0 is the setup, and turn 1 the first player's first."""

    cards: Annotated[CardSet, Field(exclude=True)] = field(default_factory=CardSet)
    sides: tuple[Side, Side]
    first: int
    phase: Phase = "deal"
    lines_ahead: tuple[int, ...] = LINES
    """Those that this turn's contact phase has yet to finish, in order."""
    conceded: int | None = None

    @property
    def has_contact(self) -> bool:
        """Each player's first turn has none."""
        return self.turn > 2

    def scores(self) -> tuple[int, ...]:
        return tuple(side.stage for side in self.sides)

    def copy(self) -> "State":
        return State(
            chance=self.chance.copy(),
            turn=self.turn,
            active=self.active,
            orders=self.orders.copy(),
            outcome=self.outcome,
            cards=self.cards,
            sides=(self.sides[0].copy(), self.sides[1].copy()),
            first=self.first,
            phase=self.phase,
            lines_ahead=self.lines_ahead,
            conceded=self.conceded,
        )
