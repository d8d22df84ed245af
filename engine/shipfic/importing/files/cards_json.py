"""CardMachine's `cards.json`, in which each entry is one row of a `cards.pon`."""

from collections import ChainMap
from collections.abc import Iterator, Mapping
from dataclasses import replace

from engine.core.loose_json import Object
from engine.shipfic.importing.files.json_files import line_of
from engine.shipfic.importing.files.rows import MOST_BYTES, BadPack, Manifest, manifest_of

_LAYOUT = 'They go in a list called "cards", each with a "type" and a "title".'
_TOO_LARGE = "With its defaults filled in, this file is over 1 MB. Split it into smaller packs."
_DEEPEST, _MOST_STRAYS = 10, 100
_SPELLINGS = {"flavour": "flavor", "text": "body"}
_JOINTS = {"symbols": "!", "timeline_symbol": "!", "keywords": ", "}


def title(root: Object) -> str:
    return line_of(_object(root, "deck").get("name"))


def manifest(root: Object, encoding: str) -> Manifest:
    deck = _object(root, "deck")
    usual = {"artist": deck.get("defaultArtist"), "copyright": deck.get("copyright")}
    strays: list[tuple[int, str]] = []
    lines = _lines(root, ChainMap(_object(root, "default"), usual), strays)
    read = manifest_of(_within_size(lines), encoding, _LAYOUT)
    return replace(read, skipped=tuple(sorted((*read.skipped, *dict.fromkeys(strays)))))


def _within_size(lines: Iterator[tuple[int, list[str]]]) -> Iterator[tuple[int, list[str]]]:
    """A default is repeated on every card, so a small file can stand for a huge one."""
    size = 0
    for line, fields in lines:
        if (size := size + sum(map(len, fields))) > MOST_BYTES:
            raise BadPack(_TOO_LARGE)
        yield line, fields


def _object(parent: Object, key: str) -> Object:
    return found if isinstance(found := parent.get(key), Object) else Object()


def _lines(
    parent: Object, inherited: ChainMap[str, object], strays: list[tuple[int, str]]
) -> Iterator[tuple[int, list[str]]]:
    if not isinstance(cards := parent.get("cards"), list):
        raise BadPack(f"What begins on line {parent.line} holds no cards. {_LAYOUT}")
    if len(inherited.maps) > _DEEPEST:
        raise BadPack(f"The groups at line {parent.line} are nested too deeply.")
    for card in cards:
        if len(strays) > _MOST_STRAYS:
            raise BadPack(f"Over {_MOST_STRAYS} entries are not cards. Line {strays[0][0]}: {strays[0][1]}")
        if not isinstance(card, Object):
            strays.append((parent.line, 'Something in "cards" is not in braces, so it is not a card.'))
        elif "cards" in card:
            yield from _lines(card, inherited.new_child(_object(card, "group")), strays)
        else:
            own = {_SPELLINGS.get(key.casefold(), key.casefold()): value for key, value in card.items()}
            try:
                yield card.line, _fields(inherited.new_child(own))
            except ValueError as fault:
                strays.append((card.line, str(fault)))


def _fields(card: Mapping[str, object]) -> list[str]:
    def field(key: str) -> str:
        value = card.get(key)
        values = value if isinstance(value, list) and key in _JOINTS else [] if value is None else [value]
        if any(type(each) not in (str, int) for each in values):
            raise ValueError(f'Its "{key}" should be text{" or a list of it" * (key in _JOINTS)}.')
        return _JOINTS.get(key, "").join(map(str, values)).replace("\n", "\\n")

    if not line_of(field("type")):
        raise ValueError('It has no "type".')
    symbols = "!".join(filter(None, (field("symbols"), field("timeline_symbol"))))
    credit = (field("artist") and f"Art by {field('artist')}", field("client"), field("copyright"))
    words = map(field, ("title", "keywords", "body", "flavor"))
    return [field("type"), field("picture"), symbols, *words, "", " · ".join(filter(None, credit))]
