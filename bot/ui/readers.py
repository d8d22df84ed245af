"""Whose language a message is in. A reply is in its asker's, which the router sees to."""

from contextlib import AbstractContextManager

from bot.store.records import Settings, TableRecord
from engine.core.language import ENGLISH, language_for, reading


def in_table_language(record: TableRecord | None) -> AbstractContextManager[None]:
    """For what a whole channel sees. A table that has been deleted has no record."""
    return reading(language_for(record.language) if record else ENGLISH)


def in_member_language(settings: Settings) -> AbstractContextManager[None]:
    """For what reaches one member unasked."""
    return reading(language_for(settings.language))
