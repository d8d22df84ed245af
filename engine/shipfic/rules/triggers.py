"""Setting off the cards that wait for something to happen. They resolve at the next stable point."""

from collections.abc import Collection

from engine.shipfic.cards.standing import Happening, Trigger
from engine.shipfic.rules.action import Action, Source
from engine.shipfic.state.board import Board
from engine.shipfic.state.cells import Cell
from engine.shipfic.state.position import EVERYONE

MOST_FIRINGS = 12
"""Of one trigger in one action. Several can set each other off in very many orders."""


def _set_off(act: Action, trigger: Trigger, card: str, seat: int, points: int = 0) -> None:
    name = f"{card} {hash(trigger)}"
    causes = tuple(dict.fromkeys(cause for source in act.resolving for cause in source.causes))
    if name not in causes and act.set_off[name] < MOST_FIRINGS:
        act.set_off[name] += 1
        act.pending.append((trigger.power, Source(card, seat, causes=(*causes, name), points=points)))


def _watched(board: Board, here: Cell, trigger: Trigger) -> list[Cell]:
    if trigger.subject == "this":
        return [here]
    cells = board.fitting_in(trigger.who, trigger.area, board.state.ponies[here])
    if trigger.subject == "partner":
        return [cell for cell in cells if cell in board.partners[here]]
    return [cell for cell in cells if cell != here or trigger.subject == "any"]


def befall(
    act: Action, ponies: Collection[str], *what: Happening, seat: int | None = None, firing: bool = False
) -> None:
    """Call it while they are on the grid, before they move. `firing`: their powers are about to fire."""
    if not act.cards.watchful:
        return
    board = act.board
    for here, trigger in board.rules(Trigger):
        card = act.state.ponies[here]
        own_doing = bool(act.resolving) and act.resolving[-1].card == card
        if trigger.on not in what or (trigger.by_others and own_doing):
            continue
        if not (trigger.repeats and firing and act.cards[card].fires == "attached"):
            for cell in _watched(board, here, trigger):
                if act.state.ponies[cell] in ponies:
                    _set_off(act, trigger, card, act.doer if seat is None else seat)


def goal_won(act: Action, seat: int, points: int) -> None:
    for cell, trigger in act.board.rules(Trigger):
        if trigger.on == "goal-won":
            _set_off(act, trigger, act.state.ponies[cell], seat, points)


def drawn(act: Action, card: str, seat: int) -> None:
    for rule in act.cards[card].standing:
        if isinstance(rule, Trigger) and rule.on == "drawn":
            act.state.seen[card] = EVERYONE
            act.say("show", seat, cards=[card])
            _set_off(act, rule, card, seat)
