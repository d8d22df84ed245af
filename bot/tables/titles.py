"""How like a card's title is to what somebody typed. This may run in a worker."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from rapidfuzz import fuzz, utils

from bot.games.kit import Kit

_LIKELY = 72


@lru_cache(maxsize=8192)
def simple(title: str) -> str:
    bare = "".join(
        c for c in unicodedata.normalize("NFKD", title) if c not in "'’" and not unicodedata.combining(c)
    )
    return " ".join(utils.default_process(bare).split())


def _likeness(typed: str, title: str) -> float:
    """100 for the whole title. Otherwise each typed word must be, begin or resemble a word of it."""
    if typed == title:
        return 100
    words = title.split()
    scores = [
        max(
            (max(fuzz.ratio(each, word), fuzz.ratio(each, word[: len(each)]) - 2) for word in words),
            default=0,
        )
        for each in typed.split()
    ]
    by_word = min(scores) if min(scores) < 60 else sum(scores) / len(scores)
    inside = 90 if typed.replace(" ", "") in title.replace(" ", "") and len(typed) > 2 else 0
    return min(99, max(by_word, inside, fuzz.ratio(typed, title)))


def likely(_: Kit[Any], typed: str, titles: Sequence[str]) -> list[tuple[float, int]]:
    """The likeness and position of each title that may be meant."""
    scored = ((_likeness(typed, simple(title)), at) for at, title in enumerate(titles))
    return [(score, at) for score, at in scored if score >= _LIKELY]
