"""The lists that members keep, such as decks: pasting, seeing, editing and forgetting them."""

import asyncio
from typing import Any, cast

import discord
from discord import ButtonStyle

from bot import limits
from bot.commands.lobbies.choices import builder_for, choices_for, seat_choices
from bot.commands.packs.uploads import given_name
from bot.interactions.context import Context
from bot.interactions.router import control
from bot.store.records import SavedText
from bot.tables.lobbies.saved_lists import LONGEST_LIST, LONGEST_NAME
from bot.tables.lobbies.seat_choices import pasted_for
from bot.ui import markup, menus
from bot.ui.builder import list_block
from bot.ui.screen import Button, Screen, action, token
from bot.ui.words import say
from engine.core.decoding import decode
from engine.core.errors import Refusal
from engine.core.text import Text, a, capital

_MOST_BYTES = 200_000


@control("list")
async def see(ctx: Context, table_id: int, who: str, key: str) -> None:
    async with ctx.look(table_id) as table:
        choices = choices_for(ctx, table, who)
        menu = menus.find(await choices.menus(), key)
        picked, saved = await choices.picked_list(menu), menu.choice.key in choices.seat.texts
    block = list_block(pasted_for(menu.choice).tidy(picked.text))
    screen = Screen(table.kit.colour).text(f"### {markup.escape(picked.name)}", block)
    edit = Button(
        Text("Edit") if saved else Text("Copy and edit"), action("paste", table_id, who, key, "picked")
    )
    await ctx.reply.show(screen.buttons(edit, Button(Text("Back"), action("seat", table_id, who, 0))))


@control("paste", "form")
async def paste(ctx: Context, table_id: int, who: str, key: str, source: str = "") -> None:
    """The form opens on the list that is picked if `source` says so, or else on the last one refused."""
    async with ctx.look(table_id) as table:
        choices = choices_for(ctx, table, who)
        menu = menus.find(await choices.menus(), key)
        draft = await choices.editable(menu) if source else ctx.tables.refused_lists.get(ctx.user_id)
    wanted = pasted_for(menu.choice)
    noun = a(wanted.noun)
    title = Text("Edit {list}", list=noun) if source else Text("Paste {list}", list=noun)
    form = discord.ui.Modal(title=markup.clip(title, 45), custom_id=action("pasted", table_id, who, key))
    name: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id="name", max_length=LONGEST_NAME, required=False, default=draft.name if draft else None
    )
    body: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id="text",
        style=discord.TextStyle.paragraph,
        required=False,
        placeholder=markup.clip(wanted.example, 100),
        default=draft.text if draft else None,
    )
    file: discord.ui.FileUpload[Any] = discord.ui.FileUpload(custom_id="file", required=False)
    for label, description, component in (
        (Text("Name, to find it again"), Text("A name that you have used replaces that list."), name),
        (capital(wanted.noun), "", body),
        (Text("Or a file"), Text("Text or JSON. It is read in place of the box above."), file),
    ):
        text, detail = markup.clip(label, 45), markup.clip(description, 100) or None
        form.add_item(discord.ui.Label(text=text, description=detail, component=component))
    form.stop()  # The router takes the reply, so discord.py need not keep the form.
    await ctx.interaction.response.send_modal(form)


async def _attached(ctx: Context) -> str | None:
    files = cast(dict[str, Any], ctx.interaction.data).get("resolved", {}).get("attachments", {})
    if not files:
        return None
    file = discord.Attachment(data=next(iter(files.values())), state=ctx.interaction._state)
    name = given_name(file)
    if file.size > _MOST_BYTES:
        raise Refusal(
            Text(
                "{file} is {size:,} kB. A list can be {most} kB.",
                file=name,
                size=file.size // 1000,
                most=_MOST_BYTES // 1000,
            )
        )
    ctx.tables.limits.spend(limits.LIST_FILES, ctx.user_id)
    try:
        return (await asyncio.to_thread(decode, await file.read())).text
    except discord.HTTPException:
        raise Refusal(Text("Discord would not hand over {file}. Send it again.", file=name)) from None


def typed_in(ctx: Context) -> dict[str, str]:
    """What each box of a form holds."""
    rows = cast(dict[str, Any], ctx.interaction.data).get("components", ())
    return {row["component"]["custom_id"]: row["component"].get("value") or "" for row in rows}


async def _ways_on(ctx: Context, table_id: int, who: str, key: str) -> Screen:
    """For a list that was refused."""
    async with ctx.look(table_id) as table:
        screens, refused = builder_for(table, who), ctx.tables.refused_lists.get(ctx.user_id)
    screen, finish = Screen(), None
    if screens and refused and (draft := screens.builder.read(refused.text)).counts:
        finish = Button(Text("Finish it by taps"), screens.does("settle", ""))
        if doubt := next((each for each in draft.doubts if each.meanings), None):
            screens.ask(screen, doubt, "")
    again = Button(Text("Reopen the text"), action("paste", table_id, who, key), ButtonStyle.primary)
    return screen.buttons(again, finish)


@control("pasted")
async def pasted(ctx: Context, table_id: int, who: str, key: str) -> None:
    typed = typed_in(ctx)
    name, body = typed.get("name", ""), typed.get("text", "")
    ctx.tables.refused_lists[ctx.user_id] = SavedText(name=name, text=body)
    try:
        file = await _attached(ctx)
        if file and len(file) <= LONGEST_LIST:
            ctx.tables.refused_lists[ctx.user_id] = SavedText(name=name, text=file)
        async with ctx.change(table_id) as table:
            choices = choices_for(ctx, table, who)
            choice = menus.find(await choices.menus(), key).choice
            done = await choices.paste(choice, name, body if file is None else file)
    except Refusal as refusal:
        notice = f"**{Text('Nothing was saved.')}**\n{markup.clip(markup.escape(refusal.words), 3000)}"
        try:
            await seat_choices(
                ctx, table_id, who, 0, notice=notice, offers=await _ways_on(ctx, table_id, who, key)
            )
        except Refusal:  # The lobby has gone.
            await ctx.reply.tell(notice)
    else:
        ctx.tables.refused_lists.pop(ctx.user_id, None)
        await seat_choices(ctx, table_id, who, 0, notice=say(table, done))


@control("forget")
async def forget(ctx: Context, table_id: int, who: str, key: str, sure: str = "") -> None:
    """`sure` is a token for the name that was asked about."""
    async with (ctx.change if sure else ctx.look)(table_id) as table:
        choices = choices_for(ctx, table, who)
        choice = menus.find(await choices.menus(), key).choice
        if (saved := choices.seat.texts.get(choice.key)) and token(saved.name) == sure:
            await choices.forget(choice)
    if saved and choice.key in choices.seat.texts:
        screen = Screen(table.kit.colour).text(
            Text("Forget **{name}**? It cannot be brought back.", name=markup.escape(saved.name))
        )
        yes = Button(
            Text("Yes, forget it"),
            action("forget", table_id, who, key, token(saved.name)),
            ButtonStyle.danger,
        )
        await ctx.reply.show(screen.buttons(yes, Button(Text("Back"), action("seat", table_id, who, 0))))
    else:
        await seat_choices(ctx, table_id, who, 0)
