"""Whether the condition on a power holds."""

from typing import assert_never

from engine.shipfic.cards import checks
from engine.shipfic.cards.look import Look
from engine.shipfic.state.board import Board
from engine.shipfic.state.cells import Cell, Edge, sides
from engine.shipfic.state.goals.sharing import alike


def holds(check: checks.Check, board: Board, card: str, seat: int, replaced: Look | None = None) -> bool:
    """`card` has the power, and `seat` is using it. `replaced` is the Pony whose place it has just taken."""
    here, looks = board.cells.get(card), board.looks
    match check:
        case checks.Present():
            cells = board.fitting_in(check.who, check.area, card)
            return _enough(check, board, [cell for cell in cells if not (check.other and cell == here)])
        case checks.Partnered():
            partners = board.partners[here] if here else ()
            return _enough(check, board, [cell for cell in board.fitting(check.who) if cell in partners])
        case checks.Ends():
            fitting, needed = set(board.fitting(check.who)), 2 if check.both else 1
            return any(len(fitting.intersection(ends)) >= needed for ends in _ships(board, card))
        case checks.EndsShare():
            return any(alike(check.sharing, looks[one], looks[other]) for one, other in _ships(board, card))
        case checks.Holding():
            held, count = len(board.state.players[seat].hand), check.count or 0
            return held <= count if check.at_most else held >= count
        case checks.HasWon():
            won, count = len(board.state.players[seat].won), check.count or 0
            return won <= count if check.at_most else won >= count
        case checks.Surrounded():
            return any(len(board.links[cell]) == len(sides(cell)) for cell in board.fitting(check.who))
        case checks.Replaced():
            return replaced is not None and check.who.fits(replaced)
        case _:
            assert_never(check)


def _enough(check: checks.Present | checks.Partnered, board: Board, cells: list[Cell]) -> bool:
    return (sum(check.who.count(board.looks[cell]) for cell in cells) >= check.count) != check.absent


def _ships(board: Board, card: str) -> list[Edge]:
    """A Pony that has copied a Ship's power stands for each of its own Ships."""
    ships = board.ships_at(board.cells[card]) if card in board.cells else [card]
    return [board.state.ships[ship] for ship in ships if ship in board.state.ships]
