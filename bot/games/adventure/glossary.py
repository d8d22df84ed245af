"""The terms of the rules, for `/inspect`."""

from bot.games.kit import Term

TERMS = (
    Term(
        "Cloud",
        "One falls on the Hurdle as each turn ends or, after its Setback, on the Final Challenge. The team "
        "loses when the Final Challenge reaches its Cloud Limit.",
        ("cloud limit", "losing"),
    ),
    Term(
        "Setback",
        "It strikes when a Hurdle reaches its Cloud Limit: by our own rule, only once. You must still "
        "overcome the Hurdle.",
    ),
    Term(
        "Chaos",
        "An attempt reveals one Chaos card, or two for the Final Challenge, and each asks for a little more. "
        "By our own rule you pay for everything, or pay nothing and put a Cloud on the Final Challenge.",
        ("attempt",),
    ),
    Term(
        "Intercept",
        "At each attempt, it takes the leftmost matching cards from the Row. Beat the Hurdle before its "
        "Setback and they go back into the deck. Otherwise they leave the game.",
    ),
    Term(
        "Discover",
        "Count a Trait or Keyword in all hands and on all cards in play. Alone, count the Row too.",
    ),
    Term(
        "Task",
        "Something to do at a Location, once. After its third, everyone takes a cube and a new Location "
        "arrives.",
    ),
    Term(
        "Battery",
        "1 Energon completes the Battery of its colour, and Black completes any. With no such Energon, a "
        "matching cube will do. Batteries keep between turns.",
        ("batteries", "energon"),
    ),
    Term(
        "Flip",
        "Spend the listed Batteries to flip, and you start each turn with Energon. Spend all 3 to unleash "
        "your Flipped ability, which by our own rule flips you back.",
        ("unleash", "flipped"),
    ),
    Term("Resource token", "It is 2 Help, 2 Info or 2 Move, and keeps until it is spent."),
    Term(
        "Lasso",
        "Applejack sets a Row card aside. On a later turn she can buy it into her hand at half price, "
        "rounded down.",
    ),
)
