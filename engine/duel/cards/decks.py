"""Deck lists: reading them as people type them, and the rules of deck building (D-1 to D-5)."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from engine.core.english import counted
from engine.core.errors import BadSetup
from engine.duel.cards.card import LAST_STAGE, STAGES
from engine.duel.cards.library import CardSet, Starter, pack
from engine.duel.cards.verbs import Kind

MAIN_DECK, SCENE_DECK, MOST_COPIES = 50, 15, 4
_MOST_LINE_FAULTS = 8
_PLAIN = str.maketrans(dict.fromkeys("‐‑‒–—−", "-") | dict.fromkeys('\ufeff\u200b`"※') | {"×": "x"})
_NUMBER = re.compile(
    r"(?:[A-Z]{2}\d\d/)?([A-Z]{2}\d\d[A-Z]?)[-_ ]?([A-Z]{1,3})(\d{1,3})(?!\d)", re.IGNORECASE
)
_BEFORE = re.compile(r"(?:[-*•]\s+)?(?:x\s*)?(\d{1,3})(?![\d.]|\s*\))\D*|(?:[-*•]\s+)?\D*", re.IGNORECASE)
_AFTER = re.compile(r"\D*?(-?\d{1,3})\D*|\D*")
_HEADING = re.compile(
    r"\W*(main( deck| characters?)?|deck( ?list)?|(character|event|item)s?"
    r"|(scenes?|story|stories)( deck| cards)?)"
    r"(\W+\d+( cards?)?)?\W*",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Deck:
    """Card numbers, in an order that does not depend on how the list was typed."""

    hero: str
    """The main character."""
    stories: tuple[str, ...]
    main: tuple[str, ...]
    scenes: tuple[str, ...]


def starters() -> dict[str, Starter]:
    return {starter.id: starter for starter in pack().starters}


def find_deck(wanted: str, cards: CardSet) -> Deck:
    """By a starter's id, or from a whole list. Raises BadSetup."""
    if starter := starters().get(wanted.casefold()):
        return build(starter.cards, cards)
    if not _NUMBER.search(wanted.translate(_PLAIN)):
        raise BadSetup(
            f"There is no starter deck called {wanted[:40]!r}. Choose from {', '.join(starters())}."
        )
    return read_deck(wanted, cards)


def read_deck(text: str, cards: CardSet) -> Deck:
    """Raises BadSetup, naming each line that cannot be read and each rule that is broken."""
    counts: Counter[str] = Counter()
    faults = []
    for row, line in enumerate(unicodedata.normalize("NFKC", text).translate(_PLAIN).splitlines(), 1):
        for entry in _entries(line):
            try:
                number, count = _read_entry(entry, cards)
            except BadSetup as fault:
                faults.append(f"Line {row}: {fault}")
            else:
                counts[number] += count
    if not counts and not faults:
        raise BadSetup("The list is empty. Write one card a line, such as 4 SD01-C01.")
    if (more := len(faults) - _MOST_LINE_FAULTS) > 0:
        faults[_MOST_LINE_FAULTS:] = [f"{counted(more, 'more line')} could not be read."]
    if faults:
        raise BadSetup("\n".join([*faults, *(_broken_rules(+counts, cards) if counts else ())]))
    return build(+counts, cards)


def _entries(line: str) -> list[str]:
    line = re.split(r"(?:^|\s)(?:#|//)", line, maxsplit=1)[0].strip(" \t,;")
    if not any(letter.isalnum() for letter in line) or _HEADING.fullmatch(line):
        return []
    several = len(_NUMBER.findall(line)) > 1
    return [part.strip() for part in re.split("[,;]", line) if part.strip()] if several else [line]


def _read_entry(entry: str, cards: CardSet) -> tuple[str, int]:
    unclear = BadSetup(f"{entry[:40]!r} is not a count and a card number, such as 4 SD01-C01.")
    found = _NUMBER.search(entry)
    if not found:
        raise unclear
    before, after = _BEFORE.fullmatch(entry[: found.start()]), _AFTER.fullmatch(entry[found.end() :])
    if not before or not after or (before[1] and after[1]) or int(after[1] or 0) < 0:
        raise unclear
    typed = f"{found[1]}-{found[2]}{int(found[3]):02}".upper()
    # Typed without its hyphen, SD01-RR01 reads as SD01R-R01.
    number = regrouped if (regrouped := f"{typed[:4]}-{typed[4:].replace('-', '')}") in cards else typed
    if number not in cards:
        raise BadSetup(f"there is no card {number}. Only the {pack().id.upper()} set is known.")
    return number, int(before[1] or after[1] or 1)


def build(counts: Mapping[str, int], cards: CardSet) -> Deck:
    if faults := list(_broken_rules(counts, cards)):
        raise BadSetup("\n".join(faults))
    stories = sorted(_of(counts, cards, "story"), key=lambda number: cards[number].stage)
    main = _of(counts, cards, "character", "event", "item")
    return Deck(_of(counts, cards, "main character")[0], tuple(stories), main, _of(counts, cards, "scene"))


def _of(counts: Mapping[str, int], cards: CardSet, *kinds: Kind) -> tuple[str, ...]:
    return tuple(each for each in sorted(counts) if cards[each].kind in kinds for _ in range(counts[each]))


def _broken_rules(counts: Mapping[str, int], cards: CardSet) -> Iterator[str]:
    stories = [cards[number] for number in _of(counts, cards, "story")]
    for have, need, what in (
        (len(_of(counts, cards, "character", "event", "item")), MAIN_DECK, "characters, events and items"),
        (len(_of(counts, cards, "scene")), SCENE_DECK, "scenes"),
        (len(_of(counts, cards, "main character")), 1, "main character"),
        (len(stories), LAST_STAGE, "story cards"),
    ):
        if have != need:
            yield f"A deck needs exactly {need} {what}, and this has {have} (D-1)."
    if len(titles := sorted({story.title for story in stories})) > 1:
        yield f"The story cards must share one title, not {len(titles)}: {', '.join(titles)} (D-2)."
    stages = sorted(story.stage for story in stories)
    if stages and stages != [1, 2, 3, 4]:
        have_stages = ", ".join(STAGES[stage] for stage in stages[:8])
        yield f"The story needs stages I, II, III and IV once each, and this has {have_stages} (D-2)."
    for number, count in sorted(counts.items()):
        card = cards[number]
        if "Token" in card.tags:
            yield f"{number} {card.title} is a token, which never goes in a deck (D-3)."
        elif count > MOST_COPIES and "Everyday" not in card.tags:
            yield f"{number} {card.title} has {count} copies, and the limit is {MOST_COPIES} (D-3)."
