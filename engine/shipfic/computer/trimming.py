"""Taking out of a line whatever it does as well without. Everybody has to read a computer's turn."""

from collections.abc import Callable, Iterator, Sequence

from engine.core.errors import IllegalAnswer
from engine.core.prompt import Answer
from engine.core.search import Line
from engine.shipfic.rules.turn import PLAY
from engine.shipfic.state.position import State
from engine.shipfic.state.view import ShipficMatch, View


def mid_play(match: ShipficMatch) -> bool:
    return match.prompt is not None and match.prompt.key != PLAY


def _positions(start: ShipficMatch, answers: Sequence[Answer]) -> list[ShipficMatch]:
    """Before each answer and after the last. Empty if the player could not give them all."""
    found = [start]
    for answer in answers:
        prompt = found[-1].prompt
        ours = prompt and start.prompt and (prompt.seat, found[-1].turn) == (start.prompt.seat, start.turn)
        try:
            if not (prompt and ours) or prompt.step_after(answer):
                return []
        except IllegalAnswer:
            return []
        found.append(found[-1].after(answer))
    return found


def _without_first(answers: Sequence[Answer], positions: list[ShipficMatch]) -> Iterator[list[Answer]]:
    """With its first play left out, or its first power declined."""
    prompt = positions[0].prompt
    assert prompt
    next_play = next((at for at in range(1, len(answers)) if not mid_play(positions[at])), len(answers))
    if not mid_play(positions[0]):
        if next_play < len(answers):
            yield [*answers[next_play:]]
    elif any(o.button and o.default for o in prompt.step.options) and answers[0] != prompt.default():
        # The power may have asked further questions, which declining it does not.
        yield from ([prompt.default(), *answers[at:]] for at in range(1, next_play + 1))


def trimmed(
    sample: ShipficMatch, line: Line[State, View], value: Callable[[ShipficMatch], float], *, whole: bool
) -> Line[State, View]:
    """Unless `whole`, only until its first answer is one that it needs."""
    answers, positions, at = [*line.answers], _positions(sample, line.answers), 0
    while positions and at < (len(answers) if whole else 1):
        for shorter in _without_first(answers[at:], positions[at:]):
            after = _positions(positions[at], shorter)
            if (
                after
                and mid_play(after[-1]) <= mid_play(line.match)
                and value(after[-1]) >= line.value - 1e-9
            ):
                answers[at:], positions[at:] = shorter, after
                line = Line(tuple(answers), after[-1], value(after[-1]))
                break
        else:
            at += 1
    return line
