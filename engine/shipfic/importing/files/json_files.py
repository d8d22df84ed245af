"""Telling a pack's JSON from a `cards.pon`, and reading it."""

import re

from engine.core import loose_json
from engine.core.loose_json import Object
from engine.shipfic.importing.files.rows import BadPack, quoted, tidied

_GAP = r"(?:\s|//[^\n]*+|/\*.*?\*/)*+"
_OPENING = re.compile(rf"""{_GAP}(\{{[ \t]*(["'}}\r\n]|/[/*]|\w+:)|\[{_GAP}[{{\]])""", re.DOTALL)


def _bare(text: str) -> str:
    """The fence round pasted code becomes blank lines."""
    return re.sub(r"(?m)^[ \t]*```\w*$", "", re.sub(r"\r\n?", "\n", text).lstrip("\ufeff"))


def is_json(text: str) -> bool:
    return _OPENING.match(_bare(text)) is not None


def parsed(text: str) -> Object:
    """Raises BadPack. A bare list is taken for a list of cards."""
    try:
        root = loose_json.read(_bare(text))
    except loose_json.Broken as error:
        why = (
            "something that begins there is never closed, or is a number that is too long"
            if error.unclosed
            else "look for a missing or stray comma, quote or bracket, there or just before"
        )
        raise BadPack(f"This JSON is broken at line {error.line}: {why}.") from error
    except loose_json.TooDeep as error:
        raise BadPack("This JSON is nested too deeply.") from error
    except loose_json.RepeatedKey as error:
        key = quoted(line_of(error.key), 40)
        raise BadPack(f"What begins on line {error.line} has two of {key}.") from error
    return root if isinstance(root, Object) else Object(cards=root)


def line_of(value: object) -> str:
    """A string's words, on one line. Nothing for anything else."""
    return " ".join(tidied(value).split()) if isinstance(value, str) else ""
