"""One line of a deck list: which card, and how many."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection
from difflib import get_close_matches

from engine.core.errors import BadSetup
from engine.core.text import Plural, Text, Words, joined, listed
from engine.duel.cards.card import STAGES, Card
from engine.duel.cards.library import CardSet
from engine.duel.cards.phrases import (
    kind_name,
)

NUMBER = re.compile(r"(?:[A-Z]{2}\d\d/)?([A-Z]{2}\d\d[A-Z]?)[-_ ]?([A-Z]{1,3})(\d{1,3})(?!\d)", re.IGNORECASE)
_MOST_OFFERED = 5
_LONGEST_LINE = 400
_PLAIN = str.maketrans(dict.fromkeys("‐‑‒–—−", "-") | dict.fromkeys('\ufeff\u200b`"※⟦⟧') | {"×": "x"})
_BEFORE = re.compile(r"(?:[-*•]\s+)?(?:(?:x\s*)?(\d{1,3})(?![\d.]|\s*\)))?\D*", re.IGNORECASE)
_AFTER = re.compile(r"\D*?(-?\d{1,3})\D*|\D*")
_NOT_A_COUNT = re.compile(
    r"\b\d+(?:st|nd|rd|th)\b|(?<![\x00-\x7f])\d+(?=[^\x00-\x7f])|\d+(?=[階番号])|\b(?:SD|BP)\d\d[A-Z]?\b",
    re.IGNORECASE,
)
"""A number that is part of a set's code or of a title: "2nd Floor", in English or Japanese."""
_EXPORTED = re.compile(r"(\d{1,3})x .* \(([^()]+)\)|(\d{1,3}) x (\S+) .*")
"""A deck builder's line, whose title can hold anything."""
_COUNT_FIRST = re.compile(r"(?:[-*•]\s+)?x?(?P<count>\d{1,3})(?:\s*x)?[\s,;]+(?P<title>.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(?P<title>.+)[\s,;:(]x?(?P<count>\d{1,3})x?\)?", re.IGNORECASE)
_TIMES_LAST = re.compile(r"(?P<title>.+)\sx\s?(?P<count>\d{1,3})", re.IGNORECASE)


def plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_PLAIN)


def _letters(title: str) -> str:
    return "".join(filter(str.isalnum, title.casefold()))


def _unclear(line: str) -> BadSetup:
    return BadSetup(
        Text("{line} is not a count and a card number, such as 4 SD01-C01.", line=repr(line[:40]))
    )


class LineReader:
    def __init__(self, cards: CardSet, whole: str) -> None:
        """`whole` is the list, whose other cards hint at which one a title means."""
        self._cards = cards
        self._sets = {found[1].upper() for found in NUMBER.finditer(whole)}
        self._titled: dict[str, list[Card]] = defaultdict(list)
        for card in cards.values():
            self._titled[_letters(card.title)].append(card)

    def is_entry(self, line: str) -> bool:
        """Whether it was meant as a card, and so is no heading."""
        if len(line) > _LONGEST_LINE or NUMBER.search(line) or not any(map(str.isalpha, line)):
            return True
        counted = _COUNT_FIRST.fullmatch(line) or _TIMES_LAST.fullmatch(line)
        return bool(counted) or _letters(self._split(line)[0]) in self._titled

    def read(self, line: str, *, helpful: bool = True) -> tuple[str, int]:
        """A card's number and its count. Raises BadSetup, with a guess at a misspelt title if `helpful`."""
        if len(line) > _LONGEST_LINE:
            raise _unclear(line)
        if NUMBER.search(line):
            return self._by_number(line)
        title, count = self._split(line)
        found = self._titled.get(_letters(title), [])
        if len(found) > 1:
            fault = Plural(
                "{count} card is called {title}. Add its number:",
                "{count} cards are called {title}. Add its number:",
                len(found),
                title=found[0].title,
            )
            raise BadSetup(joined([fault, *self._offer(found)], "\n• "))
        if found:
            return found[0].number, count
        if near := helpful and get_close_matches(_letters(title), self._titled, 1, 0.8):
            raise BadSetup(
                Text(
                    "no card is called {typed}. Did you mean {title}?",
                    typed=repr(title[:40]),
                    title=self._titled[near[0]][0].title,
                )
            )
        raise _unclear(line)

    def meanings(self, line: str) -> tuple[list[Card], int]:
        """The cards that a line's title could mean, likeliest first, and its count."""
        title, count = self._split(line[:_LONGEST_LINE])
        return self._likeliest(self._titled.get(_letters(title), [])), count

    def _likeliest(self, found: Collection[Card]) -> list[Card]:
        return sorted(found, key=lambda card: card.number.partition("-")[0] not in self._sets)

    def _split(self, line: str) -> tuple[str, int]:
        found = _COUNT_FIRST.fullmatch(line) or _TIMES_LAST.fullmatch(line) or _COUNT_LAST.fullmatch(line)
        if found:
            return found["title"], int(found["count"])
        return line, 1

    def _offer(self, found: Collection[Card]) -> list[Words]:
        likely = self._likeliest(found)
        lines = [joined([card.number, _facts(card)], ": ") for card in likely[:_MOST_OFFERED]]
        more = len(found) - len(lines)
        return lines + [
            Plural("or {count} more, which /inspect shows", "or {count} more, which /inspect shows", more)
        ] * bool(more)

    def _by_number(self, line: str) -> tuple[str, int]:
        entry, exported = line, _EXPORTED.fullmatch(line)
        if exported and len(NUMBER.findall(line)) == 1 and NUMBER.match(exported[2] or exported[4]):
            entry = f"{exported[1] or exported[3]} {exported[2] or exported[4]}"
        found = NUMBER.search(entry)
        assert found
        before = _BEFORE.fullmatch(_NOT_A_COUNT.sub("", entry[: found.start()]))
        rest = entry[found.end() :]
        after = not NUMBER.search(rest) and _AFTER.fullmatch(_NOT_A_COUNT.sub("", rest))
        if not before or not after or (before[1] and after[1]) or int(after[1] or 0) < 0:
            raise _unclear(line)
        cards, typed = self._cards, f"{found[1]}-{found[2]}{int(found[3]):02}".upper()
        # Typed without its hyphen, SD01-RR01 reads as SD01R-R01.
        number = regrouped if (regrouped := f"{typed[:4]}-{typed[4:].replace('-', '')}") in cards else typed
        if number not in cards:
            known = listed(dict.fromkeys(card.pack.upper() for card in cards.values()))
            raise BadSetup(
                Text("there is no card {number}. The sets known are {sets}.", number=number, sets=known)
            )
        return number, int(before[1] or after[1] or 1)


def _facts(card: Card) -> Words:
    cost = Text("cost {cost}", cost=card.cost)
    if card.kind == "story":
        return Text("stage {stage}", stage=STAGES[card.stage])
    if card.kind == "character":
        return joined([cost, Text("inspo {inspo}", inspo=card.inspo)], ", ")
    return joined([kind_name(card.kind), cost if card.kind in ("event", "item") else None], ", ")
