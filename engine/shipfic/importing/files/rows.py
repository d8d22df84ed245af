"""From the bytes of a `cards.pon` to its rows. Nothing here knows what a card does."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from engine.core.decoding import Decoded, NotText, decode
from engine.core.errors import Refusal
from engine.shipfic.cards.card import CardType
from engine.shipfic.importing.files import quoting

MOST_BYTES = 2**20
MOST_CARDS = 2000
MOST_LINES = 10 * MOST_CARDS
"""With comments, and rows that are not cards."""
LEAST_FIELDS, _MOST_FIELDS = 6, 11
_ENOUGH = 1000
"""Characters of a field, to tell what it is."""
_TYPES: dict[str, CardType] = {
    "start": "start",
    "pony": "pony",
    "testsubject": "pony",
    "ship": "ship",
    "goal": "goal",
    "shipwrecker": "shipwrecker",
}
_NOT_CARDS = re.compile(r"tsssf\w*|warning|credits|rules\d*|blank|[#;/].*")
# The double brackets would be read as a player's name in the log.
_TYPED = str.maketrans("‘’‚‛“”„‟‐‑–—−⟦⟧", "''''\"\"\"\"-----[]", "\ufeff\u200b\u2060\xad\x1a")
_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_MACRO = r"\{(?! ?((fe)?male|malefemale|earth ?pony|unicorn|pegasus|alicorn|postapocalypse|ship) ?\})"
_RULES_TEXT = rf"{_MACRO}|^win this goal|^you (may|must) .*\b(?-i:cards?|Ponies|ponies|grid|deck)\b"
# A title can be "You May Kiss the Bride" or "Love (Sort Of): A Story", but a keyword is no sentence.
_OUT_OF_PLACE = {
    "title": re.compile(rf"{_RULES_TEXT}|\w\) ?: you (may|must) ", re.IGNORECASE),
    "keywords": re.compile(rf'{_RULES_TEXT}|[{{}}]|\w\) ?:| [^ ,]+ [^ ,.]+[.!?]"?$', re.IGNORECASE),
    "flavour": re.compile(rf"{_RULES_TEXT}|\w\) ?:", re.IGNORECASE),
}
_NOT_COMMAS = re.compile(r"\w ?[!;] ?\w")


class BadPack(Refusal):
    """A file in which no card can be read."""


@dataclass(frozen=True, slots=True)
class Row:
    """One card as printed. Only `text` and `flavour` keep their line breaks."""

    line: int
    type: CardType
    picture: str
    symbols: str
    title: str
    keywords: str
    text: str
    flavour: str
    extra: tuple[str, ...]
    """The optional fields: the pack's icon, then a credit."""
    fault: str = ""
    """Why the fields cannot be trusted."""


@dataclass(frozen=True, slots=True)
class Manifest:
    rows: tuple[Row, ...]
    skipped: tuple[tuple[int, str], ...]
    """Lines that may have been meant as cards, and what is wrong with each."""
    encoding: str


def quoted(words: str, most: int = 80) -> str:
    words = " ".join(words.split())
    return f'"{words if len(words) <= most else words[: most - 1] + "…"}"'


def squeezed(word: str) -> str:
    """A type, symbol or macro, whatever its case and spacing."""
    return re.sub(r"[\s_]+", "", word).casefold()


def read_manifest(data: bytes) -> Manifest:
    """Raises BadPack if the file is too large, is not text, or holds no card."""
    text, encoding = decoded(data)
    return manifest_of(pon_lines(text), encoding)


def pon_lines(text: str) -> Iterator[tuple[int, list[str]]]:
    """The number and the fields of each line that holds anything."""
    lines = re.split(r"\r\n|\r|\n", text)
    if "\0" in text:
        number = next(number for number, line in enumerate(lines, 1) if "\0" in line)
        raise BadPack(f"Line {number} holds a NUL character, so this is not plain text. Save it as UTF-8.")
    found = list(islice(quoting.records(lines, begins_card), MOST_LINES + 1))
    if len(found) > MOST_LINES:
        raise BadPack(TOO_MANY)
    return quoting.fields(found)


def begins_card(line: str) -> bool:
    kind, backtick, _ = line.partition("`")
    return bool(backtick) and squeezed(kind).lstrip('"') in _TYPES


