"""Which Ponies a Goal is asking for, among those that a viewer can see."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from engine.shipfic.cards import conditions as c
from engine.shipfic.cards.who import ANY_PONY_CARD, ANYPONY, Who
from engine.shipfic.state.cells import Cell, reading_order
from engine.shipfic.state.view import View


class Role(NamedTuple):
    """One kind of Pony that a Goal names, and the cards that would do."""

    who: Who
    cells: list[Cell]
    held: list[str]
    hand_only: bool


def _wanted(view: View, condition: c.Condition | None) -> Iterator[Who]:
    match condition:
        case c.Shipped():
            yield condition.pony
            yield from (group.who for group in condition.partners)
        case c.Chain() | c.OnGrid() | c.PlayedPonies() | c.Became():
            yield condition.who
        case c.ShipsOnGrid() | c.PlayedShips() | c.BrokeUp():
            yield from (condition.one, condition.other)
        case c.Versions() | c.Opposites():
            looks = [pony.look for pony in view.ponies.values()]
            looks += [view.cards[card].look for card in view.hand if view.cards[card].pile == "pony"]
            versions = Counter(name for look in looks for name in look.names)
            yield from (Who(names=(name,)) for name, count in versions.most_common() if count > 1)


def roles(view: View, goal: str) -> list[Role]:
    """Empty if the Goal asks for a deed, or if any Pony will do."""
    condition = view.cards[goal].condition
    hand_only = isinstance(condition, c.PlayedPonies)
    cells = [] if hand_only else sorted(view.ponies, key=reading_order)
    held = [card for card in map(view.cards.__getitem__, view.hand) if card.pile == "pony"]
    return [
        Role(
            who,
            [cell for cell in cells if who.fits(view.ponies[cell].look)],
            [card.id for card in held if who.fits(card.look)],
            hand_only,
        )
        for who in dict.fromkeys(_wanted(view, condition))
        if who not in (ANYPONY, ANY_PONY_CARD) and not (hand_only and view.seat is None)
    ]
