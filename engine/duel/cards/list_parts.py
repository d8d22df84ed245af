"""A deck list's layout: the lines under each heading, whether it is text, columns or JSON."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from engine.core import loose_json
from engine.core.errors import BadSetup
from engine.core.text import Plural, Text, Words
from engine.duel.cards.list_lines import NUMBER, plain

_TALLY = r"(\W+\d+( ?/ ?\d+)?( cards?)?)?\W*"
_DECK = re.compile(
    r"\W*((main|mane)( ?(deck|board|characters?))?|mc|hero|leader|deck( ?list)?|cards|total( cards)?|ponies"
    r"|(character|event|item)s?|(scenes?|story|stories)( ?(deck|cards))?|(cost|stage|tier) \w{1,3}"
    rf"|\d+ cards( total)?|主役|メイン|シーン|ストーリー){_TALLY}",
    re.IGNORECASE,
)
_ASIDE = re.compile(
    r"\W*((maybe|side)s?([ -]?(board|deck))?|sb|considering|wish ?list|(token|extra|spare|cut|idea)s?"
    rf"|サイド\w*){_TALLY}",
    re.IGNORECASE,
)
_BOARD = re.compile(rf"\W*(maybe|side)[ -]?(board|deck){_TALLY}", re.IGNORECASE)
_KIND = re.compile(rf"\W*(character|event|item)s?{_TALLY}", re.IGNORECASE)
_TITLE = re.compile(r"===.*===|【.*】")
_MARKED = re.compile(r"\[.*\]|■.*")
_LABELS = ("name", "title", "id", "cover", "description")
_COUNTS = ("qty", "count", "quantity", "amount", "copies", "n", "num", "cnt")
_NUMBERS = ("id", "number", "cardnumber", "cardid", "cardno", "code", "no", "card")
_TITLES = ("name", "title", "cardname", "card")
_PLACES = ("board", "section", "category", "zone")


@dataclass(slots=True)
class Part:
    heading: str = ""
    where: Words = ""
    lines: list[tuple[Words, str]] = field(default_factory=list)
    """Where each stands, and what it says."""

    @property
    def role(self) -> Literal["deck", "aside", "unknown"]:
        words = " ".join(self.heading[:80].replace("_", " ").split())
        if not words or _DECK.fullmatch(words):
            return "deck"
        return "aside" if _ASIDE.fullmatch(words) else "unknown"


def parts_of(text: str, is_entry: Callable[[str], bool]) -> list[Part]:
    """Raises BadSetup."""
    return _json_parts(text) or _column_parts(text) or _text_parts(text, is_entry)


def _text_parts(text: str, is_entry: Callable[[str], bool]) -> list[Part]:
    parts = [Part()]
    for row, whole in enumerate(plain(text).splitlines(), 1):
        line, *comment = re.split(r"(?:^|\s)(?:#|//)", whole, maxsplit=1)
        line, where = line.strip(" \t,;"), _row(row)
        numbers, (label, _, rest) = len(NUMBER.findall(line)), line.partition(":")
        if _TITLE.fullmatch(whole.strip()):
            named = Part(whole.strip(), where)
            # The deck's own name comes before any card.
            if named.role == "aside" or parts[-1].lines:
                parts.append(named)
        elif not any(map(str.isalnum, line)):
            # Some builders write their headings as comments.
            remark = "".join(comment).strip()[:80]
            if _DECK.fullmatch(remark) or _BOARD.fullmatch(remark):
                parts.append(Part(remark, where))
        elif parts[-1].role == "aside" and _KIND.fullmatch(line[:80]):
            continue  # A sideboard can be sorted too.
        elif numbers and (aside := Part(label, where, _entries(where, rest))).role == "aside":
            parts.insert(-1, aside)
        elif not numbers and (Part(line).role != "unknown" or _MARKED.fullmatch(line) or not is_entry(line)):
            parts.append(Part(line, where))
        else:
            parts[-1].lines += _entries(where, line)
    return parts


def _row(row: int) -> Text:
    return Text("Line {row_of_text}", row_of_text=row)


def _entries(where: Words, line: str) -> list[tuple[Words, str]]:
    pieces = re.split("[,;]", line) if len(NUMBER.findall(line)) > 1 else [line]
    return [(where, piece.strip()) for piece in pieces if piece.strip()]


def _key(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def _entry(record: Mapping[str, object]) -> str:
    """A row or an object, as a line. A count that is unclear is kept, for the line to be refused."""
    counts = {re.sub(r"\.0+$", "", str(record[key]).strip()) or "?" for key in _COUNTS if key in record}
    count = "/".join(sorted(counts)) or "1"
    numbers = [str(record[key]).strip() for key in _NUMBERS if record.get(key)]
    numbers += [f"{record.get('set')}-{number}" for number in numbers]
    titles = (str(record[key]) for key in _TITLES if record.get(key))
    card = next((each for each in numbers if NUMBER.match(plain(each))), None) or next(titles, None)
    card = card or next(iter(numbers), "?")
    return plain(f"{count if count.isdecimal() else f'-1 ({count})'} {card}")


def _column_parts(text: str) -> list[Part]:
    """Nothing, unless a row near the top names a column of counts and one of cards."""
    lines = text.splitlines()
    for at, line in enumerate(lines[:10]):
        if NUMBER.search(line):
            break
        for delimiter in ",;\t|":
            names = [_key(cell) for cell in line.split(delimiter)]
            if {*names} & {*_COUNTS} and {*names} & {*_NUMBERS, *_TITLES}:
                try:
                    return _rows(names, lines[at + 1 :], delimiter, at + 1)
                except csv.Error as error:
                    raise BadSetup(Text("A quotation mark in these columns is never closed.")) from error
    return []


def _rows(names: list[str], lines: list[str], delimiter: str, above: int) -> list[Part]:
    parts = {"": Part()}
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    for cells in reader:
        keys, where = [key for cell in cells if (key := _key(cell))], _row(above + reader.line_num)
        if not keys or keys == [name for name in names if name] or cells[0].startswith(("#", "//")):
            continue
        record = dict.fromkeys(names, "") | dict(zip(names, cells, strict=False))
        if "total" in keys and not NUMBER.search(plain(" ".join(cells))):
            continue
        place = next((plain(record[key]).strip() for key in _PLACES if record.get(key)), "")
        parts.setdefault(place, Part(place, where)).lines.append((where, _entry(record)))
    return [*parts.values()]


def _json_parts(text: str) -> list[Part]:
    """Nothing, unless the text is JSON."""
    text = text.strip("\ufeff` \t\r\n").removeprefix("json")
    text = re.sub(r"(?m)^[ \t]*(//|#).*", "", text).strip()
    if not re.match(r"\{|\[\s*\{", text):
        return []
    try:
        deck = loose_json.read(text)
    except loose_json.Broken as error:
        fault = Text(
            "This looks like JSON, but breaks off at line {row}. If it was cut short, send it as a file.",
            row=error.line,
        )
        raise BadSetup(fault) from error
    except loose_json.TooDeep as error:
        raise BadSetup(Text("This looks like JSON, but is nested too deeply.")) from error
    except loose_json.RepeatedKey as error:
        fault = Text(
            "This JSON has {key} twice, in what begins at line {row}.",
            key=plain(error.key)[:20],
            row=error.line,
        )
        raise BadSetup(fault) from error
    if isinstance(deck, list) and len(deck) == 1:
        (deck,) = deck
    elif isinstance(deck, list):
        if not _hold_cards(_json_entries(deck)):
            raise BadSetup(
                Plural(
                    "This JSON holds {count} deck. Send one of them.",
                    "This JSON holds {count} decks. Send one of them.",
                    len(deck),
                )
            )
        deck = {"cards": deck}
    if any(NUMBER.fullmatch(key) for key in deck):
        deck = {"cards": {key: held for key, held in deck.items() if key not in _LABELS}}
    parts = [
        Part(
            plain(key),
            "",
            [
                (Text("{heading}, entry {number}", heading=key[:20], number=at), entry)
                for at, entry in enumerate(entries, 1)
            ],
        )
        for key, held in deck.items()
        # A builder may name its parts as it likes, so any part that holds card numbers is looked at.
        if key not in _LABELS and _hold_cards(entries := [*_json_entries(held)])
    ]
    if not parts:
        raise BadSetup(Text("This JSON holds no card numbers, such as SD01-C01."))
    return parts


def _json_entries(held: object) -> Iterator[str]:
    """A card is its number, an object with its number and count, or a key whose value is its count."""
    if isinstance(held, dict) and any(NUMBER.match(plain(key)) for key in held):
        held = [
            {**value, "id": key} if isinstance(value, dict) else {"id": key, "qty": value}
            for key, value in held.items()
        ]
    for item in held if isinstance(held, list) else [held]:
        yield _entry(
            {_key(key): each for key, each in item.items()} if isinstance(item, dict) else {"id": item}
        )


def _hold_cards(entries: Iterable[str]) -> bool:
    return any(re.match(rf"(?i)(\d+|-1 \(.*?\)) {NUMBER.pattern}", entry) for entry in entries)
