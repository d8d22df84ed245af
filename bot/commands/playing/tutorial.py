"""`/tutorial`: a private game that belongs to no channel."""

from bot.commands.playing.turn import show_panel
from bot.commands.reference.rules import game_here
from bot.interactions.context import Context
from bot.interactions.router import control
from bot.tables.lobbies import opening


async def resume(ctx: Context, game: str | None) -> None:
    game = game or await game_here(ctx)
    table_id = await opening.unfinished_tutorial(ctx.tables, ctx.member, game)
    await (show_panel(ctx, table_id) if table_id else begin(ctx, game))


@control("tutorial")
async def begin(ctx: Context, game: str) -> None:
    await show_panel(ctx, await opening.begin_tutorial(ctx.tables, ctx.member, game))
