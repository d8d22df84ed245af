"""What a player can settle in advance, so that teammates need not wait."""

from engine.core.game import StandingOrder
from engine.core.prompt import Option
from engine.core.text import Text

SHARE, CUBES_ORDER = "share", "cubes"
ASK, ALWAYS, NEEDED = "ask", "always", "needed"

ORDERS = (
    StandingOrder(
        SHARE,
        Text("Teammates spend my cubes and tokens"),
        (Option(ASK, Text("Ask me each time")), Option(ALWAYS, Text("Without asking"))),
    ),
    StandingOrder(
        CUBES_ORDER,
        Text("When I may pick a cube"),
        (Option(ASK, Text("Ask me")), Option(NEEDED, Text("Take the colour that the team needs"))),
    ),
)
