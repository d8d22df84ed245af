"""`Search`: `/inspect` as a form, for somebody who has no commands."""

from typing import Any, cast

import discord

from bot.commands.reference.inspection import inspect
from bot.interactions.context import Context
from bot.interactions.router import control
from bot.ui import markup
from bot.ui.screen import action
from engine.core.text import Text


@control("card-search", "form")
async def search(ctx: Context, table_id: int) -> None:
    form = discord.ui.Modal(
        title=markup.clip(Text("Look up a card"), 45), custom_id=action("card-sought", table_id)
    )
    words: discord.ui.TextInput[Any] = discord.ui.TextInput(custom_id="text", max_length=100)
    label = markup.clip(Text("A name, a keyword or a term of the rules"), 45)
    form.add_item(discord.ui.Label(text=label, component=words))
    form.stop()  # The router takes the reply, so discord.py need not keep the form.
    await ctx.interaction.response.send_modal(form)


@control("card-sought")
async def sought(ctx: Context, table_id: int) -> None:
    rows = cast(dict[str, Any], ctx.interaction.data).get("components", ())
    await inspect(ctx, "".join(row["component"].get("value") or "" for row in rows), 0, table_id)
