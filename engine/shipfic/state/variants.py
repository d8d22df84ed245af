"""The published variants and table rules."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.core.errors import BadSetup
from engine.core.text import Plural, Text, joined, listed

PRIVATE_GOALS = "private-goals"
BRIDGE = "shipfic-bridge"
GREASED_LIGHTNING = "greased-lightning"
BOOST = "early-game-boost"
LONG_HAUL = "long-haul"
RIDICULOUSLY_LONG_HAUL = "ridiculously-long-haul"
SOLITAIRE = "solitaire"
ADJACENT_SHIPS = "adjacent-ships"
ONCE_PER_TURN = "once-per-turn"

UNTARGETED = (LONG_HAUL, RIDICULOUSLY_LONG_HAUL, SOLITAIRE)
"""These end the game in their own way, so they have no target score."""
BOOSTS = (4, 8, 16)
ROUNDS = 10
MOST_SEATS = 8


class Variant(NamedTuple):
    title: Text
    summary: Text


VARIANTS = {
    PRIVATE_GOALS: Variant(
        Text("Private Goals"), Text("Three secret Goals each, which you can win on anyone's turn.")
    ),
    BRIDGE: Variant(Text("Shipfic Bridge"), Text("Two teams, seated alternately, each with one score.")),
    GREASED_LIGHTNING: Variant(
        Text("Greased Lightning"), Text("Goals refill at once, and you win any that come up true.")
    ),
    BOOST: Variant(Text("Early Game Boost"), Text("The grid starts with 4, 8 or 16 random Ponies.")),
    LONG_HAUL: Variant(
        Text("Long Haul"), Text("Play until a deck and its discards run dry. Top score wins.")
    ),
    RIDICULOUSLY_LONG_HAUL: Variant(
        Text("Ridiculously Long Haul"), Text("Play until every Goal is won, or none is for ten rounds.")
    ),
    SOLITAIRE: Variant(Text("Solitaire"), Text("One player, ten turns, for a high score.")),
    ADJACENT_SHIPS: Variant(
        Text("Adjacent Ships"), Text("A Ship slid between two Ponies can fire one of their powers.")
    ),
    ONCE_PER_TURN: Variant(Text("Once per turn"), Text("Each Pony's power fires at most once a turn.")),
}


def check_variants(variants: Sequence[str], seats: int, *, has_target: bool) -> None:
    for variant in variants:
        if variant not in VARIANTS:
            raise BadSetup(
                Text(
                    "There is no variant called {name}. Choose from {ids}.",
                    name=repr(variant),
                    ids=", ".join(VARIANTS),
                )
            )
    endings = [VARIANTS[variant].title for variant in UNTARGETED if variant in variants]
    if len(endings) > 1:
        raise BadSetup(
            Text("{variants} end the game in different ways. Choose one.", variants=listed(endings))
        )
    if endings and has_target:
        raise BadSetup(Text("{variant} has no target score. Choose one or the other.", variant=endings[0]))
    if SOLITAIRE in variants:
        if seats != 1:
            raise BadSetup(Text("Solitaire is for one player, and this table has {number}.", number=seats))
    elif not 2 <= seats <= MOST_SEATS:
        limit = Plural(
            "Shipfic takes 2 to {count} player, and this table has {number}.",
            "Shipfic takes 2 to {count} players, and this table has {number}.",
            MOST_SEATS,
            number=seats,
        )
        alone = Text("To play alone, choose Solitaire or add a computer.") if seats == 1 else None
        raise BadSetup(joined((limit, alone)))
    if BRIDGE in variants and (seats < 4 or seats % 2):
        raise BadSetup(
            Text("Shipfic Bridge takes 4, 6 or 8 players, and this table has {number}.", number=seats)
        )


def usual_target(seats: int) -> int:
    return 11 if seats <= 3 else 9 if seats == 4 else 7
