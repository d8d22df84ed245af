"""What a Goal in play would score, and who could win it."""

from engine.shipfic.cards.base import parts
from engine.shipfic.cards.card import Card
from engine.shipfic.cards.conditions import Chain, Condition, Several, Shipped, Versions, WonTheRest
from engine.shipfic.cards.standing import GoalBonus, LevelGoals, LimitPartners
from engine.shipfic.cards.who import Who
from engine.shipfic.state.board import Board
from engine.shipfic.state.goals.progress import Progress, progress
from engine.shipfic.state.goals.unrepeated import unrepeated
from engine.shipfic.state.position import Slot


def _own_worth(board: Board, goal: Card) -> int:
    points, condition = goal.points or 0, goal.condition
    if isinstance(condition, Chain) and condition.unrepeated and progress(condition, board).met:
        points = int(condition.unrepeated) if unrepeated(condition, board) else points
    for _, bonus in board.rules(GoalBonus):
        if not bonus.keyword or any(bonus.keyword in who.keywords for who in parts(condition, Who)):
            points += bonus.points
    return points


def worth(board: Board, slot: Slot) -> int:
    assert slot.card
    goals = [slot.card]
    if board.rules(LevelGoals):
        # Another player's private Goals are left out, or the value would give them away.
        goals += [
            other.card for other in board.state.goals if other.card and other.owner in (None, slot.owner)
        ]
    return min(_own_worth(board, board.cards[goal]) for goal in goals)


def claimant(board: Board, slot: Slot) -> int:
    return board.state.active if slot.owner is None else slot.owner


def measure(board: Board, slot: Slot) -> Progress:
    assert slot.card
    condition = board.cards[slot.card].condition
    assert condition
    have, need = progress(condition, board)
    if condition.yours and claimant(board, slot) != board.state.active:
        have = 0
        if isinstance(condition, WonTheRest):
            # Counted among its owner's Goals, since the current player's may be secret.
            rest = (other for other in board.state.goals if other.card and other != slot)
            need = max(1, sum(other.owner in (None, slot.owner) for other in rest))
    return Progress(int(min(have, need)), int(need))


def may_win(board: Board, seat: int, points: int) -> bool:
    """A wish bars its holder from Goals of the same worth."""
    return not any(won.under and won.points == points for won in board.state.players[seat].won)


def contradicted(board: Board, goal: Card) -> bool:
    """Whether it asks for more partners than a standing rule lets a card have."""
    wanted = _partners_needed(goal.condition)
    return any(wanted > rule.most for _, rule in board.rules(LimitPartners))


def _partners_needed(condition: Condition | None) -> int:
    if isinstance(condition, Several):
        return (max if condition.every else min)(map(_partners_needed, condition.conditions))
    if isinstance(condition, Shipped):
        return sum(group.count for group in condition.partners)
    return condition.count if isinstance(condition, Versions) else 0
