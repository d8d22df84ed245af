"""Every template in the project, found in its source and its packs."""

import ast
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog

ROOT = Path(__file__).parents[1]
_FORMS = {"Text": 1, "Plural": 2, "Sense": 2}
"""How many of a call's first arguments are literals."""
IN_PACKS: dict[str, tuple[str, ...]] = {
    "adventure/*.toml": ("known", "unplayable"),
    "duel/*.toml": ("blurb", "ruling"),
    "shipfic/*.toml": ("rulings", "house_rulings", "unplayable", "browse_only"),
    "shipfic/narration.toml": ("*",),
    "shipfic/premises.toml": ("*",),
}
"""By pattern under `packs/`: the keys whose values are our own words. "*" stands for any key."""
_POOLS = ("shipfic/narration.toml", "shipfic/premises.toml")
"""Each list in these is of lines to choose among, and `Repertoire` passes over any that a language lacks."""
_NO_POOLS = ("titles", "opening", "closing")
"""But for these, which are chosen in other ways."""
ONE_OF = "At least one line of "


class Template(NamedTuple):
    forms: tuple[str, ...]
    """One, or a singular and a plural."""
    file: str
    call: ast.Call | None = None
    context: str | None = None
    pool: str = ""


def source_files() -> list[Path]:
    return sorted(file for package in ("bot", "engine") for file in (ROOT / package).rglob("*.py"))


def in_source() -> Iterator[Template]:
    for file in source_files():
        calls = (node for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.Call))
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            count = _FORMS.get(kind := getattr(call.func, "id", ""), 0)
            if forms := tuple(
                str(each.value) for each in call.args[:count] if isinstance(each, ast.Constant)
            ):
                context, forms = (forms[0], forms[1:]) if kind == "Sense" else (None, forms)
                yield Template(forms, file.relative_to(ROOT).as_posix(), call, context)


def in_packs() -> Iterator[Template]:
    for pattern, keys in IN_PACKS.items():
        for file in sorted((ROOT / "packs").glob(pattern)):
            for path, words in _values(tomllib.loads(file.read_text("utf-8")), keys):
                pool = "/".join(path) if pattern in _POOLS and path[-1] not in _NO_POOLS else ""
                yield Template((words,), file.relative_to(ROOT).as_posix(), pool=pool)


def _values(data: object, keys: tuple[str, ...], *path: str) -> Iterator[tuple[tuple[str, ...], str]]:
    if isinstance(data, dict):
        for name, value in data.items():
            yield from _values(value, keys, *path, name)
    elif isinstance(data, list):
        for value in data:
            yield from _values(value, keys, *path)
    elif isinstance(data, str) and (path[-1] in keys or "*" in keys) and any(map(str.isalpha, data)):
        yield path, data


def catalogue() -> Catalog:
    """With nothing translated. An entry names its files but no line, so that it seldom changes."""
    found = Catalog()
    for forms, file, _, context, pool in (*in_source(), *in_packs()):
        key, comments = forms if len(forms) > 1 else forms[0], [ONE_OF + pool] if pool else []
        found.add(key, locations=[(file, 0)], auto_comments=comments, context=context)
    return found
