"""JSON as people write it (JSON5), in which each object knows its line, so that a report can point to it.

The library keeps no positions, and lets the last of two equal keys win. So before it reads the text, each
object is given its line as a first key, and every other key is made unique. Both are taken off afterwards.
"""

import re
from typing import Any

import pyjson5

_DEEPEST = 100
_TOKEN = re.compile(
    r"""//[^\n]* | /\*.*?(?:\*/|\Z) | \{ | \n
    | (?P<word> "(?:[^"\\]|\\.)*+"? | '(?:[^'\\]|\\.)*+'? | [\w$]++ ) (?P<colon>\s*+:)?""",
    re.VERBOSE | re.DOTALL,
)


class Object(dict[str, Any]):
    line = 1


class Broken(ValueError):
    def __init__(self, line: int, *, unclosed: bool) -> None:
        self.line, self.unclosed = line, unclosed
        """If so, the line is where the unclosed thing begins."""


class TooDeep(ValueError):
    pass


class RepeatedKey(ValueError):
    def __init__(self, line: int, key: str) -> None:
        self.line, self.key = line, key


def read(text: str) -> Any:
    """Raises Broken, TooDeep or RepeatedKey."""
    marked = _marked(re.sub(r"\r\n?", "\n", text))
    try:
        return _unmarked(pyjson5.decode(marked, maxdepth=_DEEPEST))
    except pyjson5.Json5NestingTooDeep as error:
        raise TooDeep from error
    except pyjson5.Json5DecoderException as error:
        # Only its message says where.
        near = re.search(r"near (\d+)", error.message or "")
        line = marked.count("\n", 0, max(int(near[1]) - 1, 0) if near else None) + 1
        raise Broken(line, unclosed=isinstance(error, pyjson5.Json5EOF)) from error


def _marked(text: str) -> str:
    line = 1

    def mark(token: re.Match[str]) -> str:
        nonlocal line
        line += token[0].count("\n")
        if token[0] == "{":
            return f'{{"{line}":0,'
        if not (word := token["word"]):
            return token[0]
        # People break lines inside strings, which JSON5 allows only after a backslash.
        word = re.sub(r"(?s)(\\.)|\n", lambda found: found[1] or "\\n\\\n", word) if "\n" in word else word
        if not token["colon"]:
            return word
        quoted = word if word[0] in "\"'" else f'"{word}"'
        return f"{quoted[0]}{token.start()}\\0:{quoted[1:]}{token['colon']}"

    return _TOKEN.sub(mark, text)


def _unmarked(value: object) -> object:
    if isinstance(value, list):
        return [_unmarked(each) for each in value]
    if not isinstance(value, dict):
        return value
    found, (line, *keys) = Object(), value
    found.line = int(line)
    for marked in keys:
        if (key := marked.split("\0:", 1)[-1]) in found:
            raise RepeatedKey(found.line, key)
        found[key] = _unmarked(value[marked])
    return found
