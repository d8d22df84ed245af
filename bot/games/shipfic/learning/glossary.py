"""The terms of the rules, for `/inspect`."""

from bot.games.kit import Term
from engine.shipfic.state.variants import VARIANTS

TERMS = (
    Term(
        "Chain",
        "A group of Ponies joined by Ships, in which every Pony fits the Goal. It may branch. "
        "A Pony who does not fit splits it in two.",
        ("in a chain",),
    ),
    Term(
        "Shipped",
        "Two Ponies are shipped when a Ship lies between them. Neighbours with no Ship between them are not, "
        "and Ships never run corner to corner.",
        ("shipping", "shipped with"),
    ),
    Term(
        "Breaking a Ship",
        "A Ship breaks when it leaves the grid, or when either of its Ponies moves or leaves.",
        ("break", "break up", "broken up", "broken ship"),
    ),
    Term(
        "Cut off",
        "Every card must reach the Start card through Ships. Whatever cannot is discarded.",
        ("disconnected", "stranded"),
    ),
    Term(
        "Swap",
        "Ponies anywhere on the grid trade places, and their powers do not fire. Their old Ships break and "
        "their new ones count as played, unless two of them only trade ends.",
    ),
    Term(
        "Replace",
        "Play this Pony from your hand onto another, who is discarded. It needs no Ship, and it counts as "
        "playing a Pony. The old Pony's Ships break, and each counts as newly played.",
    ),
    Term(
        "Search",
        "Take a card from a discard pile. Use it this turn or lose it. It counts as played from your hand.",
    ),
    Term("Draw", "As a power: take a Pony or a Ship from its deck. You also draw back up as your turn ends."),
    Term(
        "New Goal",
        "Discard a Goal and turn up another. One that comes up true already is discarded too, and for that "
        "the whole turn so far counts.",
    ),
    Term(
        "Copy",
        "Use the power of a Pony on the grid. Replace, and other powers that are used from the hand, cannot "
        "be copied.",
    ),
    Term("Love Poison", "This Ship can move a Pony who is already on the grid, and fire its power again."),
    Term(
        "Disguise",
        "A Changeling picks a disguise when it is played or moved, and has that Pony's name, symbols and "
        "keywords for the turn. Until then, its race symbol shows only what it can imitate.",
    ),
    Term(
        "Changes",
        "A change of gender, race, timeline or keyword lasts until the turn ends, unless the card says "
        "otherwise.",
        ("gender swap",),
    ),
    Term(
        "Timeline",
        "A symbol for a Pony from another world: an hourglass is Dystopian, a person is Equestria Girls, and "
        "a hand mirror is the Mirror world.",
    ),
    Term(
        "Race",
        "Earth Pony, Pegasus, Unicorn or Alicorn. An Alicorn is a race of its own, and is a Princess only if "
        "it has that keyword.",
    ),
    Term("Keyword", "A word under a Pony's name, such as Villain. Goals and powers ask for them."),
    Term(
        "Winning a Goal",
        "Make a Goal true on your turn and it is yours at once. Goals are checked when the cards land, and "
        "again after each whole power, so you can win several together. One that is already true when it "
        "turns up is discarded, and nobody scores it.",
        ("scoring", "claim a goal", "already true"),
    ),
    Term(
        "Winning the game",
        "Reach 11 points with 2 or 3 players, 9 with 4, or 7 with more, unless the host set a target.",
        ("win", "winning", "target", "points to win"),
    ),
    Term(
        "Order of powers",
        "The Ship's power happens first, then the Pony's. A Ship that is slid between two Ponies who are "
        "already on the grid fires neither Pony's power.",
        ("timing", "power order"),
    ),
    Term(
        "Hand size",
        "You play at least one card in your turn, and then draw back up to seven, choosing how many are "
        "Ponies and how many are Ships. With no legal play, you may discard your hand and draw another.",
        ("hand limit", "end of turn", "no legal play", "mulligan"),
    ),
    Term(
        "Empty deck",
        "It is shuffled anew from its discards. If those are gone too, whoever must draw gives up a card "
        "from the grid.",
        ("reshuffle",),
    ),
    *(Term(variant.title, f"A variant. {variant.summary}") for variant in VARIANTS.values()),
)
