"""Uploaded cards in little memory. A lobby can hold tens of thousands."""

from collections.abc import Hashable
from typing import Any, TypeVar

from engine.core.data import Data

T = TypeVar("T")
_NO_FIELDS: set[str] = set()


def compact(data: T, known: dict[Hashable, Any]) -> T:
    """Freshly read data, with its equal parts made one object. `known` holds the parts met so far."""
    made: Any = data
    key: tuple[object, ...]
    if isinstance(data, tuple):
        made = tuple(compact(part, known) for part in data)
        key = tuple, *map(id, made)
    elif isinstance(data, Data):
        fields = vars(data)
        fields.update({name: compact(part, known) for name, part in fields.items() if part})
        # Nothing reads which fields were given, and that set is about half of a card's memory.
        object.__setattr__(data, "__pydantic_fields_set__", _NO_FIELDS)
        key = type(data), *map(id, fields.values())
    else:
        key = type(data), data  # A Numeral equals a Spelled number, but is printed otherwise.
    found: T = known.setdefault(key, made)
    return found
