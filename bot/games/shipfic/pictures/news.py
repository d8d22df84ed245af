"""Where on the grid, as it is now, an event can be pointed to."""

from collections.abc import Sequence

from bot.games.kit import News
from bot.games.shipfic.pictures.windows import Window
from bot.render.badges import Pins, pins_by_place
from engine.core.events import Event
from engine.shipfic.state.cells import Cell, Place, read_place, sides
from engine.shipfic.state.view import View

_IN_PASSING = ("alter", "disguise", "copy", "trigger", "bonus")
"""These leave no trace, and the play that caused them has its number."""
_SEVERAL = ("swap", "rearrange", "stranded", "discard", "take")
"""These befall each of their cards alike. In the rest, the first card is the one that acts."""


def cells(view: View, event: Event) -> list[Cell]:
    """A number follows its card. If the card has left the grid, it stays where the card was.

    A Ship's goes on both of its Ponies.
    """
    if event.kind in _IN_PASSING:
        return []
    now: dict[str, Place] = {pony.card: (cell,) for cell, pony in view.ponies.items()}
    now |= {ship: ends for ends, ship in view.ships.items()}
    subjects = event.cards[: len(event.cards) - 2 * event.amounts.get("break-ups", 0)]
    touched = [(card, place) for card, place in zip(subjects, event.places, strict=False) if place]
    if event.name == "play.slide":
        touched = touched[2:]
    found = [now.get(card) or read_place(place) for card, place in touched]
    shown = Window.round(view.ponies)
    return [
        cell
        for place in found[: None if event.kind in _SEVERAL else 1]
        for cell in place
        if shown.holds(cell) or any(map(shown.holds, sides(cell)))
    ]


def pins(view: View, news: Sequence[News]) -> dict[Cell, Pins]:
    return pins_by_place((number, event.seat, cells(view, event)) for number, event in news)
