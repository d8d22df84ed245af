"""A whole position: the board, and the piles that lie face down. The top of a pile is its end.

This is the save format: a new field needs a default.
"""

from dataclasses import dataclass
from typing import Self

from engine.adventure.state.board import Board
from engine.core.game import GameState


@dataclass(slots=True, kw_only=True)
class State(GameState):
    board: Board
    decks: list[tuple[str, ...]]
    """By seat."""
    adventure: tuple[str, ...]
    box: tuple[str, ...]
    """What the Adventure Deck left over."""
    hurdles: tuple[str, ...]
    """Beneath the active one."""
    chaos: tuple[str, ...]
    locations: tuple[str, ...]
    set_aside: tuple[str, ...]
    """Locations, for the Space Bridge."""
    returned: tuple[str, ...] = ()
    """Intercepted cards that everyone saw go back into the Adventure Deck."""
    chaos_rebuilt: bool = False
    locations_rebuilt: bool = False
    """Once a deck is rebuilt from discards, everyone knows what is in it."""
    pinkie_keen: bool = False
    stand_ins: tuple[str, ...] = ()
    """Extra copies, dealt to Characters with no starter of their own."""

    def copy(self) -> Self:
        return type(self)(
            chance=self.chance.copy(),
            turn=self.turn,
            active=self.active,
            orders=self.orders.copy(),
            outcome=self.outcome,
            board=self.board.copy(),
            decks=self.decks.copy(),
            adventure=self.adventure,
            box=self.box,
            hurdles=self.hurdles,
            chaos=self.chaos,
            locations=self.locations,
            set_aside=self.set_aside,
            returned=self.returned,
            chaos_rebuilt=self.chaos_rebuilt,
            locations_rebuilt=self.locations_rebuilt,
            pinkie_keen=self.pinkie_keen,
            stand_ins=self.stand_ins,
        )
