"""`/rules`, which works with or without a table."""

from bot.commands.reference.inspection import table_here
from bot.interactions.context import Context
from bot.interactions.router import control, number
from bot.tables.lobbies.channels import ChannelRules
from bot.ui.screen import Item, Screen, action
from engine.core.text import Text


async def game_here(ctx: Context) -> str:
    """This table's game, or else the channel's default."""
    if table := await table_here(ctx):
        return table.record.game
    return (await ChannelRules.of(ctx.tables, ctx.place)).game or next(iter(ctx.tables.kits))


async def rules_command(ctx: Context, game: str | None) -> None:
    await rules(ctx, game or await game_here(ctx), 0)


@control("read-rules", "apart")
@control("rules")
async def rules(ctx: Context, game: str, page: int) -> None:
    kit = ctx.tables.kit(game)
    shown = kit.rules[min(number(ctx.value) if ctx.values else page, len(kit.rules) - 1)]
    screen = Screen(kit.colour).text(f"## {kit.title}: {shown.title}", shown.markdown)
    if len(kit.rules) > 1:
        items = [Item(each.title, str(at), picked=each is shown) for at, each in enumerate(kit.rules)]
        screen.select(action("rules", game, 0), Text("More rules"), items)
    await ctx.reply.show(screen)
