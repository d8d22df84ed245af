"""The languages in `languages/`, and which of them is being read just now."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, cached_property
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel import Locale, localedata

from engine.core import grammar
from engine.core.shipped import shipped

log = logging.getLogger(__name__)
FOLDER = shipped("engine", "languages")


@dataclass(frozen=True)
class Language:
    code: str
    file: Path | None = None
    """Its gettext catalogue. The templates are English, which needs none."""

    @cached_property
    def locale(self) -> Locale:
        return Locale.parse(self.code if self.file else "en-GB", sep="-")

    @property
    def name(self) -> str:
        """In itself."""
        return (self.locale.get_display_name() or self.code) if self.file else "English"

    @cached_property
    def catalogue(self) -> NullTranslations:
        return _compiled(self.file) if self.file else NullTranslations()

    def __reduce__(self) -> tuple[object, ...]:
        """A worker reads the catalogue for itself, once."""
        return (Language, (self.code, self.file)) if self.file else (language_for, (self.code,))


ENGLISH = Language("en")
_READER = ContextVar("reader", default=ENGLISH)
reader = _READER.get
"""The language in which texts are being worded. Each task has its own."""
switch_to = _READER.set
"""Change it, until the `reading` that this is within ends."""


@contextmanager
def reading(language: Language) -> Iterator[None]:
    token = _READER.set(language)
    try:
        yield
    finally:
        _READER.reset(token)


def languages() -> Mapping[str, Language]:
    """By code."""
    return _found_in(FOLDER)


def language_for(locale: str) -> Language:
    """For a code or a locale, such as "es-419". Any that has no catalogue gets English."""
    known = languages()
    return known.get(locale) or known.get(locale.partition("-")[0], ENGLISH)


@cache
def _found_in(folder: Path) -> dict[str, Language]:
    files = (file for file in sorted(folder.glob("*.po")) if localedata.exists(file.stem.replace("-", "_")))
    return {"en": ENGLISH} | {file.stem: Language(file.stem, file) for file in files}


def forms_of(words: str | Sequence[str] | None) -> tuple[str, ...]:
    """Of an entry's English or its translation, which Babel keeps bare unless it is a plural."""
    return (words,) if isinstance(words, str) else tuple(words or ())


@cache
def _compiled(file: Path) -> NullTranslations:
    """Without any entry that is broken, so that its English is shown."""
    # These take longer to import than a command in English takes to run.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    try:
        with file.open("rb") as source:
            entries = read_po(source)
        for message in [each for each in entries if each.id]:
            english, strings = forms_of(message.id), forms_of(message.string)
            if not all(strings) or any(grammar.faults(english, string) for string in strings):
                entries.delete(message.id, message.context)
        write_mo(compiled := BytesIO(), entries)
        compiled.seek(0)
        return GNUTranslations(compiled)
    except Exception as error:  # Babel raises errors of many kinds for a damaged file.
        log.error("%s cannot be read, so its readers get English: %s", file.name, error)
        return NullTranslations()
