"""Whose language a message is in. A reply is in its asker's, which the router sees to."""

from contextlib import AbstractContextManager

from bot.store.records import Settings, TableRecord
from engine.core.language import ENGLISH, Language, language_for, languages, reading


def in_table_language(record: TableRecord | None) -> AbstractContextManager[None]:
    """For what a whole channel sees. A table that has been deleted has no record."""
    return reading(language_for(record.language) if record else ENGLISH)


def in_member_language(settings: Settings) -> AbstractContextManager[None]:
    """For what reaches one member unasked."""
    return reading(member_language(settings, settings.language))


def member_language(settings: Settings, locale: str) -> Language:
    """The one that they chose, for as long as it has a catalogue, or else that of their Discord."""
    return languages().get(settings.chosen_language) or language_for(locale)
