"""`/tutorial`: a private game that belongs to no channel."""

from bot.commands.context import Context
from bot.commands.play import show_panel
from bot.commands.router import control
from bot.tables import opening


async def resume(ctx: Context, game: str) -> None:
    table_id = await opening.unfinished_tutorial(ctx.tables, ctx.member, game)
    await (show_panel(ctx, table_id) if table_id else begin(ctx, game))


@control("tutorial")
async def begin(ctx: Context, game: str) -> None:
    await show_panel(ctx, await opening.begin_tutorial(ctx.tables, ctx.member, game))
