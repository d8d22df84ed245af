"""Where a card may be put down."""

from collections.abc import Iterable

from engine.shipfic.cards.card import Card
from engine.shipfic.cards.plays import Replace
from engine.shipfic.cards.standing import Hub
from engine.shipfic.state.board import Board
from engine.shipfic.state.cells import Cell, Edge, reading_order, sides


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


def suitable(board: Board, card: Card, partners: Iterable[Cell]) -> list[Cell]:
    who = board.chaperone(card)
    return [cell for cell in partners if who is None or who.fits(board.looks[cell])]


def landings(board: Board, mover: Cell, partners: Iterable[Cell]) -> list[tuple[Cell, Cell]]:
    """Where a grid Pony can move to: beside a partner who will still reach the Start without it."""
    staying = (
        board.looks.keys() - {mover} if board.looks[mover].start else set(board.connected(without=mover))
    )
    return [
        (side, partner)
        for partner in suitable(board, board.card(mover), partners)
        if partner in staying and board.has_room(partner, freed=mover)
        for side in sides(partner)
        if side not in board.looks
    ]


def replaceable(board: Board, card: Card, way: Replace) -> list[Cell]:
    chaperone = board.chaperone(card)
    return [
        cell
        for cell in board.fitting(way.who)
        if board.allows("replace", cell)
        and (way.beside is None or board.shipped_with(cell, way.beside))
        and (chaperone is None or board.shipped_with(cell, chaperone))
    ]
