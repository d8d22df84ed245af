"""A whole position. Cards are ids. The top of a pile is the end of its list.

This is the save format: a new field needs a default. One in a NamedTuple goes last, and changes what is
saved, so that a half-resolved action would restart.
"""

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple, Self

from pydantic import BeforeValidator, Field

from engine.core.game import GameState
from engine.shipfic.cards.base import Gender, Pile, Race
from engine.shipfic.cards.conditions import Tally
from engine.shipfic.cards.library import CardSet
from engine.shipfic.cards.look import Look
from engine.shipfic.state.cells import Cell, Edge, read_cell
from engine.shipfic.state.variants import BRIDGE

EVERYONE = -1
"""In `State.seen`: the mask with every seat's bit set."""
PILES: tuple[Pile, ...] = ("pony", "ship", "goal")
HAND_PILES: tuple[Pile, ...] = ("pony", "ship")


class Change(NamedTuple):
    """What has been done to a card this turn. It follows the card off the grid and back."""

    disguise: Look | None = None
    gender: Gender | None = None
    flipped: bool = False
    races: tuple[Race, ...] = ()
    keywords: tuple[str, ...] = ()
    dystopian: bool = False
    ponies: int = 1
    shipped_with_all: bool = False
    copied: tuple[str, ...] = ()
    """Cards whose standing rules it has."""
    infested_by: str | None = None


UNCHANGED = Change()


class Slot(NamedTuple):
    """A space for a Goal."""

    card: str | None = None
    owner: int | None = None
    temporary: bool = False
    until: int | None = None
    """The seat whose next turn removes it."""


class Won(NamedTuple):
    card: str
    points: int
    under: str | None = None
    """A Pony tucked beneath it."""


class Couple(NamedTuple):
    """A Ship made or broken this turn."""

    cards: tuple[str, str]
    looks: tuple[tuple[Look, Look], ...]
    """Every way that the two have looked while shipped. For a broken Ship, only the last."""
    weight: int = 1
    occasion: int = 0


class Played(NamedTuple):
    card: str
    looks: tuple[Look, ...]


@dataclass(slots=True)
class Ledger:
    """What this turn has seen, for Goals that remember."""

    plays: int = 0
    ponies: tuple[Played, ...] = ()
    made: tuple[Couple, ...] = ()
    broken: tuple[Couple, ...] = ()
    became: tuple[tuple[Look, Look], ...] = ()
    deeds: tuple[Tally, ...] = ()
    fired: tuple[str, ...] = ()
    borrowed: tuple[str, ...] = ()
    """Searched for, so lost if still in hand when the turn ends."""
    goals_won: int = 0
    scores: tuple[int, ...] = ()
    """As the turn began."""
    redrew: bool = False
    other_winners: tuple[int, ...] = ()
    """A seat for each private Goal won out of turn."""
    hand_ponies: tuple[int, ...] = ()
    """Which of `ponies` came from the hand. This and the next two are kept only if some Goal asks."""
    hand_ships: tuple[int, ...] = ()
    """Which of `made` did."""
    hand_deeds: tuple[Tally, ...] = ()
    by_hand: int = 0
    """Cards used and Goals claimed by hand from the turn's menu."""

    def copy(self) -> "Ledger":
        return Ledger(
            *(self.plays, self.ponies, self.made, self.broken, self.became, self.deeds),
            *(self.fired, self.borrowed, self.goals_won, self.scores, self.redrew, self.other_winners),
            *(self.hand_ponies, self.hand_ships, self.hand_deeds, self.by_hand),
        )


@dataclass(slots=True)
class Player:
    hand: list[str] = field(default_factory=list)
    won: tuple[Won, ...] = ()
    bonus: int = 0
    seated: bool = True
    time_travelled: bool = False
    rewards: tuple[str, ...] = ()
    """Goals whose standing rules this player has earned. These stay if the card is lost or stolen."""

    def copy(self) -> "Player":
        return Player(self.hand.copy(), self.won, self.bonus, self.seated, self.time_travelled, self.rewards)


