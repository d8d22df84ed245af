"""The lobby's private menus: the host's options, and each seat's choices and pasted lists."""

from dataclasses import replace
from typing import Any, cast

import discord
from cachetools import LRUCache
from discord import ButtonStyle

from bot.commands.call import Call
from bot.commands.router import control
from bot.games.kit import Choice, Paste
from bot.store.records import SavedText
from bot.tables import lobby
from bot.tables.live import Live
from bot.ui import menus, text
from bot.ui.lobby import warnings
from bot.ui.menus import Menu
from bot.ui.screen import Button, action, token
from engine.core.errors import Refusal
from engine.core.prompt import Option

MOST_SAVED_TEXTS = 15
_SAVED = "~saved "
_refused = LRUCache[int, SavedText](200)
"""By member: a refused text is back in the form next time, to be corrected."""


def forget_draft(user_id: int) -> None:
    _refused.pop(user_id, None)


@control("options")
async def options(call: Call, table_id: int, page: int, key: str = "", part: int = 0) -> None:
    async with (call.change if key else call.look)(table_id) as live:
        live.require_lobby()
        call.require_host(live.table, "change the options")
        if key:
            menu = menus.find((await lobby.plan(call.hall, live)).host_menus, key)
            lobby.choose(live, menu.choice.key, menu.after(part, call.values))
        plan = await lobby.plan(call.hall, live)
        screen = live.screen().text(f"### {live.kit.title}: options")
        menus.add_menus(screen, plan.host_menus, page, "options", table_id, plain=live.plain)
        screen.text(warnings(live, plan)).buttons(
            Button("Start the game", action("start", table_id), ButtonStyle.primary),
            Button("Players", action("table", table_id)),
        )
    await call.show(screen)


def _whose(call: Call, live: Live, who: str) -> int:
    """`who` is "me", or a token for a computer's name: seat numbers shift while the lobby is open."""
    live.require_lobby()
    if who == "me":
        if live.table.seat_of(call.user_id) is None:
            raise Refusal("Press Join first.")
        return live.seat_of(call.user_id)
    call.require_host(live.table, "choose for a computer")
    for number, seat in enumerate(live.table.seats):
        if seat.computer and token(seat.name) == who:
            return number
    raise Refusal("That computer has left the table.")


def _kind(live: Live, choice: Choice) -> str:
    return f"{live.table.game}/{choice.key}"


async def _seat_menus(call: Call, live: Live, number: int) -> list[Menu]:
    """The kit's menus, with the member's saved texts added."""
    found = []
    for menu in (await lobby.plan(call.hall, live)).seat_menus[number]:
        choice, picked = menu.choice, live.table.seats[number].texts.get(menu.choice.key)
        if choice.paste:
            saved = await call.hall.store.members.texts(call.user_id, _kind(live, choice))
            extra = [Option(_SAVED + each.name, each.name, f"Your {choice.paste.noun}") for each in saved]
            choice = replace(choice, options=[*choice.options, *extra])
        found.append(Menu(choice, [_SAVED + picked.name] if picked else menu.picked))
    return found


@control("seat")
async def seat_choices(
    call: Call, table_id: int, who: str, page: int, key: str = "", part: int = 0, *, notice: str = ""
) -> None:
    async with (call.change if key else call.look)(table_id) as live:
        number = _whose(call, live, who)
        seat = live.table.seats[number]
        if key:
            menu = menus.find(await _seat_menus(call, live, number), key)
            picked = menu.after(part, call.values)
            saved = await call.hall.store.members.texts(call.user_id, _kind(live, menu.choice))
            own = next((each for each in saved if _SAVED + each.name in picked), None)
            if own and menu.choice.paste:
                menu.choice.paste.check(own.text)
                seat.texts[menu.choice.key] = own
            else:
                seat.texts.pop(menu.choice.key, None)
                seat.choices[menu.choice.key] = picked
        offered = await _seat_menus(call, live, number)
        screen = live.screen().text(f"### Choices for {text.escape(seat.name)}", notice)
        menus.add_menus(screen, offered, page, "seat", table_id, who, plain=live.plain)
        screen.buttons(*_paste_buttons(live, number, who, offered))
        if call.manages(live.table):
            others = [(each.name, token(each.name)) for each in live.table.seats if each.computer]
            others += [("me", "me")] * (call.user_id in live.table.people)
            screen.buttons(
                *(
                    Button(f"Choose for {name}", action("seat", table_id, to, 0))
                    for name, to in others
                    if to != who
                )
            )
    await call.show(screen)


