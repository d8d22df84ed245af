"""Hints and marks, in words."""

from collections.abc import Sequence

from bot.games.kit import (
    Hint,
    HintsPart,
)
from engine.core.english import listed
from engine.core.prompt import Answer, Option
from engine.shipfic.computer.hints import find_hint, winning_options
from engine.shipfic.state.view import ShipficMatch, View


class ShipficHints(HintsPart[View]):
    def hint(self, match: ShipficMatch, seed: int) -> Hint:
        if (found := find_hint(match, seed)) is None:
            return Hint(
                ["No sure way to win a Goal this turn was found. A draw or a New Goal power may open one."]
            )
        goals = listed(match.view(None).cards[goal].title for goal in found.goals)
        steps = [f"{number}. {step}" for number, step in enumerate(found.steps, 1)]
        return Hint([f"You can win {goals}:", *steps], found.answers)

    def marks(self, match: ShipficMatch, draft: Answer, options: Sequence[Option]) -> dict[str, str]:
        return dict.fromkeys(winning_options(match, draft, options), "Wins a Goal")
