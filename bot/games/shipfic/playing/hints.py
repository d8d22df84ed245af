"""Hints, in words."""

from bot.games.kit import (
    Hint,
    HintsPart,
)
from engine.core.text import Text, joined, listed
from engine.shipfic.computer.hints import find_hint
from engine.shipfic.state.position import State
from engine.shipfic.state.view import ShipficMatch, View


class ShipficHints(HintsPart[State, View]):
    def hint(self, match: ShipficMatch, seed: int) -> Hint:
        if (found := find_hint(match, seed)) is None:
            return Hint(
                [
                    Text(
                        "No sure way to win a Goal this turn was found. "
                        "A draw or a New Goal power may open one."
                    )
                ]
            )
        goals = listed(match.view(None).cards[goal].title for goal in found.goals)
        steps = [joined([f"{number}.", step]) for number, step in enumerate(found.steps, 1)]
        return Hint([Text("You can win {goals}:", goals=goals), *steps], found.answers)
