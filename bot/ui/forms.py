"""Forms that ask for one piece of text."""

import discord

from bot.ui import markup
from engine.core.text import Words


def one_box(
    does: str,
    title: Words,
    label: Words,
    *,
    most: int,
    hint: Words = "",
    now: str = "",
    required: bool = True,
    long: bool = False,
) -> discord.ui.Modal:
    """Its handler reads `ctx.typed`."""
    form = discord.ui.Modal(title=markup.clip(title, 45), custom_id=does)
    style = discord.TextStyle.paragraph if long else discord.TextStyle.short
    box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="text", style=style, max_length=most, required=required, default=now or None
    )
    description = markup.clip(hint, 100) or None
    form.add_item(discord.ui.Label(text=markup.clip(label, 45), description=description, component=box))
    form.stop()  # The router takes the reply, so discord.py need not keep the form.
    return form
