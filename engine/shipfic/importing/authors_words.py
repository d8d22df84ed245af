"""What a card prints beside its rules: its flavour, its power's name and its credit."""

import re
from dataclasses import replace

from engine.core.text import english
from engine.shipfic.cards.base import RACES, TIMELINES, race_name
from engine.shipfic.importing.entries import Entry
from engine.shipfic.importing.grammar.words import without_heading
from engine.shipfic.importing.symbols import symbol

STOCK = "[standard text]"
HEADING = re.compile(r"([^\n{}()]{1,60}?) ?[(（][^\n{}()]{1,40}[)）] ?[:：]\s*(?=\S)")
"""A power's name and kind, in any language."""
_MOST = {"flavour": 800, "credit": 200}
_SYMBOLS: dict[str, str] = {"male": "male", "female": "female", "malefemale": "male or female"}
_SYMBOLS |= {race: english(race_name(race)) for race in RACES} | {"ship": "Ship"}
_SYMBOLS |= {timeline: english(name) for timeline, name in TIMELINES.items()}


def spelled(text: str) -> str:
    """A manifest holds macros where the card has a symbol or a stock sentence."""
    return re.sub(r"\{[^{}]*\}", lambda macro: _SYMBOLS.get(symbol(macro[0]), STOCK), text)


def shown(text: str) -> str:
    """Spelled out, and without the marks that only a card maker's own font has."""
    return re.sub("[\ue000-\uf8ff]", "", spelled(text))


def with_authors_words(entry: Entry) -> Entry:
    row = entry.row
    if row.fault:  # Its fields may be each other's.
        return entry
    found = {"flavour": shown(row.flavour), "credit": " ".join("".join(row.extra[1:2]).split())}
    heading = HEADING.match(row.text)
    if heading and (entry.matched or not without_heading(row.text).startswith(heading[1])):
        found["power_name"] = heading[1]
    for field, most in _MOST.items():
        if len(found[field]) > most:
            found[field] = found[field][: most - 3] + "..."
            entry = replace(entry, notes=(*entry.notes, f"Its {field} is cut short at {most} characters."))
    return entry.changed(**found) if any(found.values()) else entry
