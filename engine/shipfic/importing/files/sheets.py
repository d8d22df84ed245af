"""A spreadsheet saved as CSV or TSV, in which each row is one row of a `cards.pon`."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from io import StringIO
from itertools import islice
from typing import NamedTuple

from engine.shipfic.importing.files import rows
from engine.shipfic.importing.files.rows import BadPack, Manifest, quoted, squeezed, tidied

_HEADINGS = {
    "type": "type cardtype",
    "picture": "picture image art filename picturefile imagefile artfile",
    "symbols": "symbols symbol",
    "title": "title cardtitle cardname",
    "keywords": "keywords keyword tags",
    "text": "text body bodytext cardtext rules rulestext power powertext ability effect",
    "flavour": "flavour flavor flavourtext flavortext",
    "icon": "icon expansion",
    "credit": "credit credits artist",
    "gender": "gender",
    "race": "race species",
    "timeline": "timeline",
    "points": "points",
}
"""It begins with the fields of a `cards.pon`, in order."""
_FIELDS = {heading: field for field, headings in _HEADINGS.items() for heading in headings.split()}
_STAND_INS = {"name": "title", "card": "title", "kind": "type", "description": "text"}
"""Each means that field only in a sheet with no better heading for it."""
_PON = [*_HEADINGS][:9]
_NEEDED = ("type", "title", "text")
_SHORT_FORMS = {"f": "female", "m": "male", "-": "", "n/a": "", "none": ""}
_MOST_ABOVE, _MOST_COLUMNS, _LONGEST_HEADINGS = 30, 100, 2000
_MOST_SEPARATORS = 8
_LAYOUT = "A spreadsheet needs a row of headings, such as Type, Title, Symbols, Keywords, Text and Flavour."
_TOO_WIDE = "The row has more cells than there are headings. Put quotation marks round a cell that holds {}."


class Layout(NamedTuple):
    separator: str
    above: int
    """How many lines come before the headings."""
    headings: Sequence[str]
    """With none, the columns are in the order of a `cards.pon`."""


def layout_of(text: str) -> Layout | None:
    """Nothing, unless the text is a spreadsheet."""
    lines = re.split(r"\r\n|\r|\n", text)
    if "\0" in text or any(map(rows.begins_card, lines)):
        return None
    for at, line in enumerate(line[:_LONGEST_HEADINGS] for line in lines[:_MOST_ABOVE]):
        for separator, _ in Counter(re.findall(r'[^\w "`]', line)).most_common(_MOST_SEPARATORS):
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))[:_MOST_COLUMNS]
            known = {_FIELDS.get(key) or _STAND_INS.get(key) for key in map(_key, cells)} - {None}
            if len(known) > 2 or known == {"type", "title"}:
                return Layout(separator, at, cells)
            if rows.is_type(cells[0]) and len(cells) >= rows.LEAST_FIELDS and all(map(tidied, cells[3:4])):
                return Layout(separator, at, ())
    return None


def manifest(text: str, layout: Layout, encoding: str) -> Manifest:
    """A card's line is its row's number in the spreadsheet. Raises BadPack."""
    columns, width = _columns(layout.headings), len(layout.headings)
    type_heading = _key(layout.headings[columns["type"]]) if width else None
    cards, strays, too_wide, filled = [], [], set(), set[int]()
    for number, cells in _records(text, layout):
        row = {field: cells[at] for field, at in columns.items() if at < len(cells)}
        blank, repeated = not re.search(r"\w", "".join(cells)), _key(row.get("type", "")) == type_heading
        if blank or repeated or cells[0].startswith(("# ", "//")):
            continue
        if not tidied(row.get("type", "")):
            strays.append((number, f"{quoted(' '.join(cells), 40)} has no type, so it is not a card."))
            continue
        cards.append((number, _fields(row)))
        filled |= {at for at, cell in enumerate(cells[:width]) if cell.strip()}
        if width and any(map(str.strip, cells[width:])):
            too_wide.add(number)
    strays += [
        (layout.above + 1, _unread(layout.headings, at)) for at in sorted(filled - {*columns.values()})
    ]
    if len(strays) > rows.MOST_CARDS:
        raise BadPack(rows.TOO_MANY)
    read = rows.manifest_of(cards, encoding, _LAYOUT)
    fault = _TOO_WIDE.format("a tab" if layout.separator == "\t" else quoted(layout.separator))
    found = (
        replace(row, fault=fault if row.line in too_wide else row.fault.removesuffix(f" {rows.ORDER}"))
        for row in read.rows
    )
    return Manifest(tuple(found), tuple(sorted((*read.skipped, *strays))), encoding)


def _key(heading: str) -> str:
    """Without a remark in brackets."""
    return "".join(filter(str.isalnum, tidied(heading[:80]).partition("(")[0].casefold()))


def _columns(headings: Sequence[str]) -> dict[str, int]:
    if not headings:
        return {field: at for at, field in enumerate(_PON)}
    columns: dict[str, int] = {}
    for at, heading in enumerate(headings):
        if (field := _FIELDS.get(_key(heading))) and columns.setdefault(field, at) != at:
            first = quoted(headings[columns[field]], 40)
            raise BadPack(
                f"The columns {first} and {quoted(heading, 40)} both give a card's {field}. Keep one."
            )
    for at, key in enumerate(map(_key, headings)):
        if key in _STAND_INS:
            columns.setdefault(_STAND_INS[key], at)
    if missing := next((field for field in _NEEDED if field not in columns), None):
        raise BadPack(f"No column is headed {missing.title()}. {_LAYOUT}")
    return columns


def _records(text: str, layout: Layout) -> list[tuple[int, list[str]]]:
    try:
        return [*_parsed(text, layout, quoted_cells=True)]
    except BadPack:
        if layout.separator != "\t" or '""' in text:
            raise
    # Google Sheets quotes nothing in a TSV, so each quotation mark is the author's.
    return [*_parsed(text, layout, quoted_cells=False)]


def _parsed(text: str, layout: Layout, *, quoted_cells: bool) -> Iterator[tuple[int, list[str]]]:
    padding = re.compile(rf'(?<=") +(?={re.escape(layout.separator)}|$)')  # It would be an error.
    lines = (padding.sub("", line) for line in islice(StringIO(text, newline=None), layout.above, None))
    mark = '"' if quoted_cells else None
    reader = csv.reader(lines, delimiter=layout.separator, quotechar=mark, skipinitialspace=True, strict=True)
    number = layout.above
    try:
        for number, cells in enumerate(reader, layout.above + 1):
            if number > rows.MOST_LINES:
                raise BadPack(rows.TOO_MANY)
            if any(_swallows_card(cell, layout.separator) for cell in cells):
                raise _badly_quoted(number)
            yield number, [cell.replace("\n", "\\n") for cell in cells]
    except csv.Error as error:
        raise _badly_quoted(number + 1) from error


def _swallows_card(cell: str, separator: str) -> bool:
    """Prose has a space after its commas."""
    later = (line for line in cell.split("\n")[1:] if separator in line and f"{separator} " not in line)
    return any(rows.is_type(piece) for line in later for piece in line.split(separator))


def _badly_quoted(number: int) -> BadPack:
    return BadPack(
        f"In row {number}, a cell begins with a quotation mark and does not end with one. "
        "Save the file again from a spreadsheet."
    )


def _fields(row: Mapping[str, str]) -> list[str]:
    kind = unicodedata.normalize("NFKC", row["type"]).strip(" .")
    traits = [tidied(row.get(field, "")) for field in ("gender", "race", "timeline")]
    symbols = [*row.get("symbols", "").split(","), *(_SHORT_FORMS.get(each.lower(), each) for each in traits)]
    points = re.sub(r"[.,]0+$", "", tidied(row.get("points", "")))
    if points != "0" or squeezed(kind) == "goal":
        symbols.append(_SHORT_FORMS.get(points.lower(), points))
    whole = {**row, "type": kind, "symbols": "!".join(filter(str.strip, symbols))}
    return [whole.get(field, "") for field in _PON]


def _unread(headings: Sequence[str], at: int) -> str:
    column = f"The column {quoted(headings[at], 40)}" if _key(headings[at]) else f"Column {at + 1}"
    return f"{column} was not read: its heading is not one that cards have."
