"""What a player can settle in advance, so that teammates need not wait."""

from engine.core.game import StandingOrder
from engine.core.prompt import Option

SHARE, CUBES_ORDER = "share", "cubes"
ASK, ALWAYS, NEEDED = "ask", "always", "needed"

ORDERS = (
    StandingOrder(
        SHARE,
        "Teammates spend my cubes and tokens",
        (Option(ASK, "Ask me each time"), Option(ALWAYS, "Without asking")),
    ),
    StandingOrder(
        CUBES_ORDER,
        "When I may pick a cube",
        (Option(ASK, "Ask me"), Option(NEEDED, "Take the colour that the team needs")),
    ),
)
