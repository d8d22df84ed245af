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

_MOST_LISTED = 15 * MOST_OPTIONS


async def hand_command(ctx: Context) -> None:
    if not ctx.place.private:
        table_id = await ctx.tables.store.tables.in_channel(ctx.place.channel_id)
        if table_id is None and ctx.place.in_chat:
            table_id = await alone.table_at(ctx.tables, ctx.member, ctx.place)
        await hand(ctx, table_id := table_id or await ctx.table_here())
        await ctx.posting.find_table_message(table_id)
    elif len(items := await _tables(ctx)) == 1:
        await _open(ctx, int(items[0].value))
    else:
        screen = (
            Screen().text(f"### {Text('Your tables')}").selects(action("tables"), Text("Which table?"), items)
        )
        await ctx.reply.show(screen.buttons(Button(Text("Leave a table…"), action("quit-table"))))


async def _tables(ctx: Context) -> list[Item]:
    """Those that wait for them come first."""
    records = await ctx.tables.store.tables.open_for(ctx.user_id)
    records.sort(key=lambda record: (record.awaited != ctx.user_id, record.status == "lobby"))
    if items := [_item(ctx, record) for record in records if record.game in ctx.tables.kits]:
        return items[:_MOST_LISTED]
    raise Refusal(Text("You are not playing anywhere. Open a table with /play."))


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
        await hand(ctx, table_id)
        return
    screen = Screen(table.kit.colour).text(Text("The game has not started yet."), markup.small(link(table)))
    await ctx.reply.show(screen.buttons(Button(Text("Leave"), action("quit", table_id))))


@control("tables")
async def pick_table(ctx: Context) -> None:
    await _open(ctx, number(ctx.value))


@control("quit-table")
async def quit_table(ctx: Context) -> None:
    """The only way out of a table in a chat that they can no longer reach."""
    if ctx.values:
        await quit_game(ctx, number(ctx.value))
    else:
        asks = Text("Leave which table?")
        await ctx.reply.show(Screen().selects(action("quit-table"), asks, await _tables(ctx)))
