"""Winning Goals, and winning the game."""

from engine.shipfic.cards.standing import DoubleShips, GateVictory, HatTrick
from engine.shipfic.rules import facts, triggers
from engine.shipfic.rules.action import Action, Source
from engine.shipfic.rules.ending import end_on_points, win
from engine.shipfic.rules.goals import spaces
from engine.shipfic.rules.zones import piles
from engine.shipfic.state.goals.progress import progress
from engine.shipfic.state.goals.worth import claimant, may_win, measure, worth
from engine.shipfic.state.position import Won
from engine.shipfic.state.variants import GREASED_LIGHTNING


def award(act: Action, space: int, seat: int, points: int, under: str | None = None) -> None:
    state = act.state
    goal = act.cards[spaces.take(act, space)]
    state.players[seat].won += (Won(goal.id, points, under),)
    state.players[seat].rewards += (goal.id,) if goal.standing else ()
    state.last_win, act.vacated = state.turn, True
    act.say("won", seat, cards=[goal.id, under] if under else [goal.id], amounts={"points": points})
    if seat == state.active:
        act.goals_won += 1
        state.ledger.goals_won += 1
        count = state.ledger.goals_won
    else:
        state.ledger.other_winners += (seat,)
        count = state.ledger.other_winners.count(seat)
    for cell, trick in act.board.rules(HatTrick):
        if count == trick.goals:
            state.players[seat].bonus += trick.points
            owner, index = facts.printed_on(act.board, cell, trick)
            amounts = {"points": int(trick.points), "rule": index}
            act.say("bonus", seat, cards=[state.ponies[cell], owner], amounts=amounts)
    if goal.power:
        act.pending.append((goal.power, Source(goal.id, seat)))
    triggers.goal_won(act, seat, points)
    if act.board.rules(DoubleShips):
        spaces.turn_start_over(act)


def claim(act: Action) -> None:
    """Award every Goal that is true, and end the game if that decides it."""
    state = act.state
    while True:
        board = act.board
        # Goals that come true together are valued together, before any leaves play.
        true = [
            (space, claimant(board, slot), worth(board, slot))
            for space, slot in enumerate(state.goals)
            if slot.card and measure(board, slot).met
        ]
        due = [(space, seat, points) for space, seat, points in true if may_win(board, seat, points)]
        for space, seat, points in due:
            award(act, space, seat, points)
        _check_victory(act)
        if due:
            continue
        if not act.vacated or GREASED_LIGHTNING not in state.variants:
            return
        act.vacated = False
        spaces.refill(act)


def _check_victory(act: Action) -> None:
    state = act.state
    if state.target is not None and (state.ledger.goals_won or max(state.scores()) >= state.target):
        gates = () if state.face_down else act.board.rules(GateVictory)
        reached = [seat for seat in state.seated if state.score(seat) >= state.target]
        if reached and all(progress(gate.needs, act.board).met for _, gate in gates):
            # The highest score wins. Between equals, the player whose turn comes first does.
            count = len(state.players)
            first = min(
                reached,
                key=lambda seat: (-state.score(seat), (seat - state.active) * state.direction % count),
            )
            win(act, "over.target", first)
    if (
        not state.sandbox
        and not piles.available(state, "goal")
        and not any(slot.card for slot in state.goals)
    ):
        end_on_points(act, "over.goals")