@dataclass(slots=True, kw_only=True)
class State(GameState):
    cards: Annotated[CardSet, Field(exclude=True)] = field(default_factory=CardSet)
    variants: tuple[str, ...] = ()
    target: int | None = None
    start: str
    players: list[Player]
    decks: dict[Pile, list[str]]
    discards: dict[Pile, list[str]]
    ponies: dict[Annotated[Cell, BeforeValidator(read_cell)], str]
    ships: dict[str, Edge] = field(default_factory=dict)
    goals: tuple[Slot, ...] = ()
    begun: bool = False
    """The turn's opening steps are done."""
    ledger: Ledger = field(default_factory=Ledger)
    changes: dict[str, Change] = field(default_factory=dict)
    under: dict[str, tuple[str, ...]] = field(default_factory=dict)
    spare_starts: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    """Out of the game."""
    time_travellers: tuple[str, ...] = ()
    face_down: bool = False
    """Whether a Start card that turns over has done so."""
    last_win: int = 0
    """The turn in which a Goal was last won."""
    seen: dict[str, int] = field(default_factory=dict)
    """For a card in a deck or a hand, a mask of the seats that know where it is. Its holder always does."""
    last_move: tuple[str, ...] = ()
    """The cards that the last play put down or moved."""
    sandbox: bool = False
    """A scenario's position, which goes on when its few Goals run out."""
    direction: int = 1
    """-1 while turns pass to the right."""
    extra_turns: int = 0
    """Owed to the current player."""
    missing_turns: tuple[int, ...] = ()
    """A seat for each turn that is to be missed."""
    puzzle: bool = False
    """One turn to reach the target in, with no power that would show a hidden card."""
    spare_spaces: int = 0
    """Shared spaces for Goals beyond the usual ones. So many empty ones go, in place of being refilled."""
    quarter_turns: int = 0
    """Of a Start card that spins, clockwise from upright."""

    def copy(self) -> Self:
        decks, discards = self.decks, self.discards
        return type(self)(
            chance=self.chance.copy(),
            turn=self.turn,
            active=self.active,
            orders=self.orders.copy(),
            outcome=self.outcome,
            cards=self.cards,
            variants=self.variants,
            target=self.target,
            start=self.start,
            players=[player.copy() for player in self.players],
            decks={pile: decks[pile].copy() for pile in PILES},
            discards={pile: discards[pile].copy() for pile in PILES},
            ponies=self.ponies.copy(),
            ships=self.ships.copy(),
            goals=self.goals,
            begun=self.begun,
            ledger=self.ledger.copy(),
            changes=self.changes.copy(),
            under=self.under.copy(),
            spare_starts=self.spare_starts,
            removed=self.removed,
            time_travellers=self.time_travellers,
            face_down=self.face_down,
            last_win=self.last_win,
            seen=self.seen.copy(),
            last_move=self.last_move,
            sandbox=self.sandbox,
            direction=self.direction,
            extra_turns=self.extra_turns,
            missing_turns=self.missing_turns,
            puzzle=self.puzzle,
            spare_spaces=self.spare_spaces,
            quarter_turns=self.quarter_turns,
        )

    @property
    def seated(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.seated]

    def neighbour(self, seat: int, step: int = 1) -> int:
        """The player on the left. A step of -1 gives the one on the right."""
        count = len(self.players)
        around = ((seat + step * i) % count for i in range(1, count + 1))
        return next((other for other in around if self.players[other].seated), seat)

    def team(self, seat: int) -> range:
        return range(seat % 2, len(self.players), 2) if BRIDGE in self.variants else range(seat, seat + 1)

    def rivals(self, seat: int) -> list[int]:
        return [other for other in self.seated if other not in self.team(seat)]

    def score(self, seat: int) -> int:
        team = (self.players[member] for member in self.team(seat))
        return sum(player.bonus + sum(won.points for won in player.won) for player in team)

    def lose_goal(self, seat: int, won: Won) -> None:
        """Points are lost only down to none, so those lost earlier cannot outlast the Goal that paid them."""
        holder = self.players[seat]
        holder.won = tuple(other for other in holder.won if other != won)
        lost = -sum(self.players[member].bonus for member in self.team(seat))
        holder.bonus += max(min(-self.score(seat), lost), 0)

    def scores(self) -> tuple[int, ...]:
        return tuple(map(self.score, range(len(self.players))))
