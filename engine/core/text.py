"""What a player reads: a template and its arguments, worded in the reader's language by `str`.

    Text("{who} ships {pony} with {partner}.", who=name, pony=title, partner=other)
    Plural("Draw {count} card.", "Draw {count} cards.", 3)

A template is a literal, so that it can be found for the catalogues, and says a whole thing. Its arguments are
names, numbers, and other texts that stand whole, such as a noun phrase or a list. Word a text only where it
is shown: a `str` that is kept, cached or compared is in one reader's language.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, TypeAlias, cast

from babel.lists import format_list

from engine.core.grammar import Inflected, entry
from engine.core.language import ENGLISH, Language, reader, reading


class Text(Inflected):
    __slots__ = ("arguments", "template")

    def __init__(self, template: str, /, **arguments: object) -> None:
        self.template, self.arguments = template, arguments

    def worded(self, form: str = "") -> str:
        """A translation can ask for a `form` of its arguments, such as a case."""
        language = reader()
        if language is ENGLISH:
            return self._translation(language).format_map(self.arguments)
        return entry(self._translation(language)).fill(self.arguments, form)

    def gender(self) -> str:
        return entry(self._translation(reader())).gender(self.arguments)

    def _translation(self, language: Language) -> str:
        return language.catalogue.gettext(self.template)

    def __str__(self) -> str:
        return self.worded()

    def __format__(self, spec: str) -> str:
        return format(self.worded(), spec)

    def __repr__(self) -> str:
        return f"Text({english(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and self._parts() == other._parts()

    def __hash__(self) -> int:
        return hash(self._parts())

    def _parts(self) -> tuple[object, ...]:
        return self.template, *self.arguments.items()


Words: TypeAlias = Text | str
"""A `str` reads the same in every language, as a title or a player's name does, or is already worded."""


class Plural(Text):
    """The number is the template's `{count}`."""

    __slots__ = ("count", "plural")

    def __init__(self, template: str, plural: str, count: int, /, **arguments: object) -> None:
        self.template, self.plural, self.count = template, plural, count
        self.arguments = {"count": count, **arguments}

    def _translation(self, language: Language) -> str:
        return language.catalogue.ngettext(self.template, self.plural, self.count)


class Sense(Text):
    """One meaning of English that has several: `Sense("type of card", "Start")`."""

    __slots__ = ("context",)

    def __init__(self, context: str, template: str, /, **arguments: object) -> None:
        self.context, self.template, self.arguments = context, template, arguments

    def _translation(self, language: Language) -> str:
        return language.catalogue.pgettext(self.context, self.template)

    def _parts(self) -> tuple[object, ...]:
        return self.context, *super()._parts()


class Derived(Text):
    """Made from other texts by a function, which is called when it is shown."""

    __slots__ = ("function", "inputs")

    def __init__(self, function: Callable[..., Words], /, *inputs: object) -> None:
        self.function, self.inputs = function, inputs

    def worded(self, form: str = "") -> str:
        return _worded(self.function(*self.inputs), form)

    def gender(self) -> str:
        return _gender(self.function(*self.inputs))

    def _parts(self) -> tuple[object, ...]:
        return self.function, *self.inputs


class _Together(Derived):
    """Each item takes the form that is asked of the whole, which has the gender of the first."""

    __slots__ = ("items",)

    def __init__(self, function: Callable[..., str], how: str, items: tuple[Words, ...]) -> None:
        self.function, self.inputs, self.items = function, (how, items), items

    def worded(self, form: str = "") -> str:
        return str(self.function([_worded(item, form) for item in self.items], self.inputs[0]))

    def gender(self) -> str:
        return _gender(self.items[0])


class _Capital(Derived):
    """It has the forms and the gender of what it capitalises."""

    __slots__ = ()

    def worded(self, form: str = "") -> str:
        return _capital(_worded(cast(Words, self.inputs[0]), form))

    def gender(self) -> str:
        return _gender(cast(Words, self.inputs[0]))


def _worded(words: Words, form: str) -> str:
    return words.worded(form) if isinstance(words, Text) else words


def _gender(words: Words) -> str:
    return words.gender() if isinstance(words, Text) else ""


def english(words: Words) -> str:
    """For programs, logs and the command line."""
    with reading(ENGLISH):
        return str(words)


def listed(items: Iterable[Words]) -> Words:
    """Such as "Rarity, Spike and Tom"."""
    return _together(_list, "standard", tuple(items))


def either(items: Iterable[Words]) -> Words:
    """Such as "Rarity, Spike or Tom"."""
    return _together(_list, "or", tuple(items))


def joined(items: Iterable[Words | None], between: str = " ") -> Words:
    """Things that each stand alone, such as sentences, side by side. Empty ones are left out."""
    return _together(_join, between, tuple(item for item in items if item))


def capital(words: Words) -> Words:
    return _capital(words) if isinstance(words, str) else _Capital(_capital, words)


def run_on(sentence: Words) -> Text:
    """To follow a comma: without its capital, unless it begins with a name."""
    return Derived(_run_on, sentence)


def a(noun: Words) -> Text:
    """With its indefinite article."""
    return Derived(_a, noun)


def _together(function: Callable[..., str], how: str, items: tuple[Words, ...]) -> Words:
    return _Together(function, how, items) if len(items) > 1 else next(iter(items), "")


def _list(items: list[str], style: Literal["standard", "or"]) -> str:
    if reader() is ENGLISH:  # Babel's data for a language takes 5 MB in each process that reads it.
        return f"{', '.join(items[:-1])} {'or' if style == 'or' else 'and'} {items[-1]}"
    if reader().locale.language == "es" and (word := _spanish_conjunction(items[-1], style)):
        return f"{', '.join(items[:-1])} {word} {items[-1]}"
    return format_list(items, style, reader().locale)


def _spanish_conjunction(before: str, style: str) -> str | None:
    """Y and o change before their own sound, which English names such as Iron Will and Owlowiscious lack."""
    word, sound = (
        ("u", r"ho|[OoÓó](?!w|ne\b)|8|11\b") if style == "or" else ("e", r"h?[IiÍí](?![aeou\W]|ron)")
    )
    return word if re.match(sound, before.lstrip('*"«')) else None


def _join(items: list[str], between: str) -> str:
    return between.join(items)


def _capital(words: Words) -> str:
    worded = str(words)
    return worded[:1].upper() + worded[1:]


def _run_on(sentence: Words) -> str:
    worded = str(sentence)
    named = any(name[:1].isupper() and worded.startswith(name) for name in _names(sentence))
    return worded if named else worded[:1].lower() + worded[1:]


def _names(part: object) -> Iterator[str]:
    if isinstance(part, str):
        yield part
    elif isinstance(part, tuple):
        for each in part:
            yield from _names(each)
    elif isinstance(part, Text):
        yield from _names(part.inputs if isinstance(part, Derived) else tuple(part.arguments.values()))


def _a(noun: Words) -> Text:
    """By sound, as far as the cards need: "a Unicorn", but "an OC" and "an untapped scene"."""
    vowel = english(noun).lstrip('"').startswith(("OC", "RPG", "untapped", *"AEIOaeio"))
    return Text("an {noun}", noun=noun) if vowel else Text("a {noun}", noun=noun)
