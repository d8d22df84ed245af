"""Deck lists, as people type them and as their deck builders export them."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.core.errors import BadSetup
from engine.core.text import Plural, Text, Words, joined
from engine.duel.cards.decks import Deck, broken_rules, build, starters
from engine.duel.cards.library import CardSet
from engine.duel.cards.list_lines import NUMBER, LineReader, plain
from engine.duel.cards.list_parts import Part, parts_of

_MOST_LINE_FAULTS, _MOST_NOTES = 8, 5
_ORDER = {"main character": 0, "story": 1, "scene": 2}
_ASIDE = "[Maybeboard]"
_COMMENT = re.compile(r"(?:^|\s)(?:#|//)(.*)")
_ONE_OF_EACH = Text(
    'Every card was read as one copy. Give each its count, as in 4 SD01-C01, or under "qty" or "count".'
)


class Reading(NamedTuple):
    deck: Deck
    notes: Sequence[Words]
    """What was left out or passed over, as sentences."""


class Unfinished(NamedTuple):
    """All that a list holds, whether or not it is a deck."""

    counts: Counter[str]
    unread: list[str]
    """Lines of the deck that name no one card."""
    aside: list[str]
    remarks: list[str]


class _Read(NamedTuple):
    part: Part
    counts: Counter[str]
    faults: list[Words]
    unread: list[str]


def find_deck(wanted: str, cards: CardSet) -> Deck:
    """By a ready-made deck's id, or from a whole list. Raises BadSetup."""
    if starter := starters().get(wanted.casefold()):
        return build(starter.cards, cards)
    if "\n" not in wanted and not NUMBER.search(plain(wanted)):
        raise BadSetup(
            Text(
                "There is no starter deck called {name}. Choose from {decks}.",
                name=repr(wanted[:40]),
                decks=", ".join(starters()),
            )
        )
    return read_deck(wanted, cards)


def write_deck(deck: Deck, cards: CardSet) -> str:
    """A plain list, which `read_deck` reads back."""
    return write_draft(Unfinished(deck.counts, [], [], []), cards)


def write_draft(draft: Unfinished, cards: CardSet) -> str:
    numbers = sorted(+draft.counts, key=lambda number: (_ORDER.get(cards[number].kind, len(_ORDER)), number))
    lines = [f"{draft.counts[number]} {number} {cards[number].title}" for number in numbers]
    remarks = [f"# {remark}" for remark in draft.remarks]
    return "\n".join([*remarks, *lines, *draft.unread, *[_ASIDE] * bool(draft.aside), *draft.aside])


def read_draft(text: str, cards: CardSet) -> Unfinished:
    """It takes any text, and `write_draft` gives back all of it but the headings."""
    try:
        read = _read_text(text, cards)
    except BadSetup:
        return Unfinished(Counter(), [], [], text.splitlines())
    kept = _in_deck(read, cards)
    comments = (found for line in text.splitlines() if (found := _COMMENT.search(line)))
    # Some builders write their headings as comments.
    remarks = [found[1].strip() for found in comments if Part(found[1]).role == "unknown"]
    remarks += [each.part.heading for each in read if each.part.role == "unknown"]
    return Unfinished(
        _total([read[at] for at in kept]),
        [" ".join(line.split()) for at in sorted(kept) for line in read[at].unread],
        [" ".join(x.split()) for at, each in enumerate(read) if at not in kept for _, x in each.part.lines],
        remarks,
    )


def read_deck(text: str, cards: CardSet) -> Deck:
    return read_list(text, cards).deck


def read_list(text: str, cards: CardSet) -> Reading:
    """Raises BadSetup, naming each entry that cannot be read and each rule that is broken."""
    if "#d=" in text and not NUMBER.search(text):
        raise BadSetup(Text("A share link holds no card numbers. Export the deck as text, and paste that."))
    read = _read_text(text, cards)
    kept = _in_deck(read, cards)
    counts = _total([read[at] for at in kept])
    faults = [fault for at in sorted(kept) for fault in read[at].faults]
    notes = [note for at, each in enumerate(read) if (note := _note(each, counts, kept=at in kept))]
    if (more := len(notes) - _MOST_NOTES) > 0:
        notes[_MOST_NOTES:] = [
            Plural(
                "And {count} more heading that I do not know.",
                "And {count} more headings that I do not know.",
                more,
            )
        ]
    if not counts and not faults and not notes:
        raise BadSetup(Text("The list is empty. Write one card a line, such as 4 SD01-C01."))
    if (more := len(faults) - _MOST_LINE_FAULTS) > 0:
        faults[_MOST_LINE_FAULTS:] = [
            Plural("{count} more line could not be read.", "{count} more lines could not be read.", more)
        ]
    if counts or not faults:
        faults += broken_rules(counts, cards)
    if not faults:
        return Reading(build(counts, cards), notes)
    if any(
        each.part.lines and each.part.role == "unknown" and at not in kept for at, each in enumerate(read)
    ):
        notes.append(Text("If cards belong in the deck, delete the heading above them."))
    if len(counts) > _MOST_LINE_FAULTS and counts.total() == len(counts):
        notes.append(_ONE_OF_EACH)
    raise BadSetup(joined([*faults, *notes], "\n"))


def _read_text(text: str, cards: CardSet) -> list[_Read]:
    reader = LineReader(cards, plain(text))
    parts = parts_of(text, reader.is_entry)
    if not any(part.lines for part in parts):
        # With no card beneath it, nothing is a heading.
        parts = [Part(lines=[(part.where, part.heading) for part in parts if part.role == "unknown"])]
    read, faults = [], 0
    for part in parts:
        read.append(each := _Read(part, Counter(), [], []))
        for where, line in part.lines:
            try:
                number, count = reader.read(line, helpful=faults < _MOST_LINE_FAULTS)
            except BadSetup as fault:
                each.faults.append(joined([where, fault.words], ": "))
                each.unread.append(line)
                faults += 1
            else:
                each.counts[number] += count
    return read


def _total(read: Sequence[_Read]) -> Counter[str]:
    return sum((each.counts for each in read if each.counts), Counter())


def _in_deck(read: Sequence[_Read], cards: CardSet) -> set[int]:
    """A heading that we do not know may be the deck's name, or "Events" in another language.

    So its cards count if the deck is unfinished, and has no others of their kinds.
    """
    kept = {at for at, each in enumerate(read) if each.part.role == "deck"}
    counts = _total([read[at] for at in kept])
    if not any(broken_rules(counts, cards)):
        return kept
    kinds = {cards[number].kind for number in counts}
    for at, each in enumerate(read):
        brought = {cards[number].kind for number in each.counts}
        if each.part.role == "unknown" and kinds.isdisjoint(brought):
            kept.add(at)
            kinds |= brought
    return kept


def _note(read: _Read, deck: Counter[str], *, kept: bool) -> Words:
    part, heading = read.part, read.part.heading[:40]
    if part.lines and not kept and read.faults:
        return Plural(
            'Left out {count} line under "{heading}".',
            'Left out {count} lines under "{heading}".',
            len(part.lines),
            heading=heading,
        )
    if part.lines and not kept:
        return Plural(
            'Left out {count} card under "{heading}".',
            'Left out {count} cards under "{heading}".',
            read.counts.total(),
            heading=heading,
        )
    if part.role != "unknown":
        return ""
    if part.where and (not part.lines or read.counts == deck):
        return Text('{line} is not a card, and was skipped: "{heading}".', line=part.where, heading=heading)
    return Text('Took "{heading}" for a heading, and counted the cards under it.', heading=heading)
