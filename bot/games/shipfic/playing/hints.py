"""Hints, in words."""

from bot.games.kit import (
    Hint,
    HintsPart,
)
from engine.core.text import Text, joined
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
        cards = match.view(None).cards
        aims = [
            Text("You can win {goal}: “{text}”", goal=cards[goal].title, text=cards[goal].text)
            for goal in found.goals
        ]
        steps = [
            joined([f"{number}.", joined([step, reason if len(found.steps) > 1 else None], " → ")])
            for number, (step, reason) in enumerate(zip(found.steps, found.reasons, strict=True), 1)
        ]
        return Hint([*aims, *steps], found.answers)
