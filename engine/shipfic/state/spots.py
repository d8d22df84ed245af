"""Where a card may be put down."""

from collections.abc import Iterable

from engine.shipfic.cards.card import Card
from engine.shipfic.cards.plays import Limit, Replace
from engine.shipfic.cards.standing import Hub
from engine.shipfic.state.board import Board
from engine.shipfic.state.cells import Cell, Edge, lies_in, reading_order, sides
from engine.shipfic.state.checks import holds


def binding_hubs(board: Board, *, holds_pony: bool) -> list[Cell]:
    """The cards that a new Ship must touch. A strict one takes precedence."""
    hubs = [
        (cell, rule)
        for cell, rule in board.rules(Hub)
        if any(board.gaps(cell)) or (board.free_sides(cell) and (holds_pony or rule.strict))
    ]
    return [cell for cell, rule in hubs if rule.strict] or [cell for cell, _ in hubs]


def only_ships(board: Board) -> bool:
    """Whether a hub forbids every other play until it is surrounded."""
    return any(rule.strict and (board.free_sides(c) or any(board.gaps(c))) for c, rule in board.rules(Hub))


def free_spots(board: Board, partners: Iterable[Cell]) -> list[tuple[Cell, Cell]]:
    """(empty cell, partner) pairs."""
    return [(side, partner) for partner in partners for side in board.free_sides(partner)]


def open_gaps(board: Board, cells: Iterable[Cell]) -> list[Edge]:
    gaps = {gap for cell in cells for gap in board.gaps(cell)}
    return sorted(gaps, key=lambda gap: tuple(map(reading_order, gap)))


def within_limit(board: Board, card: Card, spot: Cell, partners: Iterable[Cell]) -> bool:
    """Whether its own text lets a Pony be played here, with these partners."""
    if not (limit := card.play(Limit)):
        return True
    so = not limit.check or holds(limit.check, board, card.id, board.state.active)
    if limit.partner is None:
        return so != limit.barred
    near = [cell for cell in board.looks if lies_in(limit.area, cell, spot)] if limit.area else partners
    return not so or set(near).isdisjoint(board.fitting(limit.partner)) == limit.barred


def sides_for(board: Board, card: Card, partner: Cell) -> list[Cell]:
    """Where a Pony can be played beside a partner who suits it."""
    return [side for side in board.free_sides(partner) if within_limit(board, card, side, [partner])]


def spots_for(board: Board, card: Card, partners: Iterable[Cell]) -> list[tuple[Cell, Cell]]:
    """(empty cell, partner) pairs."""
    cells = _chaperones(board, card, partners)
    if not card.play(Limit):
        return free_spots(board, cells)
    return [(side, cell) for cell in cells for side in sides_for(board, card, cell)]


def suitable(board: Board, card: Card, partners: Iterable[Cell]) -> list[Cell]:
    """Those that a Pony can be played with."""
    cells = _chaperones(board, card, partners)
    return [cell for cell in cells if sides_for(board, card, cell)] if card.play(Limit) else cells


def _chaperones(board: Board, card: Card, partners: Iterable[Cell]) -> list[Cell]:
    who = board.chaperone(card)
    return [cell for cell in partners if who is None or who.fits(board.looks[cell])]


def landings(board: Board, mover: Cell, partners: Iterable[Cell]) -> list[tuple[Cell, Cell]]:
    """Where a grid Pony can move to: beside a partner who will still reach the Start without it."""
    staying = (
        board.looks.keys() - {mover} if board.looks[mover].start else set(board.connected(without=mover))
    )
    return [
        (side, partner)
        for partner in _chaperones(board, board.card(mover), partners)
        if partner in staying and board.has_room(partner, freed=mover)
        for side in sides(partner)
        if side not in board.looks
    ]


def replaceable(board: Board, card: Card, way: Replace) -> list[Cell]:
    if way.only_if and not holds(way.only_if, board, card.id, board.state.active):
        return []
    chaperone = board.chaperone(card)
    return [
        cell
        for cell in board.fitting(way.who)
        if board.allows("replace", cell)
        and (way.beside is None or board.shipped_with(cell, way.beside))
        and (chaperone is None or board.shipped_with(cell, chaperone))
        and (not card.play(Limit) or within_limit(board, card, cell, board.partners[cell]))
    ]
