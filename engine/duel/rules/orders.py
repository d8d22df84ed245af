"""What a player can settle in advance, so that their rival need not wait."""

from engine.core.game import StandingOrder
from engine.core.prompt import Option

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
