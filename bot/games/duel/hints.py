"""A hint is the hard computer's answer."""

from bot.games.kit import (
    Hint,
    HintsPart,
)
from engine.core.match import Match
from engine.core.text import Text
from engine.duel.computer import players as computer
from engine.duel.state.position import State
from engine.duel.state.view import View


class DuelHints(HintsPart[State, View]):
    def hint(self, match: Match[State, View], seed: int) -> Hint:
        if match.prompt is None:
            return Hint(())
        return Hint(
            [
                Text(
                    "The hard computer would choose: {move}",
                    move=match.prompt.spelled(computer.hard(match, seed)),
                )
            ]
        )
