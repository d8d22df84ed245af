"""How near each kind of condition is to being met."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, assert_never

from engine.shipfic.cards import conditions as c
from engine.shipfic.cards.look import Look, individuals
from engine.shipfic.cards.who import Who
from engine.shipfic.state.board import Board
from engine.shipfic.state.cells import Cell, chains, edge
from engine.shipfic.state.goals.sharing import most_alike
from engine.shipfic.state.goals.unrepeated import unrepeated
from engine.shipfic.state.position import Couple


class Progress(NamedTuple):
    have: int
    need: int

    @property
    def met(self) -> bool:
        return self.have >= self.need


def progress(condition: c.Condition, board: Board) -> Progress:
    """A condition on the turn is measured for the player whose turn it is."""
    match condition:
        case c.Shipped():
            return _shipped(condition, board)
        case c.Judged():
            return Progress(0, 1)
        case c.Chain():
            return _chain(condition, board)
        case c.OnGrid():
            return Progress(sum(board.counts(condition.who).values()), condition.count)
        case c.ShipsOnGrid():
            return _ships_on_grid(condition, board)
        case c.Versions():
            return _versions(condition, board)
        case c.Opposites():
            return _opposites(condition, board)
        case c.PlayedPonies():
            return _played_ponies(condition, board)
        case c.PlayedShips():
            ledger = board.state.ledger
            made = [ledger.made[i] for i in ledger.hand_ships] if condition.from_hand else ledger.made
            return _remembered(condition, made)
        case c.BrokeUp():
            return _remembered(condition, board.state.ledger.broken)
        case c.BrokeUpAgain():
            return _broke_up_again(condition, board)
        case c.Did():
            deeds = board.state.ledger.hand_deeds if condition.from_hand else board.state.ledger.deeds
            return Progress(deeds.count(condition.tally), condition.count)
        case c.Became():
            return _became(condition, board)
        case c.WonTheRest():
            return _won_the_rest(condition, board)
        case c.PulledAhead():
            return _pulled_ahead(condition, board)
        case c.Alike():
            return Progress(most_alike(condition, board), condition.count)
        case c.Several():
            return _several(condition, board)
        case _:
            assert_never(condition)


def _several(condition: c.Several, board: Board) -> Progress:
    each = [progress(part, board) for part in condition.conditions]
    if condition.every:
        return Progress(sum(min(part) for part in each), sum(part.need for part in each))
    return max(each, key=lambda part: part.have / part.need)


def _ships(one: Who, other: Who, first: Look, second: Look) -> int:
    """A Ship counts once for each Pony at its more crowded end."""
    ways = ((one.count(first), other.count(second)), (one.count(second), other.count(first)))
    return max((max(way) for way in ways if all(way)), default=0)


def _remembered(condition: c.PlayedShips | c.BrokeUp, couples: Sequence[Couple]) -> Progress:
    one, other = condition.one, condition.other
    have = sum(
        couple.weight * max(_ships(one, other, *looks) for looks in couple.looks) for couple in couples
    )
    return Progress(have, condition.count)


def _filled(groups: Sequence[c.Partners], partners: Sequence[Look]) -> int:
    """How many of the places in these groups can be filled at once: a matching, by augmenting paths."""
    held: list[list[list[int]]] = [[] for _ in groups]
    """For each group, the Ponies in it. A Pony is the list of the groups that it fits."""
    tried: set[int] = set()

    def place(pony: list[int]) -> bool:
        for group in pony:
            if group not in tried:
                tried.add(group)
                if len(held[group]) < groups[group].count:
                    held[group].append(pony)
                    return True
                for at, other in enumerate(held[group]):
                    if place(other):
                        held[group][at] = pony
                        return True
        return False

    ponies = partners if groups[0].who.cards else [pony for look in partners for pony in individuals(look)]
    for look, count in Counter(ponies).items():
        fits = [at for at, group in enumerate(groups) if group.who.fits(look)]
        for _ in range(count):
            if not place(fits):
                break
            tried.clear()
    return sum(map(len, held))


def _shipped(condition: c.Shipped, board: Board) -> Progress:
    groups, partners, centres = condition.partners, board.partners, board.counts(condition.pony)
    counts = [board.counts(group.who) for group in groups] if centres else []
    have = 0
    for cell in centres:
        # At most this many, and exactly so unless one Pony could fill two places.
        most = sum([count.get(partner, 0) for count in counts for partner in partners[cell]])
        if condition.overlap:
            found = (sum(count.get(partner, 0) for partner in partners[cell]) for count in counts)
            have = max(have, sum(map(min, found, (group.count for group in groups))))
        elif most > have:
            have = (
                most
                if len(groups) == 1
                else max(have, _filled(groups, [board.looks[p] for p in partners[cell]]))
            )
    return Progress(have, sum(group.count for group in groups))


def _chain(condition: c.Chain, board: Board) -> Progress:
    counts = board.counts(condition.who)
    # The Ponies on one card are not shipped with each other.
    sizes = (
        sum(counts[c] for c in chain) if len(chain) > 1 else 1 for chain in chains(board.partners, counts)
    )
    have = max(sizes, default=0)
    if condition.distinct and have >= condition.count and not unrepeated(condition, board):
        have = condition.count - 1
    return Progress(have, condition.count)


def _ships_on_grid(condition: c.ShipsOnGrid, board: Board) -> Progress:
    state, looks = board.state, board.looks
    weights = {frozenset(couple.cards): couple.weight for couple in state.ledger.made}
    ones, others = board.counts(condition.one), board.counts(condition.other)
    pairs = {edge(cell, partner) for cell in ones for partner in board.partners[cell] if partner in others}
    have = sum(
        _ships(condition.one, condition.other, looks[one], looks[other])
        * (weights.get(frozenset((state.ponies[one], state.ponies[other])), 1) if weights else 1)
        for one, other in pairs
    )
    return Progress(have, condition.count)


def _versions(condition: c.Versions, board: Board) -> Progress:
    have, versions = 0, {cell: _versions_on(board, cell) for cell in board.looks}
    for partners in board.partners.values():
        names = [name for cell in partners for name in versions[cell]]
        if names and len(names) - len(set(names)) >= have:
            have = max(have, *Counter(names).values())
    return Progress(have, condition.count)


def _versions_on(board: Board, cell: Cell) -> tuple[str, ...]:
    """A pair or a swarm is different Ponies. Only a clone or a shared disguise is several versions of one."""
    look, change = board.looks[cell], board.state.changes.get(board.state.ponies[cell])
    if look.pair:
        return (*dict.fromkeys(look.names[: look.ponies]), *look.names[look.ponies :] * look.ponies)
    return look.names * change.ponies if change else look.names


def _opposites(condition: c.Opposites, board: Board) -> Progress:
    looks = board.looks
    found = any(
        {one.genders, other.genders} == {("male",), ("female",)}
        and not set(one.names).isdisjoint(other.names)
        for cell, partners in board.partners.items()
        for partner in partners
        if cell < partner and not set(looks[cell].names).isdisjoint(looks[partner].names)
        for one in set(individuals(looks[cell]))
        for other in set(individuals(looks[partner]))
    )
    return Progress(int(found), 1)


def _played_ponies(condition: c.PlayedPonies, board: Board) -> Progress:
    ledger = board.state.ledger
    ponies = [ledger.ponies[i] for i in ledger.hand_ponies] if condition.from_hand else ledger.ponies
    have = sum(max(map(condition.who.count, played.looks)) for played in ponies)
    return Progress(have, condition.count)


def _broke_up_again(condition: c.BrokeUpAgain, board: Board) -> Progress:
    occasions = {(card, couple.occasion) for couple in board.state.ledger.broken for card in couple.cards}
    return Progress(max(Counter(card for card, _ in occasions).values(), default=0), condition.count)


def _became(condition: c.Became, board: Board) -> Progress:
    who, now = condition.who, condition.now
    found = any(
        who.fits(before) and who.fits(after) and now.fits(after) and not now.fits(before)
        for before, after in board.state.ledger.became
    )
    return Progress(int(found), 1)


def _won_the_rest(condition: c.WonTheRest, board: Board) -> Progress:
    state = board.state
    cards = [
        board.cards[slot.card] for slot in state.goals if slot.card and slot.owner in (None, state.active)
    ]
    left = sum(not isinstance(card.condition, c.WonTheRest) for card in cards)
    return Progress(state.ledger.goals_won, max(1, state.ledger.goals_won + left))


def _pulled_ahead(condition: c.PulledAhead, board: Board) -> Progress:
    state, before = board.state, board.state.ledger.scores
    leads = [
        state.score(state.active) - state.score(rival)
        for rival in state.rivals(state.active)
        if rival < len(before) and before[state.active] - before[rival] < condition.points
    ]
    return Progress(max([0, *leads]), condition.points)
