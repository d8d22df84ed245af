"""Parts of the grid, as seen from a card. None holds the card itself."""

from typing import Literal

from engine.core.text import Text, Words

Area = Literal[
    "above", "below", "left", "right", "adjacent", "row", "column", "cross", "above-below", "left-right",
    "all-above", "all-below", "all-left", "all-right",
]  # fmt: skip


def within(ponies: Words, area: Area) -> Text:
    return {
        "above": Text("{ponies} directly above this card", ponies=ponies),
        "below": Text("{ponies} directly below this card", ponies=ponies),
        "left": Text("{ponies} directly left of this card", ponies=ponies),
        "right": Text("{ponies} directly right of this card", ponies=ponies),
        "above-below": Text("{ponies} directly above or below this card", ponies=ponies),
        "left-right": Text("{ponies} directly left or right of this card", ponies=ponies),
        "cross": Text("{ponies} elsewhere in this card's row or column", ponies=ponies),
        "adjacent": Text("{ponies} next to this card (shipped or not)", ponies=ponies),
        "row": Text("{ponies} elsewhere in this card's row", ponies=ponies),
        "column": Text("{ponies} elsewhere in this card's column", ponies=ponies),
        "all-above": Text("{ponies} above this card in its column", ponies=ponies),
        "all-below": Text("{ponies} below this card in its column", ponies=ponies),
        "all-left": Text("{ponies} left of this card in its row", ponies=ponies),
        "all-right": Text("{ponies} right of this card in its row", ponies=ponies),
    }[area]


FACINGS: tuple[Area, ...] = ("all-above", "all-right", "all-below", "all-left")
"""Clockwise from upright."""
_FACING = dict(
    zip(
        FACINGS,
        (Text("facing up"), Text("facing right"), Text("facing down"), Text("facing left")),
        strict=True,
    )
)


def facing_name(facing: Area) -> Text:
    return _FACING[facing]
