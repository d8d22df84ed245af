"""The words of a pack's cards, so that a search costs little however many cards there are."""

import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise

_WORD = re.compile(r"[^\W_]+")
_UNSAID = re.compile("['’\u0300-\u036f\u3099\u309a]")
_SYLLABLE = re.compile("[\u1100-\u1112\u3040-\u30ff\u3400-\u9fff]")
"""Where a part of a Korean, Japanese or Chinese word can begin, once Hangul is taken apart."""
_LONGEST_PART, _MOST_PARTS = 24, 40
_SAME = {
    "pegasi": "pegasus",
    "princesses": "princess",
    "ponies": "pony",
    "six": "6",
    "dr": "doctor",
    "aj": "applejack",
}


def plain_words(text: str) -> list[str]:
    """Without case, accents or punctuation."""
    return _WORD.findall(
        _UNSAID.sub("", unicodedata.normalize("NFKD", text.casefold().replace("&", " and ")))
    )


def stem(word: str) -> str:
    plural = len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us"))
    return _SAME.get(word) or (word[:-1] if plural else word)


def stems(text: str) -> list[str]:
    return [stem(word) for word in plain_words(text)]


def _parts(words: Iterable[str]) -> Iterator[str]:
    for word in words:
        for syllable in _SYLLABLE.finditer(word, 1):
            yield word[syllable.start() :][:_LONGEST_PART]


class Field:
    """One part of every card, such as its title. A card is its position, and has any number of phrases."""

    def __init__(self, cards: Iterable[Sequence[str]], *, prose: bool = False) -> None:
        words, phrases = defaultdict(set), defaultdict(set)
        for at, texts in enumerate(cards):
            for text in texts:
                split = plain_words(text)
                found = [stem(word) for word in split]
                if not prose:
                    phrases["".join(found)].add(at)
                    found += [*split, *(stem(a + b) for a, b in pairwise(split))]  # "bonbon" for "Bon Bon"
                    found += islice(_parts(split), _MOST_PARTS)
                for word in found:
                    words[word].add(at)
        self._words = {word: tuple(places) for word, places in words.items()}
        self._phrases = {phrase: tuple(places) for phrase, places in phrases.items()}
        self.vocabulary = sorted(words)

    def whole(self, words: Sequence[str]) -> set[int]:
        return set(self._phrases.get("".join(words), ()))

    def having(self, word: str) -> set[int]:
        return set(self._words.get(word, ()))

    def completions(self, start: str) -> list[str]:
        first, last = (bisect_left(self.vocabulary, each) for each in (start, f"{start}\U0010ffff"))
        return self.vocabulary[first:last]

    def beginning(self, start: str) -> set[int]:
        return set().union(*map(self._words.__getitem__, self.completions(start)))
