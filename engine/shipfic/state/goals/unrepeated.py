"""Chains in which no name repeats.

Trying every stretch would mean millions once a Pony is shipped with everypony. So this is a branch and bound,
which gives up on a stretch only when it has proved that it cannot grow long enough. It has no time
limit, since stopping early could give a wrong answer. The importer allows at most 8 Ponies instead.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_

from engine.shipfic.cards.conditions import Chain
from engine.shipfic.state.board import Board
from engine.shipfic.state.cells import Cell

Ponies = int
"""A set, with one bit for each Pony."""


def unrepeated(condition: Chain, board: Board) -> bool:
    """Whether some long enough stretch of the chain repeats no name."""
    # A pair is different Ponies, but a clone or a swarm repeats its own name.
    sizes = {cell: n if board.looks[cell].pair else 1 for cell, n in board.counts(condition.who).items()}
    return sum(sizes.values()) >= condition.count and _Search(board, sizes).finds(condition.count)


def _each(ponies: Ponies) -> Iterator[int]:
    while ponies:
        pony = ponies.bit_length() - 1
        yield pony
        ponies ^= 1 << pony


def _union(sets: Iterable[Ponies]) -> Ponies:
    return reduce(or_, sets, 0)


class _Search:
    def __init__(self, board: Board, sizes: dict[Cell, int]) -> None:
        names = {cell: board.looks[cell].names for cell in sizes}
        owners = [
            cell for cell in sorted(sizes, key=lambda cell: -len(names[cell])) for _ in range(sizes[cell])
        ]
        cards, named = defaultdict[Cell, Ponies](int), defaultdict[str, Ponies](int)
        for pony, cell in enumerate(owners):
            cards[cell] |= 1 << pony
            for name in names[cell]:
                named[name] |= 1 << pony
        self._card = [cards[cell] for cell in owners]
        self._partners = [_union(map(cards.__getitem__, board.partners[cell])) for cell in owners]
        self._namesakes = [_union(map(named.__getitem__, names[cell])) & ~cards[cell] for cell in owners]
        self._shared = [ponies for ponies in named.values() if ponies & ~self._card[ponies.bit_length() - 1]]
        """The bearers of each name that is on several cards."""
        using = defaultdict[int, Ponies](int)
        for cell, size in sizes.items():
            using[sum(named[name] != cards[cell] for name in set(names[cell])) // size] |= cards[cell]
        self._using = sorted(using.items())
        """Ponies by how many of those names each uses up, at least."""

    def finds(self, count: int) -> bool:
        ponies = range(len(self._card))
        free = (1 << len(ponies)) - 1
        if len(self._groups(free, count)) < count:
            return False
        # Hubs go first, since without them a stretch can reach only its own part of the grid.
        hubs = [pony for pony in ponies if self._partners[pony] | self._card[pony] == free]
        for pony in (*hubs, *ponies):
            if free & (card := self._card[pony]):
                free &= ~card
                # The Ponies on one card are not shipped with each other, so it needs a partner.
                need = max(1, count - card.bit_count())
                if self._grows(self._partners[pony], free & ~self._namesakes[pony], need):
                    return True
        return False

    def _grows(self, beside: Ponies, free: Ponies, need: int) -> bool:
        """Whether a stretch, shipped with those `beside` it, can gain so many of the `free` Ponies."""
        if need <= 0:
            return True
        while True:
            free = self._within(beside, free, need)
            groups = self._groups(free, len(self._card) if need > 2 else need)
            if len(groups) < need or not self._names_enough(free, need):
                return False
            # The last groups are the smallest, so ruling out their Ponies lowers the bound soonest.
            pony = next(_each(next(filter(None, (g & beside for g in (*reversed(groups), free))))))
            card, namesakes = self._card[pony], self._namesakes[pony]
            free &= ~card
            if self._grows(beside | self._partners[pony], free & ~namesakes, need - card.bit_count()):
                return True
            free &= ~self._no_better(pony, beside, free)

    def _within(self, beside: Ponies, free: Ponies, steps: int) -> Ponies:
        found = last = beside & free
        for _ in range(steps - 1):
            if found == free or not last:
                break
            last = _union(map(self._partners.__getitem__, _each(last))) & free & ~found
            found |= last
        return found

    def _groups(self, free: Ponies, most: int) -> list[Ponies]:
        """Within a group every two repeat a name, so a stretch has at most one Pony from each."""
        groups: list[Ponies] = []
        while free and len(groups) < most:
            group, fitting = 0, free
            while fitting:
                pony = fitting.bit_length() - 1
                group |= 1 << pony
                fitting &= self._namesakes[pony]
            groups.append(group)
            free ^= group
        return groups

    def _names_enough(self, free: Ponies, need: int) -> bool:
        """Eight Ponies with two names each need sixteen names, however the groups fall."""
        left = sum(bool(bearers & free) for bearers in self._shared)
        for names, ponies in self._using:
            taken = min(need, (ponies & free).bit_count())
            need, left = need - taken, left - taken * names
        return left >= 0

    def _no_better(self, failed: int, beside: Ponies, free: Ponies) -> Ponies:
        """Those whose place in any stretch the `failed` Pony could take, so that they must fail too."""
        namesakes, size = self._namesakes[failed] & free, self._card[failed].bit_count()
        unreached = free & ~(namesakes | beside | self._partners[failed])
        return _union(
            self._card[pony]
            for pony in _each(namesakes)
            if not namesakes & ~(self._namesakes[pony] | self._card[pony])
            and not self._partners[pony] & unreached
            and self._card[pony].bit_count() <= size
        )
