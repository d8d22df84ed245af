"""A translation of an official pack plays as the original, and shows its own words.

It is known by what translators leave alone. A revision in English keeps those things too, and changes the
rules, so a file must be in another language before any row is taken for its original.
"""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from engine.shipfic.cards.base import parts
from engine.shipfic.cards.card import Card, Translation
from engine.shipfic.cards.library import official_packs
from engine.shipfic.cards.look import full_name
from engine.shipfic.importing.authors_words import HEADING, STOCK, shown
from engine.shipfic.importing.entries import Entry
from engine.shipfic.importing.files.rows import Row
from engine.shipfic.importing.grammar.names import keywords_of
from engine.shipfic.importing.grammar.words import Unenforceable
from engine.shipfic.importing.official import digests
from engine.shipfic.importing.symbols import goal_points, pony_symbols

BY_PICTURE, BY_PLACE = "picture file and symbols", "the order of the rows and their symbols"
_LEAST_BY_PLACE = 20
"""A smaller pack could have the same symbols in the same order by chance."""
_ENGLISH = re.compile(
    r"\b(the|you|your|this|with|when|may|must|cards?|are|from|and|any|shipped|grid|draw|swap|discard|goals?"
    r"|turn|player|every|each|cannot|counts|copy|search|replace|special|change)\b",
    re.IGNORECASE,
)
_RULES = ("power", "plays", "standing", "disguise", "condition", "ponies")


class Original(NamedTuple):
    card: Card
    matched_by: str


def originals(rows: Sequence[Row]) -> dict[int, Original]:
    """By each row's place. Nothing, unless most of the file is a translation."""
    prose = [words for row in rows if (words := _prose(row))]
    if 2 * sum(not _is_english(words) for words in prose) <= len(prose):
        return {}
    found = _by_picture(rows)
    if 2 * len(found) <= len(rows):
        found = _by_place(rows)
    return {
        at: original
        for at, original in found.items()
        if not (rows[at].fault or original.card.unplayable or _is_english(_prose(rows[at])))
    }


def _is_english(text: str) -> bool:
    """A translation may borrow the odd word, such as "Swap"."""
    return len(_ENGLISH.findall(text)) * 10 > len(text.split())


def _prose(row: Row) -> str:
    """Its own words, which are those of a power's heading where a macro is all that follows."""
    words = re.sub(r"\{[^{}]*\}", "", row.text)
    return words if any(map(str.isalpha, words)) else ""


def _by_picture(rows: Sequence[Row]) -> dict[int, Original]:
    matches = [digests.same_picture(row) for row in rows]
    packs = Counter(card.pack for cards in matches for card in cards)
    found = {}
    for at, cards in enumerate(matches):
        # A reprint belongs to the pack round it.
        likeliest = [card for card in cards if packs[card.pack] == max(packs[each.pack] for each in cards)]
        if len(likeliest) == 1:
            found[at] = Original(likeliest[0], BY_PICTURE)
    return found


def _by_place(rows: Sequence[Row]) -> dict[int, Original]:
    for pack in official_packs().values():
        if len(pack.cards) == len(rows) >= _LEAST_BY_PLACE and all(map(_same_symbols, rows, pack.cards)):
            return {at: Original(card, BY_PLACE) for at, card in enumerate(pack.cards)}
    return {}


def _same_symbols(row: Row, card: Card) -> bool:
    if row.type != card.type:
        return False
    if row.fault or card.pile == "ship":
        return True
    with suppress(Unenforceable):
        if card.type == "goal":
            return goal_points(row)[0] == card.points
        symbols = pony_symbols(row, {})
        # A card's text can add to its genders and races.
        return symbols.get("timeline") == card.timeline and all(
            set(symbols.get(trait, ())) <= set(getattr(card, trait)) for trait in ("genders", "races")
        )
    return False


def translated(own: Entry, original: Original) -> Entry:
    """`own` is the row as it reads by itself, which it can if its rules are all macros."""
    row, card = own.row, original.card
    if not own.card.unplayable and any(getattr(own.card, name) != getattr(card, name) for name in _RULES):
        note = f"Its rules are not those of {card.title}, so it is a card of its own."
        return replace(own, notes=(*own.notes, note))
    heading = HEADING.match(row.text)
    text = " ".join(shown(row.text[heading.end() if heading else 0 :]).split())
    keywords = keywords_of(row)
    pairs = zip(keywords, card.keywords, strict=True) if len(keywords) == len(card.keywords) else ()
    names = [word for word, ours in pairs if full_name(ours) in card.names]
    words = Translation(
        original=card.title,
        name=" & ".join(names),
        keywords=", ".join(keywords),
        text="" if STOCK in text else text,
    )
    matched = official_packs()[card.pack].title, original.matched_by
    notes = _strange_numbers(text, card)
    if card.pile == "pony" and len(keywords) != len(card.keywords):
        notes += (f"Its keywords count as those of {card.title}: {', '.join(card.keywords) or 'none'}.",)
    entry = Entry(row, card, notes, official=True, matched=matched)
    return entry.changed(id=own.card.id, title=row.title, translation=words)


def _strange_numbers(text: str, card: Card) -> tuple[str, ...]:
    """All that can be checked of another language. Many write "1" for "a"."""
    ours = {int(number) for number in parts(card, int)} | {1}
    ours |= {int(digits) for word in parts(card, str) for digits in _digits(word)}
    return tuple(
        f"Its text has the number {number}, and it plays as {card.title}: {card.text}"
        for number in sorted({int(digits) for digits in _digits(text)} - ours)
    )


def _digits(text: str) -> list[str]:
    return re.findall("[0-9]{1,9}", text)
