"""Labels as a phone shows them: how much room they take, and how they are kept from reading alike."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, takewhile

from bot.ui.markup import clip

WIDTH, BUTTON_LINE, DROPDOWN, _NOTE_LINE = 300, 41, 50, 20
"""In pixels, on a phone of 390."""
_PADDING, _GAP, _MOST_IN_A_ROW = 24, 8, 5
HALF = (WIDTH - _GAP) // 2
"""Two buttons of this width share a line."""
_SMALL, _CAPITAL, _SIGN = 8.4, 9.4, 17.5
_LETTERS = {
    letter: pixels
    for letters, pixels in (
        (" .,:;'’!·ijlí", 3.9),
        ("I()-ft“”", 5.1),
        ("r?J", 6.0),
        ("cszkvxy", 7.2),
        ("0123456789aeEFLSTYZ", 8.0),
        ("DGHNOQUw…", 10.9),
        ("MWmжмфшщыюЖМФШЩЫЮ★▽⇄", 13.2),
    )
    for letter in letters
}
"""Pixels in a button's type. A place's name is capitals and digits, which are wider than prose."""
_NOTE_LETTERS = 44
SURE_TO_SHOW = 30
"""Letters of a label that no phone cuts off, even after a mark."""
_KEPT_IN_FRONT = 12


def _letter(letter: str) -> float:
    return _LETTERS.get(letter) or (_SIGN if letter >= "←" else _CAPITAL if letter.isupper() else _SMALL)


@lru_cache(2048)
def width(label: str) -> float:
    """Of a button."""
    return _PADDING + sum(map(_letter, label))


@lru_cache(1024)
def fitted(title: str, most: int, sign: str = "") -> str:
    """Cut so that its button, which begins with `sign`, is no wider than `most`."""
    if width(sign + title) <= most:
        return title
    room = most - width(f"{sign}…")
    end = sum(1 for _ in takewhile(room.__ge__, accumulate(map(_letter, title))))
    before, _, stub = title[: end + 1].rpartition(" ")
    return (before if before and len(stub) < 4 else title[:end]).rstrip(" ,:;-") + "…"


def _lines(labels: Iterable[str]) -> list[int]:
    """How many buttons go on each line."""
    counts: list[int] = []
    room = 0.0
    for needed in map(width, labels):
        if needed > room or counts[-1] == _MOST_IN_A_ROW:
            counts.append(0)
            room = WIDTH
        counts[-1] += 1
        room -= needed + _GAP
    return counts


def rows(labels: Iterable[str]) -> list[slice]:
    """Each of Discord's rows starts a new line, so these end where a phone would wrap anyway."""
    found: list[slice] = []
    end = 0
    for count in _lines(labels):
        joins = found and end + count - found[-1].start <= _MOST_IN_A_ROW
        found.append(slice(found.pop().start if joins else end, end := end + count))
    return found


def height(labels: Iterable[str], notes: Iterable[object] = ()) -> int:
    note_lines = sum(-(-len(str(note)) // _NOTE_LETTERS) for note in notes)
    return BUTTON_LINE * len(_lines(labels)) + _NOTE_LINE * note_lines


def _alike(labels: Sequence[str]) -> list[list[int]]:
    groups = defaultdict(list)
    for at, label in enumerate(labels):
        groups[label[:SURE_TO_SHOW].casefold()].append(at)
    return [group for group in groups.values() if len(group) > 1]


def told_apart(labels: Sequence[str], details: Sequence[object]) -> list[str]:
    """The same labels, but that each differs from the rest in the part that is sure to show.

    Equal ones gain their details, a long shared beginning is cut short, and failing that they are numbered.
    """
    found = list(labels)
    for group in _alike(found):
        full = [labels[at] for at in group]
        if len(set(full)) < len(full):
            full = [" · ".join(filter(None, (labels[at], str(details[at])))) for at in group]
        if len(set(full)) < len(full):
            continue
        same = takewhile(lambda letters: len(set(letters)) == 1, zip(*full, strict=False))
        shared = "".join(letters[0] for letters in same)
        differs = shared.rfind(" ") + 1
        for at, label in zip(group, full, strict=True):
            long = len(shared) > SURE_TO_SHOW - 6 and differs > _KEPT_IN_FRONT
            found[at] = f"{clip(label, _KEPT_IN_FRONT)} {label[differs:]}" if long else label
    while groups := _alike(found):
        for group in groups:
            for number, at in enumerate(group, 1):
                found[at] = f"{number}. {found[at]}"
    return found


def unless_alike(short: Sequence[str], full: Sequence[str]) -> list[str]:
    """The short labels, but in full where shortening has made two the same."""
    found = list(short)
    for group in _alike(short):
        for at in group:
            found[at] = full[at]
    return list(full) if _alike(found) else found
