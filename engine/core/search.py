"""Looking ahead through one player's turn, for any game."""

from collections.abc import Callable, Hashable, Iterable, Iterator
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
    promise: Callable[[Match[S, V]], float] | None = None,
    unfinished: Callable[[Match[S, V]], bool] | None = None,
) -> Line[S, V]:
    """Beam search over the prompted seat's answers, until its turn ends or somebody else is asked.

    `budget` counts positions, not time, so a seed gives the same game on any machine. List the likeliest
    `moves` first. Positions with an equal `key` are explored once. Of equal lines, the shortest wins.

    `promise` is what a position may yet lead to. It steers the beam, but counts for nothing in the result.
    An `unfinished` position, such as the middle of a power, is played on at once instead of being judged.
    """
    assert sample.prompt
    seat, turn = sample.prompt.seat, sample.turn
    seen: set[Hashable] = set()

    def goes_on(match: Match[S, V]) -> bool:
        return match.prompt is not None and match.prompt.seat == seat and match.turn == turn

    def extend(answers: tuple[Answer, ...], parent: Match[S, V]) -> Iterator[Line[S, V]]:
        nonlocal budget
        for answer in moves(parent):
            if budget <= 0:
                return
            budget -= 1
            match = parent.after(answer)
            if unfinished and budget > 0 and goes_on(match) and unfinished(match):
                yield from extend((*answers, answer), match)
                continue
            if key:
                if (position := key(match)) in seen:
                    continue
                seen.add(position)
            yield Line((*answers, answer), match, value(match))

    beam = [Line((), sample, 0.0)]
    best: Line[S, V] | None = None
    while beam and budget > 0:
        found = [longer for line in beam for longer in extend(line.answers, line.match)]
        found.sort(key=lambda line: -line.value)
        if found and (best is None or found[0].value > best.value):
            best = found[0]
        beam = [line for line in found if goes_on(line.match)]
        if promise:
            beam.sort(key=lambda line: -line.value - promise(line.match))
        del beam[width:]
    return best or Line((sample.prompt.default(),), sample, value(sample))
