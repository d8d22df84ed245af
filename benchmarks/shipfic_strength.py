"""How often one Shipfic computer beats another, how long it thinks, and how much it gives others to read.

python -m benchmarks.shipfic_strength hard easy [GAMES] [FIRST_SEED]

It plays 200 two-player Core games from seed 1000, each deal twice with the seats swapped. The players were
tuned on lower seeds only.
"""

import sys
from dataclasses import dataclass, field
from statistics import median
from time import process_time

from engine.core.errors import IllegalAnswer
from engine.core.game import Computer, Setup
from engine.core.prompt import Answer
from engine.core.simulate import computers, play
from engine.shipfic.game import SHIPFIC
from engine.shipfic.rules.turn import PLAY
from engine.shipfic.state.position import State
from engine.shipfic.state.view import ShipficMatch, View

FIRST_SEED = 1000
"""The players were tuned on lower seeds only."""


@dataclass
class Turn:
    answers: list[Answer] = field(default_factory=list)
    seconds: float = 0
    plays: int = 0
    powers: list[tuple[ShipficMatch, int]] = field(default_factory=list)
    """Where it used a power that it could have declined, and which of its answers that was."""

    def pointless(self) -> int:
        """The powers without which the same turn leaves the same scores, hands, Goals and grid."""
        return sum(
            _result(before, self.answers[at:])
            == _result(before, [before.prompt.default(), *self.answers[at + 1 :]])
            for before, at in self.powers
            if before.prompt
        )


def _result(before: ShipficMatch, answers: list[Answer]) -> object:
    match = before.copy()
    try:
        for answer in answers:
            match.answer(before.active, answer)
    except IllegalAnswer:
        return object()
    state = match.state
    return state.players, state.goals, state.ponies, state.ships


class Watched:
    """A computer, and the turns that it has taken."""

    def __init__(self, computer: Computer[State, View]) -> None:
        self._computer, self._turn = computer, -1
        self.turns: list[Turn] = []

    def __call__(self, match: ShipficMatch, seed: int) -> Answer:
        began = process_time()
        answer, prompt = self._computer(match, seed), match.prompt
        if not prompt or prompt.seat != match.active:
            return answer
        if match.turn != self._turn or not match.revision:
            self._turn = match.turn
            self.turns.append(Turn())
        turn = self.turns[-1]
        turn.seconds += process_time() - began
        turn.plays = max(turn.plays, match.after(answer).state.ledger.plays)
        optional = any(option.button and option.default for option in prompt.step.options)
        if prompt.key != PLAY and optional and answer != prompt.default():
            turn.powers.append((match.copy(), len(turn.answers)))
        turn.answers.append(answer)
        return answer


def game(first: Computer[State, View], second: Computer[State, View], number: int, first_seed: int) -> bool:
    """Whether `first` wins."""
    deal, seat = divmod(number, 2)
    outcome = play(SHIPFIC, Setup(2, first_seed + deal), [second, first] if seat else [first, second]).outcome
    return outcome is not None and outcome.winners == (seat,)


def summary(turns: list[Turn]) -> str:
    return (
        f"Over {len(turns)} turns: a median of {1000 * median(turn.seconds for turn in turns):.0f} ms, "
        f"{sum(turn.plays for turn in turns) / len(turns):.2f} plays, "
        f"{sum(len(turn.powers) for turn in turns) / len(turns):.2f} optional powers and "
        f"{sum(turn.pointless() for turn in turns) / len(turns):.2f} pointless ones a turn."
    )


def measure(level: str, rival: str, games: int = 200, first_seed: int = FIRST_SEED) -> str:
    players, wins, turns = computers(SHIPFIC), 0, list[Turn]()
    for number in range(games):
        wins += game(watched := Watched(players[level]), players[rival], number, first_seed)
        turns += watched.turns
    return f"{level} beat {rival} in {wins} of {games}. {summary(turns)}"


if __name__ == "__main__":
    print(measure(sys.argv[1], sys.argv[2], *map(int, sys.argv[3:])))
