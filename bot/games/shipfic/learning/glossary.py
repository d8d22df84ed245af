"""The terms of the rules, for `/inspect`."""

from bot.games.kit import Term
from engine.core.text import Sense, Text
from engine.shipfic.state.variants import VARIANTS

TERMS = (
    Term(
        Text("Chain"),
        Text(
            "A group of Ponies joined by Ships, in which every Pony fits the Goal. It may branch. A Pony who "
            "does not fit splits it in two."
        ),
        (Text("in a chain"),),
    ),
    Term(
        Text("Shipped"),
        Text(
            "Two Ponies are shipped when a Ship lies between them. Neighbours with no Ship between them are "
            "not, and Ships never run corner to corner."
        ),
        (Text("shipping"), Text("shipped with")),
    ),
    Term(
        Text("Breaking a Ship"),
        Text("A Ship breaks when it leaves the grid, or when either of its Ponies moves or leaves."),
        (Text("break"), Text("break up"), Text("broken up"), Text("broken ship")),
    ),
    Term(
        Text("Cut off"),
        Text("Every card must reach the Start card through Ships. Whatever cannot is discarded."),
        (Text("disconnected"), Text("stranded")),
    ),
    Term(
        Sense("kind of power", "Swap"),
        Text(
            "Ponies anywhere on the grid trade places, and their powers do not fire. Their old Ships break "
            "and their new ones count as played, unless two of them only trade ends."
        ),
    ),
    Term(
        Sense("kind of power", "Replace"),
        Text(
            "Play this Pony from your hand onto another, who is discarded. It needs no Ship, and it counts "
            "as playing a Pony. The old Pony's Ships break, and each counts as newly played."
        ),
    ),
    Term(
        Sense("kind of power", "Search"),
        Text(
            "Take a card from a discard pile. Use it this turn or lose it. It counts as played from your "
            "hand."
        ),
    ),
    Term(
        Sense("kind of power", "Draw"),
        Text("As a power: take a Pony or a Ship from its deck. You also draw back up as your turn ends."),
    ),
    Term(
        Text("New Goal"),
        Text(
            "Discard a Goal and turn up another. One that comes up true already is discarded too, and for "
            "that the whole turn so far counts."
        ),
    ),
    Term(
        Sense("kind of power", "Copy"),
        Text(
            "Use the power of a Pony on the grid. Replace, and other powers that are used from the hand, "
            "cannot be copied."
        ),
    ),
    Term(
        Text("Love Poison"),
        Text("This Ship can move a Pony who is already on the grid, and fire its power again."),
    ),
    Term(
        Sense("kind of power", "Disguise"),
        Text(
            "A Changeling picks a disguise when it is played or moved, and has that Pony's name, symbols and "
            "keywords for the turn. Until then, its race symbol shows only what it can imitate."
        ),
    ),
    Term(
        Text("Changes"),
        Text(
            "A change of gender, race, timeline or keyword lasts until the turn ends, unless the card says "
            "otherwise."
        ),
        (Text("gender swap"),),
    ),
    Term(
        Text("Timeline"),
        Text(
            "A symbol for a Pony from another world: an hourglass is Dystopian, a person is Equestria Girls, "
            "and a hand mirror is the Mirror world."
        ),
    ),
    Term(
        Text("Race"),
        Text(
            "Earth Pony, Pegasus, Unicorn or Alicorn. An Alicorn is a race of its own, and is a Princess "
            "only if it has that keyword."
        ),
    ),
    Term(
        Text("Keyword"), Text("A word under a Pony's name, such as Villain. Goals and powers ask for them.")
    ),
    Term(
        Text("Winning a Goal"),
        Text(
            "Make a Goal true on your turn and it is yours at once. Goals are checked when the cards land, "
            "and again after each whole power, so you can win several together. One that is already true "
            "when it turns up is discarded, and nobody scores it."
        ),
        (Text("scoring"), Text("claim a goal"), Text("already true")),
    ),
    Term(
        Text("Winning the game"),
        Text("Reach 11 points with 2 or 3 players, 9 with 4, or 7 with more, unless the host set a target."),
        (Text("win"), Text("winning"), Text("target"), Text("points to win")),
    ),
    Term(
        Text("Order of powers"),
        Text(
            "The Ship's power happens first, then the Pony's. A Ship that is slid between two Ponies who are "
            "already on the grid fires neither Pony's power."
        ),
        (Text("timing"), Text("power order")),
    ),
    Term(
        Text("Hand size"),
        Text(
            "You play at least one card in your turn, and then draw back up to seven, choosing how many are "
            "Ponies and how many are Ships. With no legal play, you may discard your hand and draw another."
        ),
        (Text("hand limit"), Text("end of turn"), Text("no legal play"), Text("mulligan")),
    ),
    Term(
        Text("Empty deck"),
        Text(
            "It is shuffled anew from its discards. If those are gone too, whoever must draw gives up a card "
            "from the grid."
        ),
        (Text("reshuffle"),),
    ),
    *(
        Term(variant.title, Text("A variant. {summary}", summary=variant.summary))
        for variant in VARIANTS.values()
    ),
)
