"""What things cost the active player, after discounts and Situations."""

from engine.adventure.cards.currencies import RESOURCES, Amounts
from engine.adventure.cards.verbs import Priced
from engine.adventure.state.board import Board


def _adjusted(board: Board, seat: int, cost: Amounts, *kinds: Priced, own_turn: bool = True) -> Amounts:
    """A change falls on the first of Help, Info and Move in the cost, and never takes it below 1."""
    off = ability.discount if (ability := board.ability(seat)) else {}
    change = 0
    for kind in kinds:
        if own_turn:
            change -= off.get(kind, 0) + board.ledger.discounts.count(kind)
        for situation in board.situations:
            change += board.cards.situations[situation].raises.get(kind, 0)
    if change:
        for currency in RESOURCES:
            if currency in cost:
                return {**cost, currency: max(min(1, cost[currency]), cost[currency] + change)}
    return cost


def of_card(board: Board, seat: int, card: str) -> Amounts:
    printed = board.cards.playable[card]
    assert printed.type != "starter"
    return _adjusted(board, seat, {"help": printed.cost}, "card", printed.type)


def of_lassoed(board: Board, card: str) -> Amounts:
    return {"help": board.cards.playable[card].cost // 2}


def of_move(board: Board, seat: int, site: str) -> Amounts:
    if site == board.bridge:
        return {"energon": 1}
    return _adjusted(board, seat, {"move": board.cards.locations[site].move}, "move")


def of_task(board: Board, seat: int, site: str, task: int) -> Amounts:
    return _adjusted(board, seat, board.cards.locations[site].tasks[task].cost, "task")


def of_trouble(board: Board, seat: int, cost: Amounts, *, own_turn: bool = True) -> Amounts:
    """Of a Chaos demand, or of resolving a Situation. Discounts hold only in a player's own turn."""
    return _adjusted(board, seat, cost, "trouble", own_turn=own_turn)
