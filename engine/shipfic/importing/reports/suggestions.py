"""For a sentence that was not understood, the nearest wording that is. It is only ever shown, never dealt."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher, get_close_matches
from functools import cache
from heapq import nlargest
from importlib import resources
from itertools import islice, product

from engine.shipfic.importing.entries import Entry
from engine.shipfic.importing.files.rows import Row
from engine.shipfic.importing.grammar.goals import compile_goal
from engine.shipfic.importing.grammar.names import Lexicon
from engine.shipfic.importing.grammar.parser import vocabulary
from engine.shipfic.importing.grammar.powers import compile_powers
from engine.shipfic.importing.grammar.words import NotUnderstood, Unenforceable, key, without_heading

MOST_SUGGESTIONS = 60
"""Each takes several tries of the grammar."""
_TRIES = 8
_LONGEST = 600
_LEAST_LIKENESS = 0.4
_OPENING = re.compile(r"(?i)^win this goal (when|if) ?[:,]?\s*")
_FULL_STOP = re.compile(r"(?<!\bMr)(?<!\bMrs)(?<!\bDr)[.!](?: |$)")
_WORD = re.compile(r"([^\W\d]{3,})")
_FILLER = re.compile(r"an?|any|the|cards?|shipping|grid|you|may|o[fn]|from|\W")
_NEGATION = re.compile(r"(?i)\b(not|no|never|unless|cannot)\b|n['’]t\b")
_SLOTS = {
    "name": re.compile(r"\b(Luna|Spike|Tom|Rarity|Celestia)\b"),
    "keyword": re.compile(r"\b(Villain|Hero|Princess)"),
    "number": re.compile(r"\b\d+\b"),
    "symbol": re.compile(r"\{\w+\}"),
}


@cache
def wordings(kind: str) -> list[str]:
    """The manual's examples, of a "goal" or of a "power"."""
    lines = (resources.files(__package__) / "wordings.txt").read_text("utf-8").splitlines()
    return [line.removeprefix(f"{kind}\t") for line in lines if line.startswith(f"{kind}\t")]


@cache
def _models(kind: str) -> frozenset[str]:
    """Each example whole, each of its sentences, and the first of its alternatives."""
    return frozenset(
        part
        for example in wordings(kind)
        for part in (example, *example.split(". "), example.partition(", or ")[0])
    )


def suggestions(entries: Sequence[Entry]) -> dict[int, str]:
    """By position in `entries`."""
    refused = [
        at for at, entry in enumerate(entries) if entry.card.printed and 0 < len(entry.row.text) <= _LONGEST
    ]
    if not refused:
        return {}
    lexicon = Lexicon([entry.row for entry in entries])
    known = {word: word for word in vocabulary()} | lexicon.spellings()
    found = ((at, _Draft(entries[at].row, lexicon, known).nearest()) for at in refused[:MOST_SUGGESTIONS])
    return {at: wording for at, wording in found if wording}


def _likeness(one: str, other: str) -> float:
    first, second = (
        [word for word in key(text).split() if not _FILLER.fullmatch(word)] for text in (one, other)
    )
    return SequenceMatcher(None, first, second, autojunk=False).ratio()


def _denies(sentence: str) -> bool:
    return bool(_NEGATION.search(sentence))


class _Draft:
    def __init__(self, row: Row, lexicon: Lexicon, known: dict[str, str]) -> None:
        self.row, self.lexicon, self.known = row, lexicon, known

    def _fault(self, text: str) -> Unenforceable | None:
        try:
            if self.row.type == "goal":
                compile_goal(text, self.lexicon)
            elif self.row.type != "shipwrecker":
                compile_powers(text, self.row.type, self.row.title, self.lexicon)
        except Unenforceable as fault:
            return fault
        return None

    def nearest(self) -> str:
        """Empty if nothing is near, or if the refusal was not of the words and says what to do itself."""
        text = _OPENING.sub("", " ".join(without_heading(self.row.text).split()))
        if not isinstance(fault := self._fault(text), NotUnderstood):
            return ""
        stops = [stop.end() for stop in _FULL_STOP.finditer(text)]
        end = next((stop for stop in stops if stop > fault.offset), len(text))
        # A power can take two sentences, so go back to the last point at which the text was whole.
        starts = (stop for stop in reversed(stops) if stop < end and not self._fault(text[:stop]))
        before = text[: next(starts, 0)]
        sentence = text[len(before) : end].rstrip(" .!")
        understood = text[len(before) : fault.offset]
        tries = self._candidates(sentence, understood)
        return next((f"{each}." for each in tries if not self._fault(f"{before}{each}.")), "")

    def _candidates(self, sentence: str, understood: str) -> Iterator[str]:
        yield from self._respellings(sentence)
        own = self._own_words(sentence)
        models = [_filled(model, own) for model in _models("goal" if self.row.type == "goal" else "power")]
        models = [each for each in models if _denies(each) == _denies(sentence)]
        models = [each for each in models if {*own["number"]} <= {*_SLOTS["number"].findall(each)}]
        scored = ((_likeness(sentence, each), each) for each in {*models, understood.rstrip(" ,(")} if each)
        yield from (each for likeness, each in nlargest(_TRIES, scored) if likeness >= _LEAST_LIKENESS)

    def _respellings(self, sentence: str) -> Iterator[str]:
        """The likeliest first. A slip can be near several words, of which only one fits the sentence."""
        parts: list[list[str]] = [[part] for part in _WORD.split(sentence)]
        parts[1::2] = [self._meant(word) for (word,) in parts[1::2]]
        return map("".join, islice(product(*parts), _TRIES))

    def _meant(self, word: str) -> list[str]:
        typed = key(word)
        if typed in self.known or self.lexicon.meaning(word) or word in self.row.title:
            return [word]
        near = get_close_matches(typed, self.known, 3, 0.75)
        near.sort(key=lambda each: sorted(each) != sorted(typed))  # Swapped letters are the likeliest slip.
        return [self.known[each] for each in near] or [word]

    def _own_words(self, sentence: str) -> dict[str, list[str]]:
        """The author's names, keywords and numbers, to stand in the place of an example's."""
        own: dict[str, list[str]] = {slot: [] for slot in _SLOTS}
        keys, at = f" {key(sentence)} ".replace(f" {key(self.row.title)} ", " ").split(), 0
        while at < len(keys):
            length, meaning = self.lexicon.longest(keys, at) or (1, None)
            if meaning:
                own["name"] += meaning.who.names or meaning.who.titles
                own["keyword"] += meaning.who.keywords
            elif keys[at].isdigit():
                own["number"].append(keys[at])
            elif keys[at].startswith("{"):
                own["symbol"].append(keys[at])
            at += length
        return own


def _filled(model: str, own: dict[str, list[str]]) -> str:
    for slot, pattern in _SLOTS.items():
        places = list(pattern.finditer(model))
        for place, word in reversed(list(zip(places, own[slot], strict=False))):
            model = model[: place.start()] + word + model[place.end() :]
    return model
