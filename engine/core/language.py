"""The languages in `languages/`, and which of them is being read just now."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, cached_property
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel import Locale

from engine.core.shipped import shipped

FOLDER = shipped("engine", "languages")


@dataclass(frozen=True)
class Language:
    code: str
    file: Path | None = None
    """Its gettext catalogue. The templates are English, which needs none."""

    @cached_property
    def locale(self) -> Locale:
        return Locale.parse(self.code if self.file else "en-GB", sep="-")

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
    return {"en": ENGLISH} | {file.stem: Language(file.stem, file) for file in sorted(folder.glob("*.po"))}


@cache
def _compiled(file: Path) -> GNUTranslations:
    # These take longer to import than a command in English takes to run.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    with file.open("rb") as source:
        write_mo(compiled := BytesIO(), read_po(source))
    compiled.seek(0)
    return GNUTranslations(compiled)
