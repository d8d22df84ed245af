"""What is wrong with a catalogue. `python -m languages.check` reports it, and changes nothing."""

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from babel import UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import PoFileError, read_po

from engine.core import grammar
from engine.core.language import FOLDER, forms_of
from languages.templates import ONE_OF, catalogue

UNREADABLE = (OSError, PoFileError, ValueError, LookupError, UnknownLocaleError)


def read(file: Path) -> Catalog:
    """Raises one of `UNREADABLE`, where a laxer reader would drop what it cannot place."""
    needed = get_plural(file.stem.replace("-", "_")).num_plurals
    with file.open("rb") as source:
        entries = read_po(source, abort_invalid=True)
    if entries.num_plurals < needed:
        raise ValueError(f"its Plural-Forms header gives {entries.num_plurals} forms, and it needs {needed}")
    return entries


def faults(file: Path, templates: Catalog) -> list[str]:
    """A line for each."""
    try:
        entries = read(file)
    except UNREADABLE as error:
        return [f"{file.name} cannot be read: {error}"]
    found = [*stale(entries, templates), *_missing(entries, templates), *_faulty(entries)]
    return [f"{file.name}: {fault}" for fault in found]


def stale(entries: Catalog, templates: Catalog) -> Iterator[str]:
    for message in (*entries, *entries.obsolete.values()):
        if message.id and _same(message, templates) is None:
            yield f"{_named(message)} is stale, for the English is gone. It had {message.string!r}"


def _missing(entries: Catalog, templates: Catalog) -> Iterator[str]:
    pools = defaultdict(list)
    for template in templates:
        if template.id:
            pool = next((each for each in template.auto_comments if each.startswith(ONE_OF)), None)
            pools[pool or _named(template)].append(_same(template, entries))
    for name, messages in pools.items():
        if not any(message and any(forms_of(message.string)) for message in messages):
            yield f"{name} is missing"


def _faulty(entries: Catalog) -> Iterator[str]:
    written = [message for message in entries if message.id and any(forms_of(message.string))]
    parsed = {_named(message): list(_parsed(forms_of(message.string))) for message in written}
    forms = {form for each in parsed.values() for entry in each for form in entry.forms}
    genders = {entry.own_gender for each in parsed.values() for entry in each}
    for message in written:
        name, strings = _named(message), forms_of(message.string)
        found = ["is marked fuzzy"] * message.fuzzy
        needed = entries.num_plurals if message.pluralizable else 1
        if (count := sum(map(bool, strings))) != needed:
            found.append(f"needs {needed} plural forms, and has {count}")
        for string in filter(None, strings):
            found += grammar.faults(forms_of(message.id), string)
        for field in (field for entry in parsed[name] for field in entry.fields()):
            if field.spec.isalpha() and field.spec not in forms:
                found.append(f"asks for the form {field.spec}, which no entry has")
            others = list(field.agreeing)[1:]  # The first is for whatever has no gender.
            found += [
                f"agrees with gender={each}, which no entry has" for each in others if each not in genders
            ]
        yield from (f"{name} {fault}" for fault in dict.fromkeys(found))


def _parsed(strings: Iterable[str]) -> Iterator[grammar.Entry]:
    for string in strings:
        try:
            yield grammar.entry(string)
        except ValueError:
            continue  # `grammar.faults` says why.


def _same(message: Message, among: Catalog) -> Message | None:
    found = among.get(message.id, message.context)
    return found if found and forms_of(found.id) == forms_of(message.id) else None


def _named(message: Message) -> str:
    return repr(forms_of(message.id)[0]) + (f" ({message.context})" if message.context else "")


def files(codes: Iterable[str]) -> list[Path]:
    return [FOLDER / f"{code}.po" for code in codes] or sorted(FOLDER.glob("*.po"))


def report(checked: Iterable[Path], templates: Catalog) -> int:
    """Returns the exit status."""
    status = 0
    for file in checked:
        found = faults(file, templates)
        print(*found, f"{file.name}: {len(found)} to mend", sep="\n")
        status |= bool(found)
    return status


if __name__ == "__main__":
    sys.exit(report(files(sys.argv[1:]), catalogue()))
