"""Computer players. Both look only at a sample, in which every hidden card has been dealt afresh."""

from collections.abc import Hashable, Iterator
from itertools import islice
from typing import TypeAlias

from engine.core.chance import Chance
from engine.core.match import Match
from engine.core.prompt import Answer
from engine.core.search import Line, best_line
from engine.duel.computer.worth import worth
from engine.duel.rules.menu import END
from engine.duel.rules.turn import KEEP, MULLIGAN
from engine.duel.state.position import State
from engine.duel.state.view import View

Duel: TypeAlias = Match[State, View]
BUDGET, WIDTH = 90, 3
"""Positions tried for one answer, and lines of play kept at each depth."""
_MOST_CHOICES = 12


def easy(match: Duel, seed: int) -> Answer:
    """Fills empty lines with whoever it can afford, tries other cards now and then, and never looks ahead."""
    prompt, chance = match.prompt, Chance(seed)
    assert prompt
    if prompt.key != "main":
        return prompt.default()
    view = match.view(prompt.seat)
    characters = {held.card.number for held in view.hand if held.card.kind == "character"}
    answers = list(prompt.answers())
    fills = [each for each in answers if each[0] in characters]
    return chance.pick(fills or [each for each in answers if each[0] not in characters])


def hard(match: Duel, seed: int) -> Answer:
    """Searches its own plays, and judges each by how the turn would then end."""
    assert match.prompt
    if match.prompt.key == "mulligan":
        return (KEEP if openers(match.view(match.prompt.seat)) >= 2 else MULLIGAN,)
    if len(answers := list(islice(match.prompt.answers(), 2))) == 1:
        return answers[0]
    return think(match, seed).answers[0]


def openers(view: View) -> int:
    """The characters in hand that are cheap enough for the first turns."""
    return sum(held.card.kind == "character" and held.card.cost <= 3 for held in view.hand)


def think(match: Duel, seed: int) -> Line[State, View]:
    assert match.prompt
    seat, turn, planning = match.prompt.seat, match.turn, match.prompt.key == "main"

    def moves(position: Duel) -> Iterator[Answer]:
        prompt = position.prompt
        assert prompt
        if planning and position.state.phase != "main":
            return  # Contact is searched when it comes.
        # The default goes first, so that it wins a tie and nothing is played without a gain.
        yield (default := prompt.default())
        limit = _MOST_CHOICES if prompt.key in ("discard", "arrange") else None
        yield from (answer for answer in islice(prompt.answers(), limit) if answer != default)

    def value(position: Duel) -> float:
        return worth(_finished(position, turn), seat)

    return best_line(match.sample(seat, seed), moves=moves, value=value, budget=BUDGET, width=WIDTH, key=_key)


def _key(match: Duel) -> Hashable:
    state = match.state
    sides = [
        (each.lines, sorted(each.hand), each.scenes, each.deck[-1:], each.stage, each.plans, each.lasting)
        for each in state.sides
    ]
    return repr((sides, state.phase, state.lines_ahead, match.prompt and match.prompt.step.text))


def _finished(match: Duel, turn: int) -> State:
    """The position once this turn has ended, if everybody gives default answers."""
    if match.prompt and match.turn == turn:
        match = match.copy()
    while (prompt := match.prompt) and match.turn == turn:
        match.answer(prompt.seat, (END,) if prompt.key == "main" else prompt.default())
    return match.state