def _paste_buttons(live: Live, number: int, who: str, offered: list[Menu]) -> list[Button]:
    buttons = []
    for choice in (menu.choice for menu in offered):
        arguments = (live.table.id, who, token(choice.key))
        if choice.paste:
            buttons.append(Button(f"Paste a {choice.paste.noun}", action("paste", *arguments)))
        if saved := live.table.seats[number].texts.get(choice.key):
            buttons.append(Button(f"Forget {saved.name}", action("forget", *arguments), ButtonStyle.danger))
    return buttons


async def _pasting(call: Call, live: Live, who: str, key: str) -> tuple[int, Choice, Paste]:
    number = _whose(call, live, who)
    choice = menus.find(await _seat_menus(call, live, number), key).choice
    if choice.paste is None:
        raise Refusal("Nothing can be pasted for that choice.")
    return number, choice, choice.paste


@control("paste", "form")
async def paste(call: Call, table_id: int, who: str, key: str) -> None:
    async with call.look(table_id) as live:
        _, _, wanted = await _pasting(call, live, who, key)
    draft = _refused.get(call.user_id)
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
    await call.interaction.response.send_modal(form)


@control("pasted")
async def pasted(call: Call, table_id: int, who: str, key: str) -> None:
    rows = cast(dict[str, Any], call.interaction.data).get("components", ())
    typed = {row["component"]["custom_id"]: row["component"].get("value") or "" for row in rows}
    members = call.hall.store.members
    async with call.change(table_id) as live:
        number, choice, wanted = await _pasting(call, live, who, key)
        kept = await members.texts(call.user_id, _kind(live, choice))
        given, body = " ".join(typed.get("name", "").split()), typed.get("text", "")
        name = given or _name_for(body, f"My {wanted.noun}", kept)
        saved = SavedText(name=name, text=body, owner=call.user_id)
        _refused[call.user_id] = SavedText(name=given, text=body)
        summary = wanted.check(saved.text)
        others = [each for each in kept if each.name != name]
        if len(others) >= MOST_SAVED_TEXTS:
            raise Refusal(f"You have {MOST_SAVED_TEXTS} saved already. Forget one, or reuse its name.")
        await members.save_text(call.user_id, _kind(live, choice), saved)
        live.table.seats[number].texts[choice.key] = saved
        forget_draft(call.user_id)
    did = "Saved" if len(others) == len(kept) else "Replaced"
    await seat_choices(call, table_id, who, 0, notice=live.say(f"{did} {name}: {summary}"))


def _name_for(body: str, plain: str, kept: list[SavedText]) -> str:
    """For a text with no name: one that replaces no other text."""
    taken = {each.name for each in kept if each.text != body}
    return next(name for name in text.numbered(plain) if name not in taken)


@control("forget")
async def forget(call: Call, table_id: int, who: str, key: str, sure: str = "") -> None:
    """`sure` is a token for the name that was asked about."""
    async with (call.change if sure else call.look)(table_id) as live:
        number, choice, _ = await _pasting(call, live, who, key)
        texts = live.table.seats[number].texts
        if (saved := texts.get(choice.key)) and token(saved.name) == sure:
            await call.hall.store.members.forget_text(call.user_id, _kind(live, choice), saved.name)
            del texts[choice.key]
    if saved and choice.key in texts:
        screen = live.screen().text(f"Forget **{text.escape(saved.name)}**? It cannot be brought back.")
        yes = Button(
            "Yes, forget it", action("forget", table_id, who, key, token(saved.name)), ButtonStyle.danger
        )
        await call.show(screen.buttons(yes, Button("Back", action("seat", table_id, who, 0))))
    else:
        await seat_choices(call, table_id, who, 0)
