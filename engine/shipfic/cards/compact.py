"""Uploaded cards in little memory. A lobby can hold tens of thousands."""

from collections.abc import Hashable
from typing import Any, TypeVar

from engine.core.data import Data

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
            made = data.model_construct(_NO_FIELDS, **fields)
    else:
        key = type(data), data  # A Numeral equals a Spelled number, but is printed otherwise.
    found: T = known.setdefault(key, made)
    return found
