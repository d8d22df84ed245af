"""The grid as the rules read it. A Board is thrown away whenever the grid or a Pony changes."""

from collections.abc import Iterator
from typing import TypeVar

from engine.shipfic.cards.areas import Area
from engine.shipfic.cards.card import Card, Disguise
from engine.shipfic.cards.library import CardSet
from engine.shipfic.cards.look import Look
from engine.shipfic.cards.standing import (
    Anchor,
    Aura,
    Chaperone,
    Convert,
    DoubleShips,
    Harm,
    LimitPartners,
    Protect,
    Succession,
    Swarm,
)
from engine.shipfic.cards.who import Who
from engine.shipfic.state.cells import Cell, Edge, Links, edge, lies_in, reach, reading_order, sides
from engine.shipfic.state.position import UNCHANGED, State
from engine.shipfic.state.traits import effective, is_every_race, under_aura

R = TypeVar("R")


class Board:
    __slots__ = (
        "_altered",
        "_most",
        "_ordered",
        "_partners",
        "_rules",
        "cards",
        "cells",
        "links",
        "looks",
        "state",
    )

    def __init__(self, state: State) -> None:
        self.state = state
        self.cards: CardSet = state.cards
        ponies, printed, standing = state.ponies, self.cards.looks, self.cards.standing
        self.cells: dict[str, Cell] = dict(zip(ponies.values(), ponies, strict=True))
        links: dict[Cell, list[Cell]] = {cell: [] for cell in ponies}
        for one, other in state.ships.values():
            links[one].append(other)
            links[other].append(one)
        self.links = links
        """Who shares a Ship card with whom. Goals read `partners` instead."""
        self.looks: dict[Cell, Look] = {cell: printed[card] for cell, card in ponies.items()}
        self._rules = [(self.cells[c], rule) for c in standing if c in self.cells for rule in standing[c]]
        self._partners: Links | None = None
        self._ordered: list[Cell] | None = None
        self._altered: list[Cell] | None = None
        for card, change in state.changes.items():
            if cell := self.cells.get(card):
                self.looks[cell] = effective(self.looks[cell], change)
                self._rules += [(cell, rule) for copied in change.copied for rule in standing[copied]]
        self._most = 4
        self._apply_standing_rules()
        self._apply_auras()

    def _apply_standing_rules(self) -> None:
        state, looks = self.state, self.looks
        for source, rule in self.rules(Convert)[:1]:
            model = (looks[source], rule.race, rule.keyword)
            for cell, card in state.ponies.items():
                if cell != source:
                    looks[cell] = effective(self.cards[card].look, state.changes.get(card, UNCHANGED), model)
        for cell, standing in self._rules:
            if isinstance(standing, Swarm):
                looks[cell] = looks[cell]._replace(ponies=int(standing.ponies))
            elif isinstance(standing, Anchor):
                looks[cell] = looks[cell]._replace(start=True)
            elif isinstance(standing, LimitPartners):
                self._most = min(self._most, standing.most)
        for card in state.time_travellers:
            if card in self.cells:
                looks[self.cells[card]] = effective(
                    looks[self.cells[card]], UNCHANGED._replace(dystopian=True)
                )

    def _apply_auras(self) -> None:
        """Whom each reaches is settled first, so that one cannot feed another."""
        reached = [
            (cell, aura)
            for source, aura in self.rules(Aura)
            for cell in (self.partners[source] if aura.reach == "partners" else self.looks)
            if (cell != source or aura.reach == "all")
            and aura.who.fits(self.looks[cell])
            and (not aura.area or lies_in(aura.area, cell, source))
        ]
        for cell, aura in reached:
            self.looks[cell] = under_aura(self.looks[cell], aura)

    def card(self, cell: Cell) -> Card:
        return self.cards[self.state.ponies[cell]]

    def title(self, cell: Cell) -> str:
        return self.cards[self.state.ponies[cell]].title

    def rules(self, kind: type[R]) -> list[tuple[Cell, R]]:
        return [(cell, rule) for cell, rule in self._rules if isinstance(rule, kind)]

    @property
    def ordered(self) -> list[Cell]:
        if self._ordered is None:
            self._ordered = sorted(self.looks, key=reading_order)
        return self._ordered

    def counts(self, who: Who) -> dict[Cell, int]:
        """How many Ponies fit in each cell, leaving out those with none."""
        ponies, looks, printed = self.state.ponies, self.looks, self.cards.counts(who)
        if self._altered is None:
            self._altered = [
                cell for cell, card in ponies.items() if looks[cell] is not self.cards.looks[card]
            ]
        counts = {cell: printed[card] for cell, card in ponies.items() if card in printed}
        for cell in self._altered:
            if count := who.count(looks[cell]):
                counts[cell] = count
            else:
                counts.pop(cell, None)
        return counts

    def fitting(self, who: Who) -> list[Cell]:
        """As a power sees them. Only a Goal takes a Pony for every race at once."""
        looks = self.looks
        for card, change in self.state.changes.items() if who.races else ():
            if is_every_race(change) and (cell := self.cells.get(card)):
                looks = {**looks, cell: looks[cell]._replace(races=self.cards[card].races)}
        return [cell for cell in self.ordered if who.fits(looks[cell])]

    def fitting_in(self, who: Who, area: Area | None, card: str) -> list[Cell]:
        """The area is seen from this card. With none, it is the whole grid."""
        here = self.cells.get(card)
        return [cell for cell in self.fitting(who) if not area or (here and lies_in(area, cell, here))]

    @property
    def partners(self) -> Links:
        """Who counts as shipped with whom."""
        if self._partners is None:
            changes = self.state.changes
            hubs = {self.cells[c] for c in changes if changes[c].shipped_with_all and c in self.cells}
            self._partners = self.links
            if hubs:
                self._partners = {
                    cell: [c for c in self.looks if c != cell and (cell in hubs or c in hubs or c in linked)]
                    for cell, linked in self.links.items()
                }
        return self._partners

    def shipped_with(self, cell: Cell, who: Who) -> bool:
        return any(who.fits(self.looks[partner]) for partner in self.partners[cell])

    def ships_at(self, cell: Cell) -> list[str]:
        return [ship for ship, ends in self.state.ships.items() if cell in ends]

    @property
    def anchors(self) -> list[Cell]:
        others = (cell for cell, rule in self._rules if isinstance(rule, Anchor))
        return [self.cells[self.state.start], *others]

    def connected(self, without: Cell | None = None) -> list[Cell]:
        """The cells that still reach a Start card, if one Pony were lifted off."""
        return reach(self.links, self.anchors, self.looks.keys() - {without} if without else self.looks)

    def allows(self, harm: Harm, cell: Cell, *, by_name: bool = False, by_power: bool = True) -> bool:
        """`by_name`: a card names this one as its target, which overrides this one's own protection."""
        if harm == "discard" and by_power and not self.allows("remove", cell):
            return False
        if harm == "replace" and (self.looks[cell].start or not self.allows("discard", cell)):
            return False
        if harm == "discard" and self.state.ponies[cell] == self.state.start and self._heirless:
            return False
        for source, rule in self._rules:
            if isinstance(rule, Protect) and harm in rule.against:
                guards = cell in self.partners[source] if rule.partners else cell == source and not by_name
                if guards:
                    return False
        return True

    @property
    def _heirless(self) -> bool:
        """Every Start that could succeed this one was left out of the game."""
        return not self.state.spare_starts and bool(self.rules(Succession))

    def allowing(self, harm: Harm, *, by_power: bool = True) -> list[Cell]:
        guards = [cell for cell, rule in self._rules if isinstance(rule, Protect)]
        doubtful = {*self.anchors, *guards, *(partner for cell in guards for partner in self.partners[cell])}
        return [
            cell
            for cell in self.ordered
            if cell not in doubtful or self.allows(harm, cell, by_power=by_power)
        ]

    def has_room(self, cell: Cell, freed: Cell | None = None) -> bool:
        """Whether it can take another Ship, once any that it shares with `freed` is gone."""
        return len(self.links[cell]) - (freed in self.links[cell]) < self._most

    def free_sides(self, cell: Cell) -> list[Cell]:
        return [side for side in sides(cell) if side not in self.looks] if self.has_room(cell) else []

    def gaps(self, cell: Cell) -> Iterator[Edge]:
        """Where a Ship could slide in between this Pony and a neighbour."""
        for side in sides(cell):
            unshipped = side in self.looks and side not in self.links[cell]
            if unshipped and self.has_room(cell) and self.has_room(side):
                yield edge(cell, side)

    def chaperone(self, card: Card) -> Who | None:
        """Whom this Pony must be shipped with. Such a Pony has Replace in place of its own power."""
        for _, rule in self._rules:
            if isinstance(rule, Chaperone) and rule.who.fits(card.look):
                return rule.partner
        return None

    def disguise(self, card: Card) -> Disguise | None:
        lender = self.state.changes.get(card.id, UNCHANGED).infested_by
        return self.cards[lender].disguise if lender else card.disguise

    @property
    def ship_weight(self) -> int:
        """How many Ships a new one counts as."""
        rules = () if self.state.face_down else self.rules(DoubleShips)
        return max((int(rule.ships) for _, rule in rules), default=1)
