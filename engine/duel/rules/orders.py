"""What a player can settle in advance, so that their rival need not wait."""

from engine.core.game import StandingOrder
from engine.core.prompt import Option
from engine.duel.state.position import State

AUTOMATIC, NEVER, ALWAYS = "automatic", "never", "always"
BOOSTS = StandingOrder(
    "boosts",
    "Boosts",
    (
        Option("ask", "Ask when they could change the result"),
        Option(AUTOMATIC, "Automatic when defending", "The fewest scenes that win, or else that tie"),
        Option(NEVER, "None when defending"),
        Option(ALWAYS, "Always ask", "Even when no boost could change the result"),
    ),
)

FINE_POINTS = StandingOrder(
    "fine-points",
    "Fine points",
    (
        Option(AUTOMATIC, "Settle them for me", "An open line with one way forward takes it"),
        Option(
            ALWAYS, "Always ask", "Skipping any open line, which scene is used, and who gets a second Treat"
        ),
    ),
)


def asks_fine_points(state: State, seat: int) -> bool:
    return state.order(seat, FINE_POINTS.key) == ALWAYS
