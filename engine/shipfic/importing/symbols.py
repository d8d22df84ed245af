"""A row's third field: gender, race and timeline for a Pony, points for a Goal."""

import re
from typing import Any

from engine.shipfic.cards.base import LARGEST, RACES, TIMELINES, Gender, Race, Timeline
from engine.shipfic.importing.rows import Row, quoted, shifted, squeezed
from engine.shipfic.importing.words import OLD_SYMBOLS, Unenforceable

_GENDERS: dict[str, tuple[Gender, ...]] = {
    "male": ("male",),
    "female": ("female",),
    "malefemale": ("male", "female"),
}
_RACES: dict[str, tuple[Race, ...]] = {race: (race,) for race in RACES} | {"uniearth": ("earth", "unicorn")}
_CHANGELINGS = {f"changeling{race}": race for race in RACES}
_TIMELINES: dict[str, Timeline] = {timeline: timeline for timeline in TIMELINES}
_OLD = OLD_SYMBOLS | {"8": "unicorn", "9": "pegasus"}
_POINTS = re.compile(r"([0-9]{1,4})(?:-([0-9]{1,4}))?")


def symbol(word: str) -> str:
    """One spelling for each symbol."""
    word = squeezed(word).strip("{}")
    return re.sub("earth-?pony", "earth", word).replace("postapocalypse", "dystopian")


def symbols(row: Row) -> list[str]:
    """Sorted, and without the one that only repeats the row's type."""
    found = []
    for word in map(squeezed, row.symbols.split("!")):
        old = row.type in ("pony", "start") and all(mark in _OLD for mark in word)
        found += [symbol(_OLD[mark]) for mark in word] if old else [symbol(word)]
    return sorted(set(found) - {"", row.type})


def check_title(row: Row) -> None:
    """A backtick too many leaves symbols there. A Pegasus can still be called "Pegasus"."""
    title, printed = (set(map(symbol, field.split("!"))) for field in (row.title, row.symbols))
    known = {*_GENDERS, *_RACES, *_CHANGELINGS, row.type, *(_TIMELINES if len(title) > 1 else ())}
    if title <= known and title.isdisjoint(printed) and row.keywords:
        raise Unenforceable(shifted(row.title, "title"))


def pony_symbols(row: Row) -> dict[str, Any]:
    """Fields of a Card."""
    facts: dict[str, Any] = {}
    fields: dict[str, dict[str, Any]] = {
        "genders": _GENDERS,
        "races": _RACES,
        "changeling": _CHANGELINGS,
        "timeline": _TIMELINES,
    }
    for word in symbols(row):
        field = next((field for field, known in fields.items() if word in known), None)
        if field is None:
            raise Unenforceable(f"{quoted(word)} is not a Pony's symbol. Is the row shifted?")
        if field in facts:
            raise Unenforceable(f"{quoted(row.symbols)} has two symbols of one kind.")
        facts[field] = fields[field][word]
    return facts


def goal_points(row: Row) -> tuple[int, int | None]:
    """The value, and the higher one if a range is printed."""
    match = _POINTS.fullmatch("!".join(symbols(row)))
    if not match:
        raise Unenforceable(f"{quoted(row.symbols)} does not give a Goal's points, as Goal!2 would.")
    if int(match[1]) > LARGEST:
        raise Unenforceable(f"A Goal is worth at most {LARGEST} points, not {match[1]}.")
    return int(match[1]), int(match[2]) if match[2] else None


def check_ship_symbols(row: Row) -> None:
    if set(symbols(row)) - {"ship"}:
        raise Unenforceable(f"{quoted(row.symbols)} is not a Ship's symbol. Is the row shifted?")
