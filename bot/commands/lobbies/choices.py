"""The lobby's private menus: the host's options, and each seat's choices."""

from discord import ButtonStyle

from bot.commands.lobbies.gathering import computer_named
from bot.interactions.context import Context
from bot.interactions.router import control
from bot.store.records import Seat
from bot.tables.lobbies import starting
from bot.tables.lobbies.seat_choices import SeatChoices
from bot.tables.menus import Menu
from bot.tables.people.members import manages, require_host
from bot.tables.table import Table
from bot.ui import markup, menus
from bot.ui.builder import Screens
from bot.ui.posts.lobby import warnings
from bot.ui.screen import Button, Screen, action, token
from engine.core.text import Text, Words, a


@control("options")
async def options(ctx: Context, table_id: int, page: int, key: str = "", part: int = 0) -> None:
    async with (ctx.change if key else ctx.look)(table_id) as table:
        table.require_lobby()
        require_host(table, ctx.member, Text("Only the host or a moderator can change the options."))
        if key:
            choice, picked = menus.read(
                (await starting.plan(ctx.tables, table)).host_menus, key, part, ctx.values
            )
            starting.choose(table, ctx.member, choice.key, picked)
        plan = await starting.plan(ctx.tables, table)
        screen = Screen(table.kit.colour).text(f"### {Text('{game}: options', game=table.kit.title)}")
        menus.add_menus(screen, plan.host_menus, page, "options", table_id, plain=table.plain)
        screen.text(warnings(table, plan)).buttons(
            Button(Text("Start the game"), action("start", table_id), ButtonStyle.primary),
            Button(Text("Players"), action("table", table_id)),
            _back(table),
        )
    await ctx.reply.show(screen)


def _back(table: Table) -> Button | None:
    """A lone player's menus take the place of their lobby."""
    return Button(Text("Back"), action("hand", table.id)) if table.record.alone else None


def choices_for(ctx: Context, table: Table, who: str) -> SeatChoices:
    """`who` is "me", or names a computer."""
    return SeatChoices(ctx.tables, table, ctx.member, None if who == "me" else computer_named(table, who))


@control("seat")
async def seat_choices(
    ctx: Context,
    table_id: int,
    who: str,
    page: int,
    key: str = "",
    part: int = 0,
    *,
    notice: Words = "",
    offers: Screen | None = None,
) -> None:
    async with (ctx.change if key else ctx.look)(table_id) as table:
        choices = choices_for(ctx, table, who)
        unfinished = key and await choices.choose(*menus.read(await choices.menus(), key, part, ctx.values))
        offered, builder = await choices.menus(), builder_for(table, who)
        heading = Text("Choices for {who}", who=markup.escape(choices.seat.name))
        screen = Screen(table.kit.colour).text(f"### {heading}", notice).extend(offers or Screen())
        menus.add_menus(screen, offered, page, "seat", table_id, who, plain=table.plain)
        screen.buttons(
            Button(Text("Deck builder"), builder.does("decks")) if builder else None,
            *_paste_buttons(table, choices.seat, who, offered),
        )
        if manages(table, ctx.member):
            others = {
                token(each.key): Text("Choose for {who}", who=each.name)
                for each in table.record.seats
                if each.computer
            }
            if ctx.user_id in table.record.members:
                others["me"] = Text("Choose for me")
            screen.buttons(
                *(Button(label, action("seat", table_id, to, 0)) for to, label in others.items() if to != who)
            )
        screen.buttons(_back(table))
    await ctx.reply.show(builder.deck(unfinished) if builder and unfinished else screen)


def builder_for(table: Table, who: str) -> Screens | None:
    builder = table.kit.lobby.builder
    return Screens(table.kit, builder, (table.id, who)) if builder else None


def _paste_buttons(table: Table, seat: Seat, who: str, offered: list[Menu]) -> list[Button]:
    buttons = []
    for menu in offered:
        choice = menu.choice
        arguments = (table.id, who, token(choice.key))
        if choice.paste:
            buttons.append(
                Button(Text("Paste {list}", list=a(choice.paste.noun)), action("paste", *arguments))
            )
        if choice.paste and (choice.key in seat.texts or choice.paste.ready_made.keys() & menu.picked):
            buttons.append(Button(Text("See the {list}", list=choice.paste.noun), action("list", *arguments)))
        if saved := seat.texts.get(choice.key):
            buttons.append(
                Button(
                    Text("Forget {name}", name=saved.name), action("forget", *arguments), ButtonStyle.danger
                )
            )
    return buttons
