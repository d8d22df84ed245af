"""`/hand`: this channel's table or, in the bot's DM, every table that a person is at."""

from bot.commands.lobbies.gathering import quit_game
from bot.commands.playing.turn import hand
from bot.interactions.context import Context
from bot.interactions.router import control, number
from bot.store.records import TableRecord
from bot.tables.lobbies import alone
from bot.ui import markup
from bot.ui.posts import alerts
from bot.ui.screen import MOST_OPTIONS, Button, Item, Screen, action
from bot.ui.words import link
from engine.core.errors import Refusal
from engine.core.text import Text, Words

_MOST_LISTED = 7 * MOST_OPTIONS


async def hand_command(ctx: Context) -> None:
    tables = ctx.tables.store.tables
    if not ctx.place.private:
        table_id = await tables.in_channel(ctx.place.channel_id)
        if ctx.place.in_chat and (own := await alone.table_at(ctx.tables, ctx.member, ctx.place)):
            table_id = table_id or own
        await hand(ctx, table_id := table_id or await ctx.table_here())
        return await ctx.posting.find_table_message(table_id)
    records = [each for each in await tables.open_for(ctx.user_id) if each.game in ctx.tables.kits]
    if not records:
        raise Refusal(Text("You are not playing anywhere. Open a table with /play."))
    if len(records) == 1:
        return await _open(ctx, records[0].id)
    records.sort(key=lambda record: (record.awaited != ctx.user_id, record.status == "lobby"))
    items = [_item(ctx, record) for record in records[:_MOST_LISTED]]
    screen = (
        Screen().text(f"### {Text('Your tables')}").selects(action("tables"), Text("Which table?"), items)
    )
    return await ctx.reply.show(screen.selects(action("quit-table"), Text("Leave a table…"), items))


def _item(ctx: Context, record: TableRecord) -> Item:
    title = record.title(ctx.tables.kit(record.game).title)
    if record.alone:
        label = Text("Table {number}: {table}, on your own", number=record.id, table=title)
    elif record.place.in_chat:
        label = Text("Table {number}: {table} in another chat", number=record.id, table=title)
    else:
        place = alerts.place(ctx.interaction.client, record, away=True)
        label = Text("Table {number}: {table} in {place}", number=record.id, table=title, place=place)
    detail: Words = Text("Not started") if record.status == "lobby" else ""
    return Item(label, str(record.id), Text("Waiting for you") if record.awaited == ctx.user_id else detail)


async def _open(ctx: Context, table_id: int) -> None:
    async with ctx.look(table_id) as table:
        waiting = table.record.status == "lobby" and not table.record.alone
    if not waiting:
        return await hand(ctx, table_id)
    screen = Screen(table.kit.colour).text(Text("The game has not started yet."), markup.small(link(table)))
    return await ctx.reply.show(screen.buttons(Button(Text("Leave"), action("quit", table_id))))


@control("tables")
async def pick_table(ctx: Context) -> None:
    await _open(ctx, number(ctx.value))


@control("quit-table")
async def quit_table(ctx: Context) -> None:
    """The only way out of a table in a chat that they can no longer reach."""
    await quit_game(ctx, number(ctx.value))
