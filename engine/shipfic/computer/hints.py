"""Advice for a person, from what their seat knows."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.core.prompt import Answer, Prompt
from engine.core.text import Text, Words, joined, listed
from engine.shipfic.computer.players import BUDGET, plan
from engine.shipfic.computer.worth import Judge
from engine.shipfic.state.board import Board
from engine.shipfic.state.cells import place_name, read_place
from engine.shipfic.state.goals.worth import measure
from engine.shipfic.state.position import State
from engine.shipfic.state.view import ShipficMatch


class Hint(NamedTuple):
    answers: tuple[Answer, ...]
    steps: list[Words]
    """One line for each answer: the choices to make, in order."""
    goals: list[str]
    reasons: list[Words]
    """What each step does for those Goals. Empty if it has nothing to show yet."""


def spelled(prompt: Prompt, answer: Answer) -> Words:
    """As the controls read, with the names of places."""
    picks: list[Words] = []
    lead = ""
    for step, option in prompt.picks(answer):
        name = place_name(*read_place(option.place)) if option.place else ""
        if step.joined and name:
            lead = f"{name} {step.joined}"
        elif name or option.card or not step.forced:
            picks.append(joined([lead, name, option.label]))
            lead = ""
    return joined(picks, " › ")


def _reason(before: State, after: State, seat: int, goals: Sequence[str]) -> Words:
    gained = {each.card for each in after.players[seat].won} - {
        each.card for each in before.players[seat].won
    }
    if won := [after.cards[goal].title for goal in goals if goal in gained]:
        return Text("wins {goals}", goals=listed(won))
    earlier, later = Board(before), Board(after)
    for slot in after.goals:
        if slot.card and slot.card in goals and slot in before.goals:
            have, need = measure(later, slot)
            if have > measure(earlier, slot)[0]:
                if len(goals) == 1:
                    return Text("makes {have} of {need}", have=have, need=need)
                title = after.cards[slot.card].title
                return Text("makes {have} of {need} for {goal}", have=have, need=need, goal=title)
    return ""


def _follow(sample: ShipficMatch, seat: int, answers: Sequence[Answer], goals: Iterable[str]) -> Hint:
    """Play a line as far as its last win of one of these Goals that comes before any hidden card."""
    hint, steps, states = Hint((), [], [], []), list[Words](), [sample.state.copy()]
    for count, answer in enumerate(answers, 1):
        if (prompt := sample.prompt) is None or not prompt.seat == sample.active == seat:
            break
        picks = spelled(prompt, answer)
        steps.append(joined([sample.state.cards[prompt.card].title, picks], ": ") if prompt.card else picks)
        glimpse = sample.glimpse(answer)
        states.append(glimpse.state)
        won = [won.card for won in glimpse.state.players[seat].won if won.card in goals]
        if len(won) > len(hint.goals):
            hint = Hint(tuple(answers[:count]), steps.copy(), won, [])
        if glimpse.until == "hidden":
            break
        sample.answer(seat, answer)
    moves = pairwise(states[: len(hint.steps) + 1])
    return hint._replace(reasons=[_reason(before, after, seat, hint.goals) for before, after in moves])


def find_hint(match: ShipficMatch, seed: int) -> Hint | None:
    """A way for the prompted seat to win a Goal this turn, if the search finds one."""
    assert match.prompt
    seat = match.prompt.seat
    sample = match.sample(seat, seed)
    judge = Judge(sample, seat)
    line = plan(judge, sample, 3 * BUDGET, for_points=True)
    if line.value <= judge.points(sample):
        return None
    hint = _follow(match.sample(seat, seed), seat, line.answers, judge.wants)
    return hint if hint.goals else None
