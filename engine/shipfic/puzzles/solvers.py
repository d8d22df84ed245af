"""Players that a puzzle should defeat."""

from dataclasses import replace

from engine.core.chance import Chance
from engine.core.prompt import Answer, Step
from engine.core.search import best_line
from engine.shipfic.computer.candidates import Candidates
from engine.shipfic.computer.players import BUDGET, WIDTH, easy
from engine.shipfic.computer.trimming import mid_play
from engine.shipfic.computer.worth import Judge
from engine.shipfic.puzzles.puzzle import Puzzle, solved
from engine.shipfic.rules.menu import END
from engine.shipfic.rules.moves import Pair, Replace, Slide, answer_for
from engine.shipfic.state.view import ShipficMatch

_MOST_ANSWERS = 40
"""Searches and Replaces can go round for ever."""


def easy_solves(puzzle: Puzzle, seed: int) -> bool:
    match, chance = puzzle.start(), Chance(seed)
    while match.prompt and match.revision < _MOST_ANSWERS:
        match.answer(0, easy(match, chance.bits()))
    return solved(match)


def luck_solves(puzzle: Puzzle, seed: int) -> bool:
    """Random play, which goes on for as long as it has a card to play."""
    match, chance = puzzle.start(), Chance(seed)
    while (prompt := match.prompt) and match.revision < _MOST_ANSWERS:
        if not mid_play(match):
            if not (plays := [option for option in prompt.step.options if option.id != END]):
                break
            prompt = replace(prompt, step=Step("", plays))
        match.answer(0, prompt.random(chance))
    return solved(match)


def plain_play_solves(puzzle: Puzzle) -> bool:
    """Whether a search gets there with no Love Poison, and with every power declined."""
    start = puzzle.start()
    judge = Judge(start, 0)

    def moves(match: ShipficMatch) -> list[Answer]:
        assert match.prompt
        if mid_play(match):
            return [match.prompt.default()]
        likely = Candidates(judge, match, 2).best(60)
        plain = [move for move in likely if isinstance(move, Pair | Slide | Replace)]
        return [answer_for(match.state, move) for move in plain[: 6 if match.state.ledger.plays else 12]]

    line = best_line(
        start,
        moves=moves,
        value=judge.points,
        promise=judge.promise,
        unfinished=mid_play,
        key=judge.key,
        budget=BUDGET // 2,
        width=WIDTH - 1,
    )
    return solved(line.match)
