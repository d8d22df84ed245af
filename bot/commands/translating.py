"""The commands' descriptions and choices in each language, which Discord is sent with them."""

import discord
from discord import app_commands

from bot.ui import markup
from engine.core.language import language_for, reading
from engine.core.text import Words, english

_LONGEST = 100


def synced(words: Words) -> app_commands.locale_str:
    return app_commands.locale_str(english(words), words=words)


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        """Names stay English, since they are not `synced`."""
        with reading(language_for(locale.value)):
            worded = str(string.extras.get("words", string.message))
        return None if worded == string.message else markup.clip(worded, _LONGEST)
