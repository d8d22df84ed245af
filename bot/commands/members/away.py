"""Being away. A holiday is from every game at once, as far as each table allows."""

from contextlib import suppress
from datetime import timedelta

from babel.dates import format_skeleton
from discord import ButtonStyle
from discord.utils import utcnow

from bot import limits
from bot.interactions.context import Context
from bot.interactions.router import control, number
from bot.tables.clocks import absences
from bot.tables.table import Table
from bot.ui import markup
from bot.ui.posts import alerts
from bot.ui.screen import Button, Item, Screen, action
from bot.ui.words import link
from engine.core.errors import Refusal
from engine.core.language import reader
from engine.core.text import Plural, Text


async def _tables(ctx: Context) -> list[int]:
    return await ctx.tables.store.tables.of_member(ctx.user_id)


def _back_at(ctx: Context, table: Table) -> float:
    return ctx.tables.clock.on_the_wall(table.record.seats[table.seat_of(ctx.user_id)].away_until)


def _standing(ctx: Context, table: Table) -> Text:
    if absences.is_away(table, ctx.member):
        return Text("**You are away until {time}.**", time=f"<t:{int(_back_at(ctx, table))}:f>")
    if left := absences.days_left(table, ctx.member):
        return Plural("You can be away for {count} day.", "You can be away for {count} days.", left)
    return Text("Your clock cannot wait here.")


@control("away")
async def panel(ctx: Context) -> None:
    lines, most, away = [], 0, False
    for table_id in await _tables(ctx):
        with suppress(Refusal):
            async with ctx.tables.look(table_id) as table:
                lines.append(f"{_standing(ctx, table)}\n{markup.small(link(table))}")
                most = max(most, absences.days_left(table, ctx.member))
                away |= absences.is_away(table, ctx.member)
    if not lines:
        raise Refusal(Text("You are not playing anywhere, so there is nothing to be away from."))
    screen = Screen().text(
        f"### {Text('Time away')}",
        markup.small(
            Text("Your clock waits at each table that is played by the day, for as long as its host allows.")
        ),
    )
    dates = [
        Item(
            format_skeleton("MMMMEEEEd", utcnow() + timedelta(days), locale=reader().locale),
            str(days),
            Plural("In {count} day", "In {count} days", days),
        )
        for days in range(1, most + 1)
    ]
    screen.text(*lines).select(action("go-away"), Text("Away until…"), dates)
    await ctx.reply.show(
        screen.buttons(Button(Text("I'm back"), action("back"), ButtonStyle.success) if away else None)
    )


@control("go-away")
async def go_away(ctx: Context) -> None:
    ctx.tables.limits.spend(limits.ABSENCES, ctx.user_id)
    for table_id in await _tables(ctx):
        async with ctx.tables.look(table_id) as table:
            days = min(number(ctx.value), absences.days_left(table, ctx.member))
        if days:
            async with ctx.tables.change(table_id) as table:
                absences.go_away(table, ctx.member, days)
                alert = alerts.away(table, table.seat_of(ctx.user_id), _back_at(ctx, table))
            if not table.record.blocked:
                await ctx.presenter.channel.alert(table.record, alert)
    await panel(ctx)


@control("back")
async def come_back(ctx: Context) -> None:
    for table_id in await _tables(ctx):
        async with ctx.tables.look(table_id) as table:
            away = absences.is_away(table, ctx.member)
        if away:
            async with ctx.tables.change(table_id) as table:
                absences.come_back(table, ctx.member)
    await panel(ctx)
