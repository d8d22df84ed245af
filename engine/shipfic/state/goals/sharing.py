"""Ponies who have a trait in common, or differ in it."""

from collections import Counter, defaultdict

from engine.shipfic.cards.conditions import Alike, Sharing
from engine.shipfic.cards.look import Look, individuals
from engine.shipfic.cards.who import ANYPONY, Who
from engine.shipfic.state.board import Board
from engine.shipfic.state.cells import Cell, chains


def _marks(sharing: Sharing, pony: Look) -> set[str]:
    """A name is printed as a keyword, so two versions of one Pony have a keyword in common."""
    marks = {
        "race": pony.races,
        "gender": pony.genders,
        "timeline": pony.timelines,
        "name": pony.names,
        "keyword": (*pony.names, *pony.keywords),
    }
    return set(marks[sharing.trait])


def _each(sharing: Sharing, look: Look, who: Who) -> list[set[str]]:
    return [_marks(sharing, pony) for pony in individuals(look) if who.fits(pony)]


def _related(sharing: Sharing, one: set[str], other: set[str]) -> bool:
    if sharing.same or sharing.trait in ("name", "keyword"):
        return one.isdisjoint(other) != sharing.same
    # One who counts as either may count as the one that differs. One who has none is neither.
    return bool(one and other) and len(one | other) > 1


def alike(sharing: Sharing, first: Look, second: Look, one: Who = ANYPONY, other: Who = ANYPONY) -> bool:
    # As sets, or two swarms would be compared Pony by Pony.
    ones = [_marks(sharing, pony) for pony in set(individuals(first)) if one.fits(pony)]
    others = [_marks(sharing, pony) for pony in set(individuals(second)) if other.fits(pony)]
    return any(_related(sharing, ours, theirs) for ours in ones for theirs in others)


def most_alike(condition: Alike, board: Board) -> int:
    """How many Ponies there are of those that it asks for."""
    sharing, who, looks = condition.sharing, condition.who, board.looks
    if condition.partner:
        couples = ((cell, partner) for cell in board.counts(who) for partner in board.partners[cell])
        return 2 * any(alike(sharing, looks[a], looks[b], who, condition.partner) for a, b in couples)
    bearers: dict[str, Counter[Cell]] = defaultdict(Counter)
    for cell in board.counts(who):
        for marks in _each(sharing, looks[cell], who):
            for mark in marks:
                bearers[mark][cell] = 1 if who.cards else bearers[mark][cell] + 1
    if not condition.chain:
        return max((counts.total() for counts in bearers.values()), default=0)
    sizes = (
        sum(counts[cell] for cell in chain) if len(chain) > 1 else 1
        for counts in bearers.values()
        for chain in chains(board.partners, counts)
    )
    return max(sizes, default=0)
