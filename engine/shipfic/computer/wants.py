"""What each Goal in play is after, in a form that is quick to ask about.

This only decides what is tried first. Whether a play works is always left to the engine.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.shipfic.cards import conditions as c
from engine.shipfic.cards.card import Card
from engine.shipfic.cards.look import Look
from engine.shipfic.cards.who import ANYPONY, Who
from engine.shipfic.state.board import Board
from engine.shipfic.state.cells import Cell, chains
from engine.shipfic.state.goals.worth import may_win, measure, worth
from engine.shipfic.state.position import Slot

NEAR = 0.45
"""The fit of a Pony that a change of gender, race, timeline or keyword could make right."""


class Fit(NamedTuple):
    """How well a Pony fills each end of the couple that a Goal wants."""

    one: float
    other: float


@dataclass(slots=True)
class Want:
    goal: Card
    points: float
    one: Who | None = None
    others: tuple[Who, ...] = ()
    """With none, the Goal wants single Ponies."""
    namesakes: bool = False
    breaks: bool = False
    _fits: dict[Look, Fit] = field(default_factory=dict)

    @property
    def condition(self) -> c.Condition:
        assert self.goal.condition
        return self.goal.condition

    @property
    def deed(self) -> str:
        return self.condition.deed if isinstance(self.condition, c.Did) else ""

    def fit(self, look: Look) -> Fit:
        if (fit := self._fits.get(look)) is None:
            one = _fit(self.one, look) if self.one else 0.0
            fit = self._fits[look] = Fit(one, max((_fit(who, look) for who in self.others), default=0.0))
        return fit

    def bond(self, first: Look, second: Look) -> float:
        """1 or more if the two make a couple that the Goal wants. Less if they would need changing."""
        if self.namesakes:
            if set(first.names).isdisjoint(second.names):
                return 0.0
            return 1.0 if first.genders != second.genders else NEAR
        one, other = self.fit(first), self.fit(second)
        return max(one.one * other.other, one.other * other.one)


def _fit(who: Who, look: Look) -> float:
    if count := who.count(look):
        return 1.0 if count == 1 else 1.5
    return 0.0 if who.start or (who.names and set(who.names).isdisjoint(look.names)) else NEAR


def want_of(goal: Card, points: float) -> Want:
    condition = goal.condition
    match condition.conditions[0] if isinstance(condition, c.Several) else condition:
        case c.Alike(who=who, partner=partner):
            return Want(goal, points, who, (partner or who,))
        case c.Shipped(pony=pony, partners=groups):
            return Want(goal, points, pony, tuple(group.who for group in groups))
        case c.Chain(who=who):
            return Want(goal, points, who, (who,))
        case c.ShipsOnGrid(one=one, other=other) | c.PlayedShips(one=one, other=other):
            return Want(goal, points, one, (other,))
        case c.BrokeUp(one=one, other=other):
            return Want(goal, points, one, (other,), breaks=True)
        case c.BrokeUpAgain():
            return Want(goal, points, ANYPONY, (ANYPONY,), breaks=True)
        case c.OnGrid(who=who) | c.PlayedPonies(who=who):
            return Want(goal, points, who)
        case c.Became(who=who, now=now):
            # Nobody fits this as they are, and the right Ponies are one change away.
            changed = now.model_copy(update={"names": who.names, "unless": now})
            return Want(goal, points, changed, (ANYPONY,))
        case c.Opposites() | c.Versions():
            return Want(goal, points, namesakes=True)
    return Want(goal, points)


def wants_of(board: Board, seat: int) -> dict[str, Want]:
    slots = (slot for slot in board.state.goals if slot.owner in (None, seat))
    return {
        slot.card: want_of(board.cards[slot.card], max(points, 0.7))
        for slot in slots
        if slot.card and may_win(board, seat, points := worth(board, slot))
    }


class Prospect:
    """One Goal's wants, weighed against one position."""

    def __init__(self, want: Want, board: Board, slot: Slot) -> None:
        self.want, self.board = want, board
        self.have, self.need = measure(board, slot)
        self.weight = want.points / (1 + 0.25 * (self.need - self.have - 1))
        self.twins = isinstance(want.condition, c.Versions)
        """It wants namesakes to share a partner, not a Ship."""
        self.heads = self._heads()
        """How far along the Goal already is at each cell."""

    def _heads(self) -> dict[Cell, int]:
        board, condition = self.board, self.want.condition
        if isinstance(condition, c.Chain):
            found = chains(board.partners, board.counts(condition.who))
            return {cell: len(chain) - 1 for chain in found for cell in chain}
        if isinstance(condition, c.Shipped) and self.need > 1:
            fits = {cell: self.want.fit(look).other >= 1 for cell, look in board.looks.items()}
            return {cell: sum(fits[p] for p in board.partners[cell]) for cell in board.counts(condition.pony)}
        return {}

    def joining(self, look: Look, partner: Cell, alters: int = 0, leaving: Cell | None = None) -> float:
        """The worth of shipping such a Pony with this partner, given so many changes to hand."""
        want, looks = self.want, self.board.looks
        if want.breaks:
            return 0.3 * self.weight * (not self.have and want.bond(look, looks[partner]) >= 1)
        if self.twins:
            others = (looks[cell] for cell in self.board.partners[partner] if cell != leaving)
            return self.weight * any(want.bond(look, other) for other in others)
        bond = want.bond(look, looks[partner])
        if bond < 1:
            # A fit that needs two changes can still get the first of them now.
            bond = 0.0 if not bond or not alters else 0.85 if bond >= NEAR else 0.3
        return self.weight * bond * (1 + self.heads.get(partner, 0) / self.need)

    def single(self, look: Look, alters: int = 0) -> float:
        """The worth of playing such a Pony anywhere."""
        fit = self.want.fit(look)
        if not self.want.others:
            return self.weight * (fit.one if fit.one >= 1 else 0.85 * bool(fit.one and alters))
        return 0.25 * self.weight * (fit.one >= 1 and self.want.one != ANYPONY)

    def leaving(self, cell: Cell) -> float:
        """The worth of taking a Pony from its partners."""
        want, looks = self.want, self.board.looks
        if not want.breaks and (want.condition.yours or self.twins):
            return 0.0
        bonds = sum(want.bond(looks[cell], looks[partner]) >= 1 for partner in self.board.links[cell])
        return self.weight * bonds * (1.0 if want.breaks else -0.9)

    def seating(self, look: Look, cell: Cell, arrivals: Mapping[Cell, Sequence[Look]] | None = None) -> float:
        """The worth of such a Pony taking over a cell's Ships, while `arrivals` take over other cells."""
        if self.want.breaks:
            return 0.0
        gain = 0.0
        for partner in self.board.links[cell]:
            if arrivals and partner in arrivals:
                # Both ends will count this Ship.
                gain += 0.5 * self.weight * any(self.want.bond(look, k) >= 1 for k in arrivals[partner])
            else:
                gain += self.joining(look, partner, leaving=cell)
        return gain
