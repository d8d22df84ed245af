"""Filling and emptying the spaces that Goals lie in."""

from engine.core.prompt import Option
from engine.core.text import Plural, Text
from engine.shipfic.cards.conditions import WonTheRest
from engine.shipfic.cards.standing import GateVictory
from engine.shipfic.rules import facts
from engine.shipfic.rules.action import Action
from engine.shipfic.rules.ending import end_on_points
from engine.shipfic.rules.zones import piles
from engine.shipfic.state.goals.worth import contradicted, measure, worth
from engine.shipfic.state.position import Slot
from engine.shipfic.state.variants import GREASED_LIGHTNING, LONG_HAUL

GOALS_IN_PLAY = 3


def spaces_for(act: Action, seat: int) -> list[int]:
    """The spaces that hold a Goal which this seat can see."""
    return [i for i, slot in enumerate(act.state.goals) if slot.card and slot.owner in (None, seat)]


def space_of(act: Action, goal: str) -> int:
    return next(i for i, slot in enumerate(act.state.goals) if slot.card == goal)


def with_worth(goal: str, points: int) -> Text:
    return Plural("{goal} ({count} point)", "{goal} ({count} points)", points, goal=goal)


def goal_option(act: Action, space: int) -> Option:
    slot = act.state.goals[space]
    assert slot.card
    goal = act.cards[slot.card]
    return Option(goal.id, with_worth(goal.title, worth(act.board, slot)), goal.text, goal.id)


def put(act: Action, space: int, goal: str | None) -> None:
    goals = act.state.goals
    act.state.goals = (*goals[:space], goals[space]._replace(card=goal), *goals[space + 1 :])


def take(act: Action, space: int) -> str:
    goal = act.state.goals[space].card
    assert goal
    if (owner := act.state.goals[space].owner) is not None:
        act.log.seal(own=owner == act.seat)  # A secret Goal is shown as it leaves.
    put(act, space, None)
    return goal


def bury(act: Action, goal: str) -> None:
    piles.bury(act, goal)
    _turn_gate_over(act)


def discard_by_power(act: Action, goal: str) -> None:
    piles.discard(act, goal)
    _turn_gate_over(act)


def _turn_gate_over(act: Action) -> None:
    if act.board.rules(GateVictory):
        turn_start_over(act)


def turn_start_over(act: Action) -> None:
    state = act.state
    state.face_down = not state.face_down
    act.tell(
        "start.face-down" if state.face_down else "start.face-up", **facts.on_grid(act.board, [state.start])
    )


def reveal(act: Action, space: int, first: str | None = None, *, more_follow: bool = False) -> None:
    """Fill a space, starting with `first` if given. It stays empty if every Goal left is already true."""
    state, passed = act.state, []
    lightning = GREASED_LIGHTNING in state.variants and state.begun
    while first or piles.restock(act, "goal"):
        goal, first = first or state.decks["goal"].pop(), None
        state.seen.pop(goal, None)
        act.log.seal()
        put(act, space, goal)
        slot = state.goals[space]
        # A Goal about the other Goals cannot be judged while they are still to come.
        early = more_follow and isinstance(act.cards[goal].condition, WonTheRest)
        impossible = contradicted(act.board, act.cards[goal])
        if not impossible and (lightning or early or not measure(act.board, slot).met):
            _announce(act, slot, goal)
            break
        passed.append((take(act, space), impossible))
    if len(passed) > GOALS_IN_PLAY:
        act.tell("goal-passed.many", amounts={"goals": len(passed)})
    for goal, impossible in passed:
        if len(passed) <= GOALS_IN_PLAY:
            act.tell("goal-passed.impossible" if impossible else "goal-passed.true", cards=[goal])
        piles.discard(act, goal)
    if LONG_HAUL in state.variants and not (passed or state.sandbox) and not state.goals[space].card:
        end_on_points(act, "over.deck", ["goal"])


def _announce(act: Action, slot: Slot, goal: str) -> None:
    if slot.owner is None:
        act.tell("goal.temporary" if slot.temporary else "goal.shared", cards=[goal])
    else:
        act.whisper("goal.private", slot.owner, cards=[goal])


def refill(act: Action) -> None:
    state = act.state
    while state.spare_spaces and Slot() in state.goals:
        at = state.goals.index(Slot())
        state.goals, state.spare_spaces = state.goals[:at] + state.goals[at + 1 :], state.spare_spaces - 1
    state.goals = tuple(slot for slot in state.goals if slot.card or not slot.temporary)
    for space, slot in enumerate(state.goals):
        if not slot.card and (slot.owner is None or state.players[slot.owner].seated):
            reveal(act, space)
