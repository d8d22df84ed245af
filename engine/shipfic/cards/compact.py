"""Uploaded cards in little memory. A lobby can hold tens of thousands."""

from collections.abc import Hashable
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator

from engine.core.data import Data
from engine.shipfic.cards.card import Card, Pack

T = TypeVar("T")
_NO_FIELDS: set[str] = set()
"""Nothing reads which fields were given, and a set of its own is about half of a card's memory."""


def compact(data: T, known: dict[Hashable, Any]) -> T:
    """Equal data, whose equal parts are one object. `known` holds the parts met so far."""
    made: Any = data
    key: tuple[object, ...]
    if isinstance(data, tuple):
        made = tuple(compact(part, known) for part in data)
        key = tuple, *map(id, made)
    elif isinstance(data, Data):
        fields = {name: part and compact(part, known) for name, part in data}
        key = type(data), *map(id, fields.values())
        if key not in known:
            made = type(data).model_construct(_fields_set=_NO_FIELDS, **fields)
    else:
        key = type(data), data  # A Numeral equals a Spelled number, but is printed otherwise.
    found: T = known.setdefault(key, made)
    return found


class _Reading(Pack):
    """Each card is made compact as it is read, so that the whole pack is never held at full size."""

    cards: tuple[Annotated[Card, AfterValidator(lambda card, info: compact(card, info.context))], ...]


def compact_pack(stored: str) -> Pack:
    return Pack.model_construct(**dict(_Reading.model_validate_json(stored, context={})))
