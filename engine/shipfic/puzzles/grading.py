"""From all that was mined to a list for each day of the week."""

from collections import Counter
from collections.abc import Iterable

from engine.core.chance import Chance
from engine.shipfic.puzzles.mining import Found
from engine.shipfic.puzzles.puzzle import Puzzles

WEEKS = 53
_GENTLE_DAYS = 2
"""On the rest, `easy` must have failed."""


def difficulty(found: Found) -> float:
    """Plays that score nothing are the hardest to see, then each kind of trick."""
    puzzle = found.puzzle
    tricks = [idea for idea in puzzle.ideas if idea != "two-at-once"]
    return found.plays + found.quiet + len(set(tricks)) + len(tricks) / 2 + len(puzzle.ponies) / 5


def _varied(pool: Iterable[Found], count: int) -> list[Found]:
    """Each pick is the one whose Goals and game have been picked least."""
    left, picked, used = list(pool), list[Found](), Counter[str | int]()
    if len(left) < count:
        raise ValueError(f"{count} puzzles are needed and {len(left)} fit. Mine more games.")
    while len(picked) < count:
        best = min(
            left, key=lambda each: sum(used[goal] for goal in each.won) / len(each.won) + used[each.game]
        )
        left.remove(best)
        picked.append(best)
        used.update((*best.won, best.game))
    return sorted(picked, key=difficulty)


def graded(pool: Iterable[Found]) -> Puzzles:
    ranked, count = sorted(pool, key=difficulty), _GENTLE_DAYS * WEEKS
    gentle = _varied([each for each in ranked if not each.beats_easy][: count * 5 // 4], count)
    hard = _varied((each for each in ranked if each.beats_easy), 7 * WEEKS - count)
    every = [each.puzzle for each in (*gentle, *hard)]
    weekdays = [every[first : first + WEEKS] for first in range(0, len(every), WEEKS)]
    for number, puzzles in enumerate(weekdays):
        Chance(number).shuffle(puzzles)
    return Puzzles(version=1, weekdays=weekdays)
