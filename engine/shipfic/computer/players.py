"""The easy and the hard player."""

from dataclasses import replace

from engine.core.chance import Chance
from engine.core.prompt import Answer, Step
from engine.core.search import Line, best_line
from engine.shipfic.cards.who import Who
from engine.shipfic.computer.candidates import Candidates
from engine.shipfic.computer.powers import power_answers
from engine.shipfic.computer.trimming import mid_play, trimmed
from engine.shipfic.computer.worth import Judge
from engine.shipfic.rules.menu import END, STUCK
from engine.shipfic.rules.moves import answer_for
from engine.shipfic.rules.turn import PLAY
from engine.shipfic.state.position import State
from engine.shipfic.state.view import ShipficMatch, View

BUDGET = 260
"""The positions that `hard` may look at for one answer."""
WIDTH = 3
PLAY_COST = 0.2
"""What a play must gain to be worth everybody's reading it. A point is worth 10."""
_LOOKS_FOR_TASTE = 4
_SCORELESS = ("draw", "peek", "steal", "search-deck", "new-goal", "extra-goal", "sweep", "end-game")


def _plays(judge: Judge, match: ShipficMatch, breadth: int, most: int) -> list[Answer]:
    return [answer_for(match.state, move) for move in Candidates(judge, match, breadth).best(most)]


def plan(
    judge: Judge, sample: ShipficMatch, budget: int = BUDGET, *, for_points: bool = False
) -> Line[State, View]:
    """The best line found for the rest of the turn, without ending it.

    `for_points` cares for nothing but the score, and turns down a tie, or a power that only reveals a card.
    """
    first = sample.state.ledger.plays

    def moves(match: ShipficMatch) -> list[Answer]:
        wide = match.state.ledger.plays <= first + mid_play(match)
        if mid_play(match):
            if for_points and match.prompt and match.prompt.key in _SCORELESS:
                return [match.prompt.default()]
            return power_answers(judge, match, 3 if wide else 2)
        return _plays(judge, match, 2, budget // (16 if wide else 40))

    def value(match: ShipficMatch) -> float:
        if for_points:
            return judge.points(match)
        return judge.value(match) - PLAY_COST * max(0, match.state.ledger.plays - first)

    line = best_line(
        sample,
        moves=moves,
        value=value,
        promise=judge.promise,
        unfinished=mid_play,
        key=judge.key,
        budget=budget,
        width=WIDTH * budget // BUDGET,
    )
    return trimmed(sample, line, value, whole=for_points)


def one_play(judge: Judge, sample: ShipficMatch) -> Line[State, View]:
    """The single play, powers and all, that scores most."""

    def moves(match: ShipficMatch) -> list[Answer]:
        return power_answers(judge, match, 6) if mid_play(match) else _plays(judge, match, 4, 60)

    return best_line(sample, moves=moves, value=judge.points, unfinished=mid_play, budget=500, width=0)


def _way_out(sample: ShipficMatch) -> Answer | None:
    """Ending the turn, or the stuck-hand safeguard, where either is on offer."""
    assert sample.prompt
    offered = (option.id for option in sample.prompt.step.options if option.id in (END, STUCK))
    return next(((option,) for option in offered), None) if sample.prompt.key == PLAY else None


def hard(match: ShipficMatch, seed: int, taste: Who | None = None) -> Answer:
    assert match.prompt
    sample = match.sample(match.prompt.seat, seed)
    judge = Judge(sample, match.prompt.seat, taste)
    if mid_play(sample) and len(answers := power_answers(judge, sample, 3)) == 1:
        return answers[0]
    line, out = plan(judge, sample), _way_out(sample)
    # The margin keeps it from going round in circles for gains that are only rounding.
    return (
        out
        if out and line.value < judge.value(sample) + 0.05 + 0.02 * sample.state.ledger.plays
        else line.answers[0]
    )


def easy(match: ShipficMatch, seed: int, taste: Who | None = None) -> Answer:
    assert match.prompt
    sample = match.sample(match.prompt.seat, seed)
    assert sample.prompt
    judge = Judge(sample, match.prompt.seat, taste)
    line = one_play(judge, sample)
    if line.value > judge.points(sample):
        return line.answers[0]
    if mid_play(sample):
        useful = sample.prompt.key in ("draw", "new-goal")
        return power_answers(judge, sample, 1)[0] if useful else sample.prompt.default()
    cards = [option for option in sample.prompt.step.options if option.card] or sample.prompt.step.listed
    if out := _way_out(sample):
        return out
    prompt, chance, known = replace(sample.prompt, step=Step("", cards)), Chance(seed), sample.state.cards
    plays = [prompt.random(chance) for _ in range(_LOOKS_FOR_TASTE if taste else 1)]
    return max(plays, key=lambda play: any(judge.likes(known[card]) for card in play if card in judge.known))


LEVELS = {"easy": easy, "hard": hard}
