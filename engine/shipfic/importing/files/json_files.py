"""JSON in which each object knows its line, so that a report can point to a card."""

import json
import re
from bisect import bisect
from json.decoder import JSONObject  # type: ignore[attr-defined]
from json.scanner import py_make_scanner  # type: ignore[attr-defined]
from typing import Any

from engine.shipfic.importing.files.rows import BadPack, quoted, tidied


class Object(dict[str, Any]):
    line = 1


def _bare(text: str) -> str:
    """Whole-line comments, and the fence round pasted code, become blank lines."""
    return re.sub(r"(?m)^[ \t]*(//.*|```\w*)$", "", re.sub(r"\r\n?", "\n", text).lstrip("\ufeff"))


def is_json(text: str) -> bool:
    return re.match(r"""\s*(\{[ \t]*["'}\n]|\[\s*[{\]])""", _bare(text)) is not None


def parsed(text: str) -> Object:
    """Raises BadPack. A bare list is taken for a list of cards."""
    text = _bare(text)
    breaks = [found.start() for found in re.finditer("\n", text)]

    def read_object(place: tuple[str, int], *how: Any) -> tuple[Object, int]:
        pairs, end = JSONObject(place, *how)
        found = Object()
        found.line = bisect(breaks, place[1] - 1) + 1
        for key, value in pairs:
            if key in found:
                raise BadPack(f"What begins on line {found.line} has two of {quoted(line_of(key), 40)}.")
            found[key] = value
        return found, end

    decoder: Any = json.JSONDecoder(object_pairs_hook=list, strict=False)
    decoder.parse_object = read_object
    decoder.scan_once = py_make_scanner(decoder)
    try:
        root = decoder.decode(text)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise BadPack(f"This JSON is broken at {place}: {error.msg.removesuffix(' at')}.") from error
    except (RecursionError, ValueError) as error:
        raise BadPack("This JSON is nested too deeply, or holds a number that is too long.") from error
    return root if isinstance(root, Object) else Object(cards=root)


def line_of(value: object) -> str:
    """A string's words, on one line. Nothing for anything else."""
    return " ".join(tidied(value).split()) if isinstance(value, str) else ""
