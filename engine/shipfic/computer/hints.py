"""Advice for a person, from what their seat knows."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.core.errors import IllegalAnswer
from engine.core.prompt import Answer
from engine.shipfic.computer.players import BUDGET, plan
from engine.shipfic.computer.worth import Judge
from engine.shipfic.state.view import ShipficMatch

OTHER_DEALS = 3
"""A line must win however the hidden cards lie, so it is tried again on this many other deals."""


class Hint(NamedTuple):
    answers: tuple[Answer, ...]
    steps: list[str]
    """One line for each answer: the choices to make, in order."""
    goals: list[str]


def _follow(sample: ShipficMatch, seat: int, answers: Sequence[Answer], goals: Iterable[str]) -> Hint:
    """Play a line as far as its last win of one of these Goals."""
    hint, steps = Hint((), [], []), []
    for count, answer in enumerate(answers, 1):
        if (prompt := sample.prompt) is None:
            break
        try:
            sample.answer(seat, answer)
        except IllegalAnswer:
            break
        asker = f"{sample.state.cards[prompt.card].title}: " if prompt.card else ""
        steps.append(asker + prompt.spelled(answer))
        won = [won.card for won in sample.state.players[seat].won if won.card in goals]
        if len(won) > len(hint.goals):
            hint = Hint(tuple(answers[:count]), steps.copy(), won)
    return hint


def find_hint(match: ShipficMatch, seed: int) -> Hint | None:
    """A way for the prompted seat to win a Goal this turn, if the search finds one."""
    assert match.prompt
    seat = match.prompt.seat
    sample = match.sample(seat, seed)
    judge = Judge(sample, seat)
    line = plan(judge, sample, 3 * BUDGET, for_points=True)
    if line.value <= judge.points(sample):
        return None
    deals = (match.sample(seat, seed + i) for i in range(OTHER_DEALS + 1))
    hint = min((_follow(deal, seat, line.answers, judge.wants) for deal in deals), key=lambda h: len(h.goals))
    return hint if hint.goals else None
