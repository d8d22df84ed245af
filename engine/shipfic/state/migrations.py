"""Positions that earlier versions saved."""

import re

from engine.core.events import Event, seats_in

_WHY = {
    "": ("over.target",),
    "Every Goal has been won.": ("over.goals",),
    "Ten turns are up.": ("over.turns",),
    "No Goal has been won for ten rounds.": ("over.stalled",),
    "No rival is left.": ("over.no-rival",),
    "The Pony deck has run out.": ("over.deck", "pony"),
    "The Ship deck has run out.": ("over.deck", "ship"),
    "The Goal deck has run out.": ("over.deck", "goal"),
}
_HOW = {"wins with": "won", "win with": "won", "tie on": "tied", "scored": "scored"}


def closing_event(text: str) -> Event | None:
    if text == "Nobody is left at the table.":
        return Event("over.nobody")
    if text.endswith("as friends."):
        return Event("over.friends", others=seats_in(text), terms=("tied",))
    found = re.fullmatch(rf"(.*?) ?⟦.* ({'|'.join(_HOW)}) (-?\d+) points?[.!]", text)
    if not found or found[1] not in _WHY:
        return None
    name, *pile = _WHY[found[1]]
    return Event(
        name, amounts={"points": int(found[3])}, others=seats_in(text), terms=(_HOW[found[2]], *pile)
    )
