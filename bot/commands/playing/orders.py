"""Standing orders: answers that a player gives in advance."""

from bot.interactions.context import Context
from bot.interactions.router import control
from bot.tables import turns
from bot.ui import markup, menus
from bot.ui.panels.browse import CLOSE
from bot.ui.screen import Screen
from engine.core.text import Text


@control("orders")
async def orders(ctx: Context, table_id: int, page: int = 0, key: str = "", part: int = 0) -> None:
    if key:
        async with ctx.change(table_id, quiet=True) as table:
            table.require_open()
            choice, picked = menus.read(turns.order_menus(table, ctx.member), key, part, ctx.values)
            turns.set_order(table, ctx.member, choice.key, picked[0])
    async with ctx.look(table_id) as table:
        screen = Screen(table.kit.colour).text(
            f"### {Text('Standing orders')}",
            markup.small(Text("These act for you, so that nobody waits. Only you can see them.")),
        )
        offered = turns.order_menus(table, ctx.member)
        menus.add_menus(screen, offered, page, "orders", table_id, plain=table.plain).buttons(CLOSE)
    await ctx.reply.show(screen)
