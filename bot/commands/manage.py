"""`/table`: what the host or a moderator can do to a table."""

from discord import ButtonStyle

from bot.commands.context import Context
from bot.commands.router import control
from bot.store.records import Seat
from bot.tables import hosting, lobby, seats
from bot.tables.members import manages, require_host
from bot.tables.seats import levels
from bot.tables.table import Table
from bot.ui import menus, text
from bot.ui.public import status
from bot.ui.screen import Button, Item, Screen, action, token
from engine.core.errors import Refusal


def _key(seat: Seat) -> str:
    """Names who sits there, since a seat can change hands while the panel is open."""
    return token(str(seat.user_id or seat.name))


def _seat(table: Table, key: str) -> int:
    for number, seat in enumerate(table.record.seats):
        if _key(seat) == key and not seat.vacated:
            return number
    raise Refusal("That player has already left.")


async def table_command(ctx: Context) -> None:
    await panel(ctx, table_id := await ctx.table_here())
    await ctx.find_table_message(table_id)


@control("table")
async def panel(ctx: Context, table_id: int, page: int = 0, key: str = "", part: int = 0) -> None:
    async with (ctx.change if key else ctx.look)(table_id) as table:
        require_host(table, ctx.member, "manage this table")
        if key:
            choice, picked = menus.read(lobby.table_menus(table), key, part, ctx.values)
            lobby.choose(table, ctx.member, choice.key, picked)
    async with ctx.look(table_id) as table:
        screen = _panel(table, page)
    await ctx.show(screen)


def _panel(table: Table, page: int) -> Screen:
    record, playing = table.record, table.record.status == "playing"
    screen = Screen(table.kit.colour).text(
        f"### {table.kit.title}: this table",
        f"Host: <@{record.host}>",
        status(table, mentioning=False) if playing else "",
    )
    menus.add_menus(screen, lobby.table_menus(table), page, "table", record.id)
    seated = [Item(seat.name, _key(seat)) for seat in record.seats if not seat.vacated]
    screen.text("**Players**").select(action("player", record.id), "Remove or replace a player…", seated)
    pause = "resume" if record.paused else "pause"
    return screen.buttons(
        Button("Skip", action("skip", record.id, record.stage.replace(":", "-"))) if record.wait else None,
        Button(pause.capitalize(), action("pause", record.id, pause)) if playing else None,
        Button("Add computer", action("computer", record.id))
        if seats.has_room(table) and levels(table)
        else None,
        None if playing else Button("Options", action("options", record.id, 0)),
        Button("End game" if playing else "Close lobby", action("end", record.id), ButtonStyle.danger),
    )


@control("player")
async def player_panel(ctx: Context, table_id: int) -> None:
    async with ctx.look(table_id) as table:
        require_host(table, ctx.member, "manage this table")
        seat = table.record.seats[_seat(table, ctx.value)]
        does = action("unseat", table_id, ctx.value)
        screen = Screen(table.kit.colour).text(f"What should happen to **{text.escape(seat.name)}**?")
        screen.buttons(
            Button("Remove", does, ButtonStyle.danger),
            *(
                Button(f"Replace with {level} computer", action(does, level))
                for level in levels(table)
                if level != seat.computer
            ),
            Button("Make host", action("host", table_id, ctx.value))
            if seat.member not in (None, table.record.host)
            else None,
            Button("Back", action("table", table_id)),
        )
    await ctx.show(screen)


@control("unseat")
async def unseat(ctx: Context, table_id: int, key: str, level: str = "", *, sure: bool = False) -> None:
    try:
        async with ctx.change(table_id) as table:
            name = text.escape(table.name(number := _seat(table, key)))
            if level:
                seats.replace_with_computer(table, ctx.member, number, level)
            else:
                seats.remove(table, ctx.member, number, sure=sure)
    except seats.WouldEndGame as why:
        screen = Screen(table.kit.colour).text(f"{text.escape(str(why))} Call it off? Nobody wins.")
        yes = Button("Yes, call it off", action("call-off", table_id, key), ButtonStyle.danger)
        await ctx.show(screen.buttons(yes, Button("Back", action("table", table_id))))
    else:
        await _done(ctx, table, f"{name} is no longer at the table.")


@control("call-off")
async def call_off(ctx: Context, table_id: int, key: str) -> None:
    await unseat(ctx, table_id, key, sure=True)


@control("host")
async def make_host(ctx: Context, table_id: int, key: str) -> None:
    async with ctx.change(table_id) as table:
        hosting.make_host(table, ctx.member, _seat(table, key))
    await _done(ctx, table, "The table has a new host.")


async def _done(ctx: Context, table: Table, markdown: str) -> None:
    if table.record.status != "over" and manages(table, ctx.member):
        await panel(ctx, table.id)
    else:
        await ctx.tell(markdown)


@control("skip")
async def skip(ctx: Context, table_id: int, stage: str) -> None:
    async with ctx.change(table_id) as table:
        hosting.skip(table, ctx.member, stage.replace("-", ":"))
    await _done(ctx, table, "That ended the game.")


@control("pause")
async def pause(ctx: Context, table_id: int, how: str) -> None:
    async with ctx.change(table_id) as table:
        hosting.set_paused(table, ctx.member, how == "pause")
    await panel(ctx, table_id)


@control("end")
async def end(ctx: Context, table_id: int, sure: str = "") -> None:
    if sure:
        async with ctx.change(table_id) as table:
            hosting.end(table, ctx.member)
        await ctx.tell("The table is closed.")
        return
    async with ctx.look(table_id) as table:
        require_host(table, ctx.member, "end the game")
    screen = Screen(table.kit.colour).text(
        "Close this table for everybody? Nobody wins, and it cannot be reopened."
    )
    yes = Button("Yes, end it", action("end", table_id, "sure"), ButtonStyle.danger)
    await ctx.show(screen.buttons(yes, Button("Back", action("table", table_id))))
