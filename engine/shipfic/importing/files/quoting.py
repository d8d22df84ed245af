"""The fields of a `cards.pon`, which has no quoting of its own but may have a spreadsheet's."""

import csv
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

_MOST_BREAKS = 40
"""In one row."""
_NEVER_SPEECH = (0, 1, 2, 4, 5)
"""Type, picture, symbols, keywords and text. Authors put a title or flavour in quotation marks themselves."""


class Record(NamedTuple):
    line: int
    typed: list[str]
    """Its fields, if every quotation mark is the author's."""
    unquoted: list[str] | None = None
    """Its fields, if a spreadsheet could have quoted them."""
    sure: bool = False
    """Only a spreadsheet would have."""


def records(lines: Sequence[str], begins_card: Callable[[str], bool]) -> Iterator[Record]:
    """A quotation mark that is never closed swallows no card."""
    at = 0
    while at < len(lines):
        line, at = lines[at].strip(), at + 1
        if not line.replace("`", "").strip():
            continue
        typed = line.split("`")
        if not any(field.startswith('"') for field in typed):
            yield Record(at, typed)
            continue
        rest = takewhile(lambda later: not begins_card(later), lines[at : at + _MOST_BREAKS])
        reader = csv.reader((f"{each.rstrip()}\n" for each in (line, *rest)), delimiter="`", strict=True)
        try:
            cells = [cell.replace("\n", "\\n") for cell in next(reader)]
        except csv.Error:
            yield Record(at, typed)
            continue
        sure = reader.line_num > 1 or any(
            field.startswith('"') and ('""' in field or place in _NEVER_SPEECH)
            for place, field in enumerate(typed)
        )
        # A sheet with each whole row in one cell.
        yield Record(at, typed, cells if any(cells[1:]) else cells[0].split("`"), sure)
        at += reader.line_num - 1


def fields(found: Sequence[Record]) -> Iterator[tuple[int, list[str]]]:
    """A title or flavour wholly in quotation marks keeps them, unless a spreadsheet wrote the whole file."""
    by_hand = any('"' in field for each in found if each.unquoted is None for field in each.typed)
    sheet = not by_hand and any(each.sure for each in found)
    for each in found:
        yield each.line, each.unquoted if each.unquoted and (each.sure or sheet) else each.typed
