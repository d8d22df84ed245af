"""Deck lists, as people type them and as their deck builders export them."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator

from engine.core.english import counted, listed
from engine.core.errors import BadSetup
from engine.duel.cards.decks import Deck, broken_rules, build, starters
from engine.duel.cards.library import CardSet

_MOST_LINE_FAULTS = 8
_PLAIN = str.maketrans(dict.fromkeys("‐‑‒–—−", "-") | dict.fromkeys('\ufeff\u200b`"※') | {"×": "x"})
_NUMBER = re.compile(
    r"(?:[A-Z]{2}\d\d/)?([A-Z]{2}\d\d[A-Z]?)[-_ ]?([A-Z]{1,3})(\d{1,3})(?!\d)", re.IGNORECASE
)
_BEFORE = re.compile(r"(?:[-*•]\s+)?(?:(?:x\s*)?(\d{1,3})(?![\d.]|\s*\)))?\D*", re.IGNORECASE)
_AFTER = re.compile(r"\D*?(-?\d{1,3})\D*|\D*")
_NOT_A_COUNT = re.compile(
    r"\b\d+(?:st|nd|rd|th)\b|(?<![\x00-\x7f])\d+(?=[^\x00-\x7f])|\d+(?=[階番号])", re.IGNORECASE
)
"""A number that is part of a title: "2nd Floor", in English or Japanese."""
_EXPORTED = re.compile(r"(\d{1,3})x .* \(([^()]+)\)|(\d{1,3}) x (\S+) .*")
"""A deck builder's line, whose title can hold anything."""
_TITLE = re.compile(r"===.*===|【.*】")
_JSON_LABELS = ("name", "title", "id", "cover", "description")
_SECTION = re.compile(r"\[.*\]|■.*")
_HEADING = re.compile(
    r"\W*(main( deck| characters?)?|deck( ?list)?|(character|event|item)s?"
    r"|(scenes?|story|stories)( deck| cards)?)"
    r"(\W+\d+( cards?)?)?\W*",
    re.IGNORECASE,
)


def find_deck(wanted: str, cards: CardSet) -> Deck:
    """By a ready-made deck's id, or from a whole list. Raises BadSetup."""
    if starter := starters().get(wanted.casefold()):
        return build(starter.cards, cards)
    if not _NUMBER.search(_plain(wanted)):
        raise BadSetup(
            f"There is no starter deck called {wanted[:40]!r}. Choose from {', '.join(starters())}."
        )
    return read_deck(wanted, cards)


def write_deck(deck: Deck, cards: CardSet) -> str:
    """A plain list, which `read_deck` reads back."""
    return "\n".join(f"{count} {number} {cards[number].title}" for number, count in deck.counts.items())


def read_deck(text: str, cards: CardSet) -> Deck:
    """Raises BadSetup, naming each entry that cannot be read and each rule that is broken."""
    counts: Counter[str] = Counter()
    faults = []
    if "#d=" in text and not _NUMBER.search(text):
        raise BadSetup("A share link holds no card numbers. Export the deck as text, and paste that.")
    for where, entry in _json_entries(text) or _text_entries(text):
        try:
            number, count = _read_entry(entry, cards)
        except BadSetup as fault:
            faults.append(f"{where}: {fault}")
        else:
            counts[number] += count
    if not counts and not faults:
        raise BadSetup("The list is empty. Write one card a line, such as 4 SD01-C01.")
    if (more := len(faults) - _MOST_LINE_FAULTS) > 0:
        faults[_MOST_LINE_FAULTS:] = [f"{counted(more, 'more line')} could not be read."]
    if faults:
        raise BadSetup("\n".join([*faults, *(broken_rules(+counts, cards) if counts else ())]))
    return build(+counts, cards)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_PLAIN)


def _text_entries(text: str) -> Iterator[tuple[str, str]]:
    for row, whole in enumerate(_plain(text).splitlines(), 1):
        line = re.split(r"(?:^|\s)(?:#|//)", whole, maxsplit=1)[0].strip(" \t,;")
        numbers = len(_NUMBER.findall(line))
        if not any(letter.isalnum() for letter in line) or _HEADING.fullmatch(line):
            continue
        if _TITLE.fullmatch(whole.strip()) or (_SECTION.fullmatch(line) and not numbers):
            continue
        parts = re.split("[,;]", line) if numbers > 1 else [line]
        yield from ((f"Line {row}", part.strip()) for part in parts if part.strip())


def _json_entries(text: str) -> list[tuple[str, str]]:
    """Nothing, unless the text is JSON. A card is its number, or an object with `id` and `qty`."""
    text = text.strip("\ufeff` \t\r\n").removeprefix("json").strip()
    if not re.match(r"\{|\[\s*\{", text):
        return []
    try:
        deck = json.loads(text)
    except (ValueError, RecursionError) as error:
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise BadSetup(
            f"This looks like JSON, but breaks off{where}. If it was cut short, send it as a file."
        ) from error
    if isinstance(deck, list):
        if len(deck) > 1:
            raise BadSetup(f"This JSON holds {len(deck)} decks. Send one of them.")
        (deck,) = deck
    entries = []
    for key, held in deck.items():
        # A builder may name its parts as it likes, so any part that holds card numbers is read.
        items = held if isinstance(held, list) else [held]
        pairs = [(x.get("id"), x.get("qty", 1)) if isinstance(x, dict) else (x, 1) for x in items]
        if key not in _JSON_LABELS and any(_NUMBER.match(_plain(str(number))) for number, _ in pairs):
            entries += [
                (f"{key[:20]}, entry {at}", _plain(f"{count if type(count) is int else -1} {number}"))
                for at, (number, count) in enumerate(pairs, 1)
            ]
    if not entries:
        raise BadSetup("This JSON holds no card numbers, such as SD01-C01.")
    return entries


def _read_entry(entry: str, cards: CardSet) -> tuple[str, int]:
    unclear = BadSetup(f"{entry[:40]!r} is not a count and a card number, such as 4 SD01-C01.")
    exported = _EXPORTED.fullmatch(entry)
    if exported and len(_NUMBER.findall(entry)) == 1 and _NUMBER.match(exported[2] or exported[4]):
        entry = f"{exported[1] or exported[3]} {exported[2] or exported[4]}"
    found = _NUMBER.search(entry)
    if not found:
        raise unclear
    before = _BEFORE.fullmatch(_NOT_A_COUNT.sub("", entry[: found.start()]))
    after = _AFTER.fullmatch(_NOT_A_COUNT.sub("", entry[found.end() :]))
    if not before or not after or (before[1] and after[1]) or int(after[1] or 0) < 0:
        raise unclear
    typed = f"{found[1]}-{found[2]}{int(found[3]):02}".upper()
    # Typed without its hyphen, SD01-RR01 reads as SD01R-R01.
    number = regrouped if (regrouped := f"{typed[:4]}-{typed[4:].replace('-', '')}") in cards else typed
    if number not in cards:
        known = listed(dict.fromkeys(card.pack.upper() for card in cards.values()))
        raise BadSetup(f"there is no card {number}. The sets known are {known}.")
    return number, int(before[1] or after[1] or 1)