def is_type(field: str) -> bool:
    return squeezed(field) in _TYPES


def manifest_of(
    lines: Iterable[tuple[int, list[str]]],
    encoding: str,
    layout: str = "Each is one line, with backticks between its fields, or a row of a spreadsheet.",
) -> Manifest:
    """`layout` tells the author of a file with no cards how they are written."""
    rows: list[Row] = []
    skipped: list[tuple[int, str]] = []
    unfinished = False
    for number, written in lines:
        fields = [tidied(field) for field in written]
        kind = squeezed(fields[0])
        if kind in _TYPES:
            rows.append(_row(number, _TYPES[kind], fields))
            if any(fields[_MOST_FIELDS:]):
                skipped.append((number, _SURPLUS))
        elif [kind, *map(squeezed, fields[1:2])] == ["card", "derpy"]:
            rows.append(Row(number, "pony", fields[1], "", "Derpy", "", "", "", (), _PICTURE_ONLY))
        elif any(fields) and not _NOT_CARDS.fullmatch(kind):
            skipped.append((number, _PICTURE_ONLY if kind == "card" else _not_a_row(fields)))
            if unfinished:
                rows[-1] = replace(rows[-1], fault=rows[-1].fault or _RUNS_ON.format(number))
        unfinished = kind in _TYPES and len(fields) <= LEAST_FIELDS
        if len(rows) + len(skipped) > MOST_CARDS:
            raise BadPack(TOO_MANY)
    if not rows:
        hint = " Line {}: {}".format(*skipped[0]) if skipped else ""
        raise BadPack(f"This file holds no cards. {layout}{hint}")
    return Manifest(tuple(rows), tuple(skipped), encoding)


TOO_MANY = f"This file has more than {MOST_CARDS:,} rows. Split it into smaller packs."
_PICTURE_ONLY = "This row stands for a finished picture, and gives none of the card's facts."
_SURPLUS = "More fields follow this line's card, and were not read. Start each card on a new line."
ORDER = "The order is type, picture, symbols, title, keywords, text, flavour."
_RUNS_ON = "The row seems to run on into line {}. Write a line break as \\n."


def _not_a_row(fields: list[str]) -> str:
    if not fields[0]:
        return "The row is shifted: it begins with a backtick, where its type should be."
    return f"{quoted(fields[0], 40)} is not Start, Pony, Ship, Goal or Shipwrecker."


def decoded(data: bytes) -> Decoded:
    if len(data) > MOST_BYTES:
        raise BadPack(f"This file is over {MOST_BYTES // 2**20} MB. Split it into smaller packs.")
    try:
        return decode(data)
    except NotText as error:
        raise BadPack(str(error)) from error


def tidied(field: str) -> str:
    """With plain punctuation and spacing, and `\\n` as a line break."""
    field = _UNSEEN.sub(" ", unicodedata.normalize("NFC", field).translate(_TYPED)).replace("…", "...")
    return "\n".join(" ".join(line.split()) for line in field.split("\\n")).strip()


def _row(line: int, kind: CardType, fields: list[str]) -> Row:
    padded = fields + [""] * (LEAST_FIELDS + 1 - len(fields))
    picture, symbols, title, keywords = (" ".join(field.split()) for field in padded[1:5])
    text, flavour, *extra = padded[5:]
    while extra and not extra[-1]:
        extra.pop()
    row = Row(line, kind, picture, symbols, title, keywords, text, flavour, tuple(extra))
    return replace(row, fault=_fault(row, len(fields)))


def _fault(row: Row, fields: int) -> str:
    if fields < LEAST_FIELDS:
        return f"The row is short: it stops after field {fields}. {ORDER}"
    misplaced = {"title": row.title, "keywords": row.keywords, "flavour": "" if row.text else row.flavour}
    for name, field in misplaced.items():
        if _OUT_OF_PLACE[name].search(field[:_ENOUGH]):
            return shifted(field, name)
    if _NOT_COMMAS.search(row.keywords):
        return f"Keywords are joined by commas, unlike {quoted(row.keywords, 40)}."
    return "" if row.title else f"The row has no title. {ORDER}"


def shifted(field: str, place: str) -> str:
    return f"The row is shifted: {quoted(field, 40)} stands in place of its {place}. {ORDER}"
