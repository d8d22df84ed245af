"""The published variants and table rules."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.core.english import listed
from engine.core.errors import BadSetup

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
    title: str
    summary: str


VARIANTS = {
    PRIVATE_GOALS: Variant("Private Goals", "Three secret Goals each, which you can win on anyone's turn."),
    BRIDGE: Variant("Shipfic Bridge", "Two teams, seated alternately, each with one score."),
    GREASED_LIGHTNING: Variant(
        "Greased Lightning", "Goals refill at once, and you win any that come up true."
    ),
    BOOST: Variant("Early Game Boost", "The grid starts with 4, 8 or 16 random Ponies."),
    LONG_HAUL: Variant("Long Haul", "Play until a deck and its discards run dry. Top score wins."),
    RIDICULOUSLY_LONG_HAUL: Variant(
        "Ridiculously Long Haul", "Play until every Goal is won, or none is for ten rounds."
    ),
    SOLITAIRE: Variant("Solitaire", "One player, ten turns, for a high score."),
    ADJACENT_SHIPS: Variant("Adjacent Ships", "A Ship slid between two Ponies can fire one of their powers."),
    ONCE_PER_TURN: Variant("Once per turn", "Each Pony's power fires at most once a turn."),
}


def check_variants(variants: Sequence[str], seats: int, *, has_target: bool) -> None:
    for variant in variants:
        if variant not in VARIANTS:
            raise BadSetup(f"There is no variant called {variant!r}. Choose from {', '.join(VARIANTS)}.")
    endings = [VARIANTS[variant].title for variant in UNTARGETED if variant in variants]
    if len(endings) > 1:
        raise BadSetup(f"{listed(endings)} end the game in different ways. Choose one.")
    if endings and has_target:
        raise BadSetup(f"{endings[0]} has no target score. Choose one or the other.")
    if SOLITAIRE in variants:
        if seats != 1:
            raise BadSetup(f"Solitaire is for one player, and this table has {seats}.")
    elif not 2 <= seats <= MOST_SEATS:
        alone = " To play alone, choose Solitaire or add a computer." if seats == 1 else ""
        raise BadSetup(f"Shipfic takes 2 to {MOST_SEATS} players, and this table has {seats}.{alone}")
    if BRIDGE in variants and (seats < 4 or seats % 2):
        raise BadSetup(f"Shipfic Bridge takes 4, 6 or 8 players, and this table has {seats}.")


def usual_target(seats: int) -> int:
    return 11 if seats <= 3 else 9 if seats == 4 else 7
