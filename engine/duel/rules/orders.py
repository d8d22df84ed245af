"""What a player can settle in advance, so that their rival need not wait."""

from engine.core.game import StandingOrder
from engine.core.prompt import Option
from engine.core.text import Text
from engine.duel.state.position import State

AUTOMATIC, NEVER, ALWAYS = "automatic", "never", "always"
BOOSTS = StandingOrder(
    "boosts",
    Text("Boosts"),
    (
        Option("ask", Text("Ask when they could change the result")),
        Option(
            AUTOMATIC, Text("Automatic when defending"), Text("The fewest scenes that win, or else that tie")
        ),
        Option(NEVER, Text("None when defending")),
        Option(ALWAYS, Text("Always ask"), Text("Even when no boost could change the result")),
    ),
)

FINE_POINTS = StandingOrder(
    "fine-points",
    Text("Fine points"),
    (
        Option(AUTOMATIC, Text("Settle them for me"), Text("An open line with one way forward takes it")),
        Option(
            ALWAYS,
            Text("Always ask"),
            Text("Skipping any open line, which scene is used, and who gets a second Treat"),
        ),
    ),
)


def asks_fine_points(state: State, seat: int) -> bool:
    return state.order(seat, FINE_POINTS.key) == ALWAYS
