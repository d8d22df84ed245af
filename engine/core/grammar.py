"""What a translation can say beyond plain placeholders. docs/languages.md explains it for translators.

единорог || acc=единорога || gender=m    Other forms of an entry, and what agrees with it
Сбросьте {pony:acc}.                     An argument in one of its forms
{pony:*} женского пола                   The argument that takes the whole's form, and gives it its gender
{noun:m=un;f=una} {noun}                 Words that agree with an argument. The first is the default
"""

from collections.abc import Iterator, Mapping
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


@lru_cache(maxsize=4096)
def entry(translation: str) -> Entry:
    """Raises ValueError if it is not well formed."""
    usual, *others = translation.split(" || ")
    forms = {"": usual} | dict(other.split("=", 1) for other in others)
    gender = forms.pop(_GENDER, "")
    return Entry({name: _pattern(form) for name, form in forms.items()}, gender)


def _pattern(template: str) -> Pattern:
    parts: list[str | Field] = []
    for literal, name, spec, _ in Formatter().parse(template):
        parts.append(literal)
        if name is not None:
            choices = dict(each.split("=", 1) for each in spec.split(";")) if spec and "=" in spec else {}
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
