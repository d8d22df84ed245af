"""What a translation can say beyond plain placeholders. docs/languages.md explains it for translators.

единорог || acc=единорога || gender=m    Other forms of an entry, and what agrees with it
Сбросьте {pony:acc}.                     An argument in one of its forms
{pony:*} женского пола                   The argument that takes the whole's form, and gives it its gender
{noun:m=un;f=una} {noun}                 Words that agree with an argument. The first is the default
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from string import Formatter
from typing import NamedTuple

HEAD, _GENDER = "*", "gender"


class Inflected:
    """An argument that can have forms and a gender. Any other, such as a name, has neither."""

    __slots__ = ()

    def worded(self, form: str = "") -> str:
        raise NotImplementedError

    def gender(self) -> str:
        return ""


class Field(NamedTuple):
    name: str
    spec: str
    agreeing: Mapping[str, "Pattern"]


Pattern = tuple[str | Field, ...]


class Entry(NamedTuple):
    forms: Mapping[str, Pattern]
    """The usual one is under ""."""
    own_gender: str

    def fill(self, arguments: Mapping[str, object], form: str) -> str:
        return "".join(_filled(self.forms.get(form, self.forms[""]), arguments, form))

    def gender(self, arguments: Mapping[str, object]) -> str:
        heads = (part.name for part in self.forms[""] if isinstance(part, Field) and part.spec == HEAD)
        return self.own_gender or next((_gender(arguments[name]) for name in heads), "")

    def fields(self) -> Iterator[Field]:
        for pattern in self.forms.values():
            yield from _fields(pattern)


@lru_cache(maxsize=16384)
def entry(translation: str) -> Entry:
    """Raises ValueError if it is not well formed."""
    usual, *others = parts = translation.split(" || ")
    if any("||" in part for part in parts):
        raise ValueError("|| needs a space on each side")
    forms = {"": usual} | _named(others)
    gender = forms.pop(_GENDER, "")
    return Entry({name: _pattern(form) for name, form in forms.items()}, gender)


def faults(english: Sequence[str], translation: str) -> list[str]:
    """What would keep it from being filled in. `english` is a template, or a singular and a plural."""
    try:
        parsed = entry(translation)
    except ValueError as error:
        return [f"is not well formed: {error}"]
    originals = [list(_fields(_pattern(form))) for form in english]
    names = [{field.name for field in fields} for fields in originals]
    count = {"count"} if len(english) > 1 else set()
    needed, given = set.intersection(*names) - count, count.union(*names)
    formats = {(field.name, field.spec) for fields in originals for field in fields} | {("count", ",")}
    found = [f"lacks {{{name}}}" for form in parsed.forms.values() for name in sorted(needed - _shown(form))]
    for name, spec, agreeing in parsed.fields():
        if name not in given:
            found.append(f"has {{{name}}}, which the English lacks")
        elif not (agreeing or spec in ("", HEAD) or spec.isalpha() or (name, spec) in formats):
            found.append(f"has {{{name}:{spec}}}, which is neither a form nor an agreement")
    return found


def _named(parts: Sequence[str]) -> dict[str, str]:
    named = {}
    for part in parts:
        name, equals, words = part.partition("=")
        if not (equals and name.isalpha()) or name in named:
            raise ValueError(f"{part!r} must begin with a name of its own and =")
        named[name] = words
    return named


def _fields(pattern: Pattern) -> Iterator[Field]:
    for part in pattern:
        if isinstance(part, Field):
            yield part
            for choice in part.agreeing.values():
                yield from _fields(choice)


def _shown(pattern: Pattern) -> set[str]:
    """The arguments that it shows whatever their genders. To agree with one is not to show it."""
    shown = set()
    for part in pattern:
        if isinstance(part, Field):
            shown |= set.intersection(*map(_shown, part.agreeing.values())) if part.agreeing else {part.name}
    return shown


def _pattern(template: str) -> Pattern:
    parts: list[str | Field] = []
    for literal, name, spec, _ in Formatter().parse(template):
        parts.append(literal)
        if name is not None:
            choices = _named(spec.split(";")) if spec and "=" in spec else {}
            parts.append(Field(name, spec or "", {key: _pattern(each) for key, each in choices.items()}))
    return tuple(parts)


def _filled(pattern: Pattern, arguments: Mapping[str, object], form: str) -> Iterator[str]:
    for part in pattern:
        if isinstance(part, str):
            yield part
            continue
        value = arguments[part.name]
        if part.agreeing:
            usual = next(iter(part.agreeing.values()))
            yield from _filled(part.agreeing.get(_gender(value), usual), arguments, form)
        elif isinstance(value, Inflected):
            yield value.worded(form if part.spec == HEAD else part.spec)
        else:
            yield format(value, "" if part.spec == HEAD or part.spec.isalpha() else part.spec)


def _gender(value: object) -> str:
    return value.gender() if isinstance(value, Inflected) else ""
