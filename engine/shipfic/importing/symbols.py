"""A row's third field: gender, race and timeline for a Pony, points for a Goal."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple

from engine.core.text import capital
from engine.shipfic.cards.base import LARGEST, RACES, TIMELINES, Gender, Race, Timeline
from engine.shipfic.importing.files.rows import Row, quoted, shifted, squeezed
from engine.shipfic.importing.grammar.words import OLD_SYMBOLS, Unenforceable, key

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
_USUAL = (*_GENDERS, *_RACES, *_CHANGELINGS, *_TIMELINES)
_LIKE_A_SYMBOL = re.compile(r"(?!(?i:none|pony|ship|goal|start|changeling.*)$)[^\W\d_][\w '-]{0,23}")


class Own(NamedTuple):
    """A race or a timeline that a pack has made up."""

    name: str
    is_race: bool


def symbol(word: str) -> str:
    """One spelling for each symbol."""
    word = squeezed(word).strip("{}[]")
    if word in ("masc", "femme") or (len(word) == 1 and not word.isascii()):
        word = key(f"{{{word}}}" if word.isascii() else word).strip("{}")
    word = {"mare": "female", "stallion": "male"}.get(word, word)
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


def own_symbols(rows: Iterable[Row]) -> dict[str, Own]:
    """Symbols run gender, race, timeline. So a new one is a timeline if it ever follows a race."""
    found: dict[str, Own] = {}
    for row in rows:
        printed = [word.strip() for word in row.symbols.split("!") if word.strip()]
        marks = [symbol(word) for word in printed]
        for at, (word, mark) in enumerate(zip(printed, marks, strict=True)):
            races = [i for i, each in enumerate(marks) if each in (*_RACES, *_CHANGELINGS)]
            if not _LIKE_A_SYMBOL.fullmatch(word) or _near(mark) or set(_USUAL).isdisjoint(marks):
                continue
            if not races or at > races[-1]:
                first = not races and set(marks[:at]) <= set(_USUAL)
                known = found.get(mark, Own(str(capital(word)), is_race=True))
                found[mark] = known._replace(is_race=known.is_race and first)
    return found


def _near(mark: str) -> str:
    """The usual symbol that this is, or is a slip for."""
    stem = mark.removesuffix("pony")  # Which a Bat Pony shares with an Earth Pony, without being a slip.
    known = _USUAL if stem != mark else (*_USUAL, "earthpony", "stallion")
    found = next(iter(get_close_matches(stem, known, 1, 0.75)), "")
    return "earthpony" if found == "earth" and stem != mark else found


def pony_symbols(row: Row, own: Mapping[str, Own]) -> dict[str, Any]:
    """Fields of a Card. Several races are for `reconciled` to judge."""
    facts: dict[str, Any] = {}
    fields: dict[str, dict[str, Any]] = {
        "genders": _GENDERS,
        "races": _RACES | {mark: (each.name,) for mark, each in own.items() if each.is_race},
        "changeling": _CHANGELINGS,
        "timeline": _TIMELINES | {mark: each.name for mark, each in own.items() if not each.is_race},
    }
    printed = [symbol(word) for word in row.symbols.split("!")]
    for word in sorted(symbols(row), key=lambda word: printed.index(word) if word in printed else 0):
        field = next((field for field, known in fields.items() if word in known), None)
        if field is None:
            hint = f"Is it meant for {quoted(_near(word))}?" if _near(word) else "Is the row shifted?"
            raise Unenforceable(f"{quoted(word)} is not a Pony's symbol. {hint}")
        if field in facts and field != "races":
            raise Unenforceable(f"{quoted(row.symbols)} has two symbols of one kind.")
        value = fields[field][word]
        facts[field] = facts[field] + value if field in facts else value
    return facts


def reconciled(row: Row, facts: dict[str, Any], behaviour: dict[str, Any]) -> dict[str, Any]:
    """A card's fields, where both its symbols and its text speak of what it is."""
    card = facts | behaviour
    for trait in behaviour.get("shared_out", ()):
        if facts.get(trait) and {*facts[trait]} != {*behaviour[trait]}:
            raise Unenforceable(f"The text gives its Ponies other {trait} than its symbols do.")
    card.pop("shared_out", None)
    races = facts.get("races", ())
    if len(races) > 1 and "uniearth" not in symbols(row) and {*races} != {*behaviour.get("races", ())}:
        if card.get("ponies") != len(races) or "races" in behaviour:
            raise Unenforceable(
                f"{quoted(row.symbols)} has two symbols of one kind. Say that the card counts as either, "
                "or as a Pony for each."
            )
        card["mixed"] = True
    return card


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
