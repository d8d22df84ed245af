"""Advice for a person, from what their seat knows."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.core.prompt import Answer, Prompt
from engine.core.text import Words, joined
from engine.shipfic.computer.players import BUDGET, plan
from engine.shipfic.computer.worth import Judge
from engine.shipfic.state.cells import place_name, read_place
from engine.shipfic.state.view import ShipficMatch


class Hint(NamedTuple):
    answers: tuple[Answer, ...]
    steps: list[Words]
    """One line for each answer: the choices to make, in order."""
    goals: list[str]


def _spelled(prompt: Prompt, answer: Answer) -> Words:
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


def _follow(sample: ShipficMatch, seat: int, answers: Sequence[Answer], goals: Iterable[str]) -> Hint:
    """Play a line as far as its last win of one of these Goals that comes before any hidden card."""
    hint, steps = Hint((), [], []), list[Words]()
    for count, answer in enumerate(answers, 1):
        if (prompt := sample.prompt) is None or not prompt.seat == sample.active == seat:
            break
        picks = _spelled(prompt, answer)
        steps.append(joined([sample.state.cards[prompt.card].title, picks], ": ") if prompt.card else picks)
        glimpse = sample.glimpse(answer)
        won = [won.card for won in glimpse.state.players[seat].won if won.card in goals]
        if len(won) > len(hint.goals):
            hint = Hint(tuple(answers[:count]), steps.copy(), won)
        if glimpse.until == "hidden":
            break
        sample.answer(seat, answer)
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
    hint = _follow(match.sample(seat, seed), seat, line.answers, judge.wants)
    return hint if hint.goals else None
