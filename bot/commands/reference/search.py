"""`Search`: `/inspect` as a form, for somebody who has no commands."""

from bot.commands.reference.inspection import inspect
from bot.interactions.context import Context
from bot.interactions.router import control
from bot.ui.forms import one_box
from bot.ui.screen import action
from engine.core.text import Text


@control("card-search", "form")
async def search(ctx: Context, table_id: int) -> None:
    label = Text("A name, a keyword or a term of the rules")
    form = one_box(action("card-sought", table_id), Text("Look up a card"), label, most=100)
    await ctx.interaction.response.send_modal(form)


@control("card-sought")
async def sought(ctx: Context, table_id: int) -> None:
    await inspect(ctx, ctx.typed, 0, table_id)
