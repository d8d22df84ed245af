"""A hint is a computer teammate's answer, with the odds of an attempt."""

from bot.games.kit import (
    Hint,
    HintsPart,
)
from engine.adventure.computer.odds import odds
from engine.adventure.computer.players import hard
from engine.adventure.state.position import State
from engine.adventure.state.view import View
from engine.core.match import Match
from engine.core.text import Text


class AdventureHints(HintsPart[State, View]):
    def hint(self, match: Match[State, View], seed: int) -> Hint:
        prompt = match.prompt
        assert prompt
        lines = [
            Text("A computer teammate would choose: {answer}.", answer=prompt.spelled(hard(match, seed)))
        ]
        if any(option.id == "attempt" for option in prompt.step.options):
            chance = odds(match.view(prompt.seat).board, prompt.seat)
            lines.append(
                Text(
                    "The team could pay for about {share} of the Chaos that an attempt may reveal.",
                    share=f"{chance:.0%}",
                )
            )
        return Hint(lines)
