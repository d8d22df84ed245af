"""What a worker does with a game. Every worker pays in memory for each import here."""

import time
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import TypeVar

from bot.games.kit import Hint, Kit, Picture
from bot.games.kit.fanfic import Fanfic, Manuscript, Writer
from engine.core.language import Language, reading
from engine.core.match import Match
from engine.core.prompt import Answer
from engine.core.save import Save

T = TypeVar("T")
SLICE_SECONDS = 0.5
"""A computer that has thought this long goes to the back of the queue before its next answer."""
_MOST_ANSWERS = 100


def take_turn(
    kit: Kit, save: Save, level: str, seed: int, so_far: Sequence[Answer] = (), taste: int | None = None
) -> tuple[list[Answer], bool]:
    """A computer's answers after one more slice of thought, and whether they are all.

    They are once its turn ends or somebody else is asked. How they were sliced makes no difference to them.
    """
    match, computer = Match.load(kit.game, save), kit.game.computer(level, taste)
    assert match.prompt
    seat, turn, answers = match.prompt.seat, match.turn, list(so_far)
    for answer in answers:
        match.answer(seat, answer)
    slice_ends = time.thread_time() + SLICE_SECONDS
    while match.prompt and (match.prompt.seat, match.turn) == (seat, turn) and len(answers) < _MOST_ANSWERS:
        if len(answers) > len(so_far) and time.thread_time() >= slice_ends:
            return answers, False
        answers.append(computer(match, seed + len(answers)))
        match.answer(seat, answers[-1])
    return answers, True


def hint(kit: Kit, save: Save, seed: int) -> Hint:
    assert kit.hints
    return kit.hints.hint(Match.load(kit.game, save), seed)


def replay(kit: Kit, save: Save, frames: Sequence[str], most_bytes: int) -> Picture | None:
    assert kit.replay
    return kit.replay.draw(Match.load(kit.game, save).view(None), frames, most_bytes)


def fanfic(kit: Kit, save: Save, manuscript: Manuscript, most_bytes: int) -> Fanfic:
    return Writer(kit, Match.load(kit.game, save).view(None), manuscript).write(most_bytes)


_Build = Callable[[Path], Kit]


@cache
def _kit(kind: _Build, data_dir: Path) -> Kit:
    return kind(data_dir)


def on_kit(
    language: Language, job: Callable[..., T], kind: _Build, data_dir: Path, *args: object, **kwargs: object
) -> T:
    with reading(language):
        return job(_kit(kind, data_dir), *args, **kwargs)
