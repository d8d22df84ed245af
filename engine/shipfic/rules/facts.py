"""The facts of an event that touches the grid, in the order that `wording.py` documents."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypedDict

from engine.shipfic.cards.standing import Rule
from engine.shipfic.state.board import Board
from engine.shipfic.state.cells import Cell, edge, place
from engine.shipfic.state.position import UNCHANGED


class GridFacts(TypedDict):
    cards: Sequence[str]
    places: Sequence[str]
    amounts: Mapping[str, int]


def place_of(board: Board, card: str) -> str:
    """Empty for a card that is not on the grid."""
    cell = board.cells.get(card)
    return place(cell) if cell else place(*board.state.ships.get(card, ()))


def on_grid(
    board: Board,
    cards: Sequence[str],
    *,
    to: Mapping[str, str] | None = None,
    broken: Sequence[Sequence[str]] = (),
) -> GridFacts:
    """Take these before the grid changes. `to` has the place of each card that is about to be put down."""
    to, parted = to or {}, [pony for couple in broken for pony in couple]
    places = [to.get(card) or place_of(board, card) for card in cards]
    places += [place_of(board, pony) for pony in parted]
    places += [origin for card in cards if card in to and (origin := place_of(board, card))]
    amounts = {"break-ups": len(broken)} if broken else {}
    return {"cards": [*cards, *parted], "places": places, "amounts": amounts}


def couples_of(board: Board, cards: Iterable[str]) -> list[tuple[str, str]]:
    """The couples that part when these Ponies and Ships are taken up."""
    ponies, leaving = board.state.ponies, set(cards)
    couples = ((ship, ponies[one], ponies[other]) for ship, (one, other) in board.state.ships.items())
    return [each[1:] for each in couples if not leaving.isdisjoint(each)]


def removal(board: Board, cards: Sequence[str]) -> GridFacts:
    return on_grid(board, cards, broken=couples_of(board, cards))


def pairing(board: Board, pony: str, spot: Cell, partner: Cell, ship: str) -> GridFacts:
    """A Pony arrives beside a partner. One that comes from elsewhere on the grid leaves its old ones."""
    cards = [pony, board.state.ponies[partner], ship]
    to = {pony: place(spot), ship: place(*edge(spot, partner))}
    return on_grid(board, cards, to=to, broken=couples_of(board, [pony]) if pony in board.cells else ())


def replacement(board: Board, pony: str, old: str) -> GridFacts:
    return on_grid(board, [pony, old], to={pony: place_of(board, old)}, broken=couples_of(board, [pony, old]))


def printed_on(board: Board, cell: Cell, rule: Rule) -> tuple[str, int]:
    """The card that a Pony has this standing rule from, itself or one that it copied, and its index there."""
    holder = board.state.ponies[cell]
    owners = (holder, *board.state.changes.get(holder, UNCHANGED).copied)
    owner = next(card for card in owners if rule in board.cards[card].standing)
    return owner, board.cards[owner].standing.index(rule)
