"""`/table`: what the host or a moderator can do to a table."""

from discord import ButtonStyle

from bot.commands.call import Call
from bot.commands.router import control
from bot.store.records import Seat
from bot.tables import lobby
from bot.tables.live import Live
from bot.ui import menus, text
from bot.ui.lobby import levels
from bot.ui.screen import Button, Item, Screen, action, token
from bot.ui.table import status
from engine.core.errors import Refusal
from engine.core.events import player


def _key(seat: Seat) -> str:
    """Names who sits there, since a seat can change hands while the panel is open."""
    return token(str(seat.user_id or seat.name))


def _seat(live: Live, key: str) -> int:
    for number, seat in enumerate(live.table.seats):
        if _key(seat) == key and not seat.vacated:
            return number
    raise Refusal("That player has already left.")


async def table_command(call: Call) -> None:
    await panel(call, table_id := await call.table_here())
    await call.find_table_message(table_id)


@control("table")
async def panel(call: Call, table_id: int, page: int = 0, key: str = "", part: int = 0) -> None:
    async with (call.change if key else call.look)(table_id) as live:
        live.require_open()
        call.require_host(live.table, "manage this table")
        if key:
            menu = menus.find(lobby.table_menus(live), key)
            lobby.choose(live, menu.choice.key, menu.after(part, call.values))
    async with call.look(table_id) as live:
        screen = _panel(live, page)
    await call.show(screen)


def _panel(live: Live, page: int) -> Screen:
    table, playing = live.table, live.table.status == "playing"
    screen = live.screen().text(
        f"### {live.kit.title}: this table",
        f"Host: <@{table.host}>",
        status(live, mention=False) if playing else "",
    )
    menus.add_menus(screen, lobby.table_menus(live), page, "table", table.id)
    seated = [Item(seat.name, _key(seat)) for seat in table.seats if not seat.vacated]
    screen.text("**Players**").select(action("player", table.id), "Remove or replace a player…", seated)
    room = live.game.open_seats() if playing else len(table.seats) < live.kit.seats[-1]
    pause = "resume" if table.paused else "pause"
    return screen.buttons(
        Button("Skip", action("skip", table.id, table.stage.replace(":", "-"))) if table.wait else None,
        Button(pause.capitalize(), action("pause", table.id, pause)) if playing else None,
        Button("Add computer", action("computer", table.id)) if room and levels(live) else None,
        None if playing else Button("Options", action("options", table.id, 0)),
        Button("End game" if playing else "Close lobby", action("end", table.id), ButtonStyle.danger),
    )


@control("player")
async def player_panel(call: Call, table_id: int) -> None:
    async with call.look(table_id) as live:
        live.require_open()
        call.require_host(live.table, "manage this table")
        seat = live.table.seats[_seat(live, call.value)]
        does = action("unseat", table_id, call.value)
        screen = live.screen().text(f"What should happen to **{text.escape(seat.name)}**?")
        screen.buttons(
            Button("Remove", does, ButtonStyle.danger),
            *(
                Button(f"Replace with {level} computer", action(does, level))
                for level in levels(live)
                if level != seat.computer
            ),
            Button("Make host", action("host", table_id, call.value))
            if seat.person not in (None, live.table.host)
            else None,
            Button("Back", action("table", table_id)),
        )
    await call.show(screen)


@control("unseat")
async def unseat(call: Call, table_id: int, key: str, level: str = "", *, sure: bool = False) -> None:
    async with call.look(table_id) as live:
        live.require_open()
        call.require_host(live.table, "remove a player")
        name = text.escape(live.name(number := _seat(live, key)))
        asks = not (level or sure) and live.ends_without(number)
    if asks:
        screen = live.screen().text(f"The game cannot go on without **{name}**. Call it off? Nobody wins.")
        yes = Button("Yes, call it off", action("call-off", table_id, key), ButtonStyle.danger)
        await call.show(screen.buttons(yes, Button("Back", action("table", table_id))))
        return
    async with call.change(table_id) as live:
        live.require_open()
        seat = live.table.seats[number := _seat(live, key)]
        if level:
            live.hand_to_computer(number, level)
        else:
            if seat.person and seat.person != call.user_id:
                live.table.removed.append(seat.person)
            live.remove(number, f"{player(number)} was removed from the table.")
    await _done(call, live, f"{name} is no longer at the table.")


@control("call-off")
async def call_off(call: Call, table_id: int, key: str) -> None:
    await unseat(call, table_id, key, sure=True)


@control("host")
async def make_host(call: Call, table_id: int, key: str) -> None:
    async with call.change(table_id) as live:
        live.require_open()
        call.require_host(live.table, "choose the host")
        number = _seat(live, key)
        live.table.host = live.table.seats[number].person or live.table.host
        if live.match:
            live.note(f"{player(number)} is now the host.")
    await _done(call, live, "The table has a new host.")


async def _done(call: Call, live: Live, markdown: str) -> None:
    if live.table.status != "over" and call.manages(live.table):
        await panel(call, live.table.id)
    else:
        await call.tell(markdown)


@control("skip")
async def skip(call: Call, table_id: int, stage: str) -> None:
    async with call.change(table_id) as live:
        call.require_host(live.table, "skip a player")
        live.require_running()
        if not live.table.wait or stage != live.table.stage.replace(":", "-"):
            raise Refusal("The table is waiting for somebody else now, so nobody was skipped.")
        live.note(f"{player(live.table.wait.seat)} was skipped, so default choices were made.")
        live.skip()
    await _done(call, live, "That ended the game.")


@control("pause")
async def pause(call: Call, table_id: int, how: str) -> None:
    async with call.change(table_id) as live:
        live.require_open()
        call.require_host(live.table, "pause or resume the game")
        if how != "pause":
            live.resume()
        elif live.game and not live.table.paused:
            live.table.paused = True
            live.note("The game was paused.")
    await panel(call, table_id)


@control("end")
async def end(call: Call, table_id: int, sure: str = "") -> None:
    async with (call.change if sure else call.look)(table_id) as live:
        live.require_open()
        call.require_host(live.table, "end the game")
        if sure:
            live.close(
                f"{'The host' if call.user_id == live.table.host else 'A moderator'} closed the table."
            )
    if sure:
        return await call.tell("The table is closed.")
    screen = live.screen().text("Close this table for everybody? Nobody wins, and it cannot be reopened.")
    yes = Button("Yes, end it", action("end", table_id, "sure"), ButtonStyle.danger)
    await call.show(screen.buttons(yes, Button("Back", action("table", table_id))))
    return None
