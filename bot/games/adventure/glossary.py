"""The terms of the rules, for `/inspect`."""

from bot.games.kit import Term
from engine.core.text import Text

TERMS = (
    Term(
        Text("Cloud"),
        Text(
            "One falls on the Hurdle as each turn ends or, after its Setback, on the Final Challenge. The "
            "team loses when the Final Challenge reaches its Cloud Limit."
        ),
        (Text("cloud limit"), Text("losing")),
    ),
    Term(
        Text("Setback"),
        Text(
            "It strikes when a Hurdle reaches its Cloud Limit: by our own rule, only once. You must still "
            "overcome the Hurdle."
        ),
    ),
    Term(
        Text("Chaos"),
        Text(
            "An attempt reveals one Chaos card, or two for the Final Challenge, and each asks for a little "
            "more. By our own rule you pay for everything, or pay nothing and put a Cloud on the Final "
            "Challenge."
        ),
        (Text("attempt"),),
    ),
    Term(
        Text("Intercept"),
        Text(
            "At each attempt, it takes the leftmost matching cards from the Row. Beat the Hurdle before its "
            "Setback and they go back into the deck. Otherwise they leave the game."
        ),
    ),
    Term(
        Text("Discover"),
        Text("Count a Trait or Keyword in all hands and on all cards in play. Alone, count the Row too."),
    ),
    Term(
        Text("Task"),
        Text(
            "Something to do at a Location, once. After its third, everyone takes a cube and a new Location "
            "arrives."
        ),
    ),
    Term(
        Text("Battery"),
        Text(
            "1 Energon completes the Battery of its colour, and Black completes any. With no such Energon, a "
            "matching cube will do. Batteries keep between turns."
        ),
        (Text("batteries"), Text("energon")),
    ),
    Term(
        Text("Flip"),
        Text(
            "Spend the listed Batteries to flip, and you start each turn with Energon. Spend all 3 to "
            "unleash your Flipped ability, which by our own rule flips you back."
        ),
        (Text("unleash"), Text("flipped")),
    ),
    Term(Text("Resource token"), Text("It is 2 Help, 2 Info or 2 Move, and keeps until it is spent.")),
    Term(
        Text("Lasso"),
        Text(
            "Applejack sets a Row card aside. On a later turn she can buy it into her hand at half price, "
            "rounded down."
        ),
    ),
)
