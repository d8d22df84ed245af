"""`/settings` and `/stats`: what belongs to a member, and erasing it."""

from contextlib import suppress

from discord import ButtonStyle

from bot.commands.call import Call
from bot.commands.choices import forget_draft
from bot.commands.router import control
from bot.games.kit import Choice
from bot.store.members import Record
from bot.tables.hall import NoTable
from bot.tables.live import Live
from bot.ui import menus, text
from bot.ui.menus import Menu
from bot.ui.screen import Button, Screen, action
from engine.core.prompt import Option

_LEADERS = 10
_SETTINGS = {
    "dms": (
        "Where you play",
        Option("off", "In the channel"),
        Option("on", "By DM as well", "Your hand arrives whenever it is your move"),
    ),
    "pings": ("When it is your move", Option("on", "Ping me"), Option("off", "No pings")),
    "pictures": (
        "How the game is shown",
        Option("on", "Pictures"),
        Option("off", "Text only", "The whole table and hand in words, for screen readers"),
    ),
}


@control("settings")
async def settings(call: Call, page: int = 0, key: str = "", part: int = 0) -> None:
    chosen = await call.settings()

    def offered() -> list[Menu]:
        return [
            Menu(Choice(name, title, options), ["on" if getattr(chosen, name) else "off"])
            for name, (title, *options) in _SETTINGS.items()
        ]

    if key:
        menu = menus.find(offered(), key)
        setattr(chosen, menu.choice.key, menu.after(part, call.values) == ["on"])
        await call.hall.store.members.set_settings(call.user_id, chosen)
    screen = menus.add_menus(
        Screen().text("### Your settings", "-# For every server."), offered(), page, "settings"
    )
    await call.show(screen.buttons(Button("Erase my data", action("erase"), ButtonStyle.danger)))


@control("erase")
async def erase(call: Call, sure: str = "") -> None:
    if not sure:
        screen = Screen().text(
            "Erase your settings, results, saved lists and tutorial, in every server?",
            "You will leave any game that you are in, which may end it. This cannot be undone.",
        )
        yes = Button("Yes, erase it all", action("erase", "sure"), ButtonStyle.danger)
        await call.show(screen.buttons(yes, Button("Back", action("settings"))))
        return
    hall = call.hall
    for table_id in await hall.store.tables.of_member(call.user_id, "tutorial"):
        await hall.delete(table_id)
    for table_id in await hall.store.tables.naming(call.user_id):
        with suppress(NoTable):
            async with hall.change(table_id, touch=False) as live:
                _erase_from(live, call.user_id)
    forget_draft(call.user_id)
    await hall.store.members.erase(call.user_id)
    await call.tell("Your data is erased. Messages that were already posted stay in their channels.")


def _erase_from(live: Live, user_id: int) -> None:
    table = live.table
    if table.status != "over" and user_id in table.people:
        live.vacate(live.seat_of(user_id))
    for seat in table.seats:
        if seat.user_id == user_id:
            seat.name, seat.user_id, seat.texts, seat.vacated = "A former player", None, {}, True
        seat.texts = {key: saved for key, saved in seat.texts.items() if saved.owner != user_id}
    table.host = None if table.host == user_id else table.host
    table.removed = [each for each in table.removed if each != user_id]


def _line(record: Record) -> str:
    best = f" · best score {record.best}" if record.best else ""
    return f"{text.counted(record.won, 'win')} in {text.counted(record.played, 'game')}{best}"


async def stats(call: Call, user_id: int) -> None:
    members, records, leaders = call.hall.store.members, [], []
    for game, kit in call.hall.kits.items():
        if record := await members.record(call.guild_id, user_id, game):
            records.append(f"**{kit.title}:** {_line(record)}")
        if best := await members.leaders(call.guild_id, game, _LEADERS):
            leaders.append(f"### {kit.title} leaders")
            leaders += [f"{place}. <@{each.user_id}> · {_line(each)}" for place, each in enumerate(best, 1)]
    screen = Screen().text(f"### <@{user_id}> in this server", *records or ["No finished games yet."])
    await call.show(screen.text(*leaders))
