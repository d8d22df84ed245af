"""The lobby's private menus: the host's options, and each seat's choices and pasted lists."""

from typing import Any, cast

import discord
from discord import ButtonStyle

from bot.commands.context import Context
from bot.commands.lobby import computer_named
from bot.commands.router import control
from bot.store.records import Seat
from bot.tables import lobby
from bot.tables.members import manages, require_host
from bot.tables.menus import Menu
from bot.tables.seat_choices import SeatChoices, pasted_for
from bot.tables.table import Table
from bot.ui import menus, text
from bot.ui.lobby import warnings
from bot.ui.screen import Button, Screen, action, token
from bot.ui.words import say


@control("options")
async def options(ctx: Context, table_id: int, page: int, key: str = "", part: int = 0) -> None:
    async with (ctx.change if key else ctx.look)(table_id) as table:
        table.require_lobby()
        require_host(table, ctx.member, "change the options")
        if key:
            choice, picked = menus.read(
                (await lobby.plan(ctx.tables, table)).host_menus, key, part, ctx.values
            )
            lobby.choose(table, ctx.member, choice.key, picked)
        plan = await lobby.plan(ctx.tables, table)
        screen = Screen(table.kit.colour).text(f"### {table.kit.title}: options")
        menus.add_menus(screen, plan.host_menus, page, "options", table_id, plain=table.plain)
        screen.text(warnings(table, plan)).buttons(
            Button("Start the game", action("start", table_id), ButtonStyle.primary),
            Button("Players", action("table", table_id)),
        )
    await ctx.show(screen)


def _choices(ctx: Context, table: Table, who: str) -> SeatChoices:
    """`who` is "me", or names a computer."""
    return SeatChoices(ctx.tables, table, ctx.member, None if who == "me" else computer_named(table, who))


@control("seat")
async def seat_choices(
    ctx: Context, table_id: int, who: str, page: int, key: str = "", part: int = 0, *, notice: str = ""
) -> None:
    async with (ctx.change if key else ctx.look)(table_id) as table:
        choices = _choices(ctx, table, who)
        if key:
            await choices.choose(*menus.read(await choices.menus(), key, part, ctx.values))
        offered = await choices.menus()
        screen = Screen(table.kit.colour).text(f"### Choices for {text.escape(choices.seat.name)}", notice)
        menus.add_menus(screen, offered, page, "seat", table_id, who, plain=table.plain)
        screen.buttons(*_paste_buttons(table, choices.seat, who, offered))
        if manages(table, ctx.member):
            others = [(each.name, token(each.name)) for each in table.record.seats if each.computer]
            others += [("me", "me")] * (ctx.user_id in table.record.members)
            screen.buttons(
                *(
                    Button(f"Choose for {name}", action("seat", table_id, to, 0))
                    for name, to in others
                    if to != who
                )
            )
    await ctx.show(screen)


def _paste_buttons(table: Table, seat: Seat, who: str, offered: list[Menu]) -> list[Button]:
    buttons = []
    for choice in (menu.choice for menu in offered):
        arguments = (table.id, who, token(choice.key))
        if choice.paste:
            buttons.append(Button(f"Paste a {choice.paste.noun}", action("paste", *arguments)))
        if saved := seat.texts.get(choice.key):
            buttons.append(Button(f"Forget {saved.name}", action("forget", *arguments), ButtonStyle.danger))
    return buttons


@control("paste", "form")
async def paste(ctx: Context, table_id: int, who: str, key: str) -> None:
    async with ctx.look(table_id) as table:
        wanted = pasted_for(menus.find(await _choices(ctx, table, who).menus(), key).choice)
    draft = ctx.tables.refused_lists.get(ctx.user_id)
    form = discord.ui.Modal(
        title=text.clip(f"Paste a {wanted.noun}", 45), custom_id=action("pasted", table_id, who, key)
    )
    name: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id="name", max_length=40, required=False, default=draft.name if draft else None
    )
    body: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id="text",
        style=discord.TextStyle.paragraph,
        placeholder=text.clip(wanted.example, 100),
        default=draft.text if draft else None,
    )
    form.add_item(
        discord.ui.Label(
            text="Name, to find it again",
            description="A name that you have used replaces that list.",
            component=name,
        )
    )
    form.add_item(discord.ui.Label(text=text.clip(wanted.noun.capitalize(), 45), component=body))
    form.stop()  # The router takes the reply, so discord.py need not keep the form.
    await ctx.interaction.response.send_modal(form)


@control("pasted")
async def pasted(ctx: Context, table_id: int, who: str, key: str) -> None:
    rows = cast(dict[str, Any], ctx.interaction.data).get("components", ())
    typed = {row["component"]["custom_id"]: row["component"].get("value") or "" for row in rows}
    async with ctx.change(table_id) as table:
        choices = _choices(ctx, table, who)
        choice = menus.find(await choices.menus(), key).choice
        done = await choices.paste(choice, typed.get("name", ""), typed.get("text", ""))
    await seat_choices(ctx, table_id, who, 0, notice=say(table, done))


@control("forget")
async def forget(ctx: Context, table_id: int, who: str, key: str, sure: str = "") -> None:
    """`sure` is a token for the name that was asked about."""
    async with (ctx.change if sure else ctx.look)(table_id) as table:
        choices = _choices(ctx, table, who)
        choice = menus.find(await choices.menus(), key).choice
        if (saved := choices.seat.texts.get(choice.key)) and token(saved.name) == sure:
            await choices.forget(choice)
    if saved and choice.key in choices.seat.texts:
        screen = Screen(table.kit.colour).text(
            f"Forget **{text.escape(saved.name)}**? It cannot be brought back."
        )
        yes = Button(
            "Yes, forget it", action("forget", table_id, who, key, token(saved.name)), ButtonStyle.danger
        )
        await ctx.show(screen.buttons(yes, Button("Back", action("seat", table_id, who, 0))))
    else:
        await seat_choices(ctx, table_id, who, 0)
