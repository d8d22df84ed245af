"""The one answer to a control that this version does not understand, such as an older release's."""

from bot.commands.playing import browsing, own_tables, turn
from bot.interactions.context import Context
from engine.core.errors import Refusal
from engine.core.text import Text


async def answer(ctx: Context) -> None:
    """It opens the presser's current panel, or else the table."""
    tables = ctx.tables.store.tables
    if table_id := await tables.in_channel(ctx.place.channel_id):
        async with ctx.look(table_id) as table:
            has_panel = table.begun or table.record.alone
        await (turn.hand(ctx, table_id) if has_panel else browsing.board(ctx))
    elif ctx.place.private and await tables.of_member(ctx.user_id):
        await own_tables.hand_command(ctx)
    elif tutorials := await tables.of_member(ctx.user_id, "tutorial"):
        await turn.show_panel(ctx, tutorials[0])
    else:
        raise Refusal(Text("That control does nothing any more. Use its command again."))
