"""The menu of languages, for a member or a channel."""

from bot.games.kit import Choice, Section
from engine.core.language import languages
from engine.core.prompt import Option
from engine.core.text import Text, Words, capital

LANGUAGE, AUTOMATIC = "language", "auto"
_UNCHECKED = Text("The translations are model-translated, and no speaker has checked them.")


def language_choices(title: Words, automatic: Words) -> list[Choice]:
    """One, or none while there is only English. Each language is named in itself."""
    if len(languages()) == 1:
        return []
    options = [Option(code, capital(language.name)) for code, language in languages().items()]
    note = Section(lines=[_UNCHECKED], small=True)
    return [Choice(LANGUAGE, title, [Option(AUTOMATIC, automatic), *options], [AUTOMATIC], notes=[note])]
