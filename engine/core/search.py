"""Looking ahead through one player's turn, for any game."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Generic

from engine.core.game import S, V
from engine.core.match import Match
from engine.core.prompt import Answer


@dataclass(slots=True)
class Line(Generic[S, V]):
    """Some answers, the position that they lead to, and its worth."""

    answers: tuple[Answer, ...]
    match: Match[S, V]
    value: float


def best_line(
    sample: Match[S, V],
    *,
    moves: Callable[[Match[S, V]], Iterable[Answer]],
    value: Callable[[Match[S, V]], float],
    budget: int,
    width: int,
    key: Callable[[Match[S, V]], Hashable] | None = None,
) -> Line[S, V]:
    """Beam search over the prompted seat's answers, until its turn ends or somebody else is asked.

    `budget` counts positions, not time, so a seed gives the same game on any machine. List the likeliest
    `moves` first. Positions with an equal `key` are explored once. Of equal lines, the shortest wins.
    """
    assert sample.prompt
    seat, turn = sample.prompt.seat, sample.turn
    beam = [Line((), sample, 0.0)]
    best: Line[S, V] | None = None
    seen: set[Hashable] = set()
    while beam and budget > 0:
        found = []
        for line in beam:
            for answer in moves(line.match):
                if budget <= 0:
                    break
                budget -= 1
                match = line.match.copy()
                match.answer(seat, answer)
                if key:
                    if (position := key(match)) in seen:
                        continue
                    seen.add(position)
                found.append(Line((*line.answers, answer), match, value(match)))
        found.sort(key=lambda line: -line.value)
        if found and (best is None or found[0].value > best.value):
            best = found[0]
        beam = [
            line
            for line in found
            if (prompt := line.match.prompt) and prompt.seat == seat and line.match.turn == turn
        ][:width]
    return best or Line((sample.prompt.default(),), sample, value(sample))
