"""`/settings` and `/stats`: what belongs to a member, and erasing it."""

from typing import Any

from discord import ButtonStyle

from bot.commands.packs import art
from bot.games.kit import Choice, Kit
from bot.interactions.context import Context
from bot.interactions.router import control
from bot.store.members import Record
from bot.tables.menus import Menu
from bot.tables.people.erasing import erase_member
from bot.ui import markup, menus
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
async def settings(ctx: Context, page: int = 0, key: str = "", part: int = 0) -> None:
    chosen = await ctx.settings()

    def offered() -> list[Menu]:
        return [
            Menu(Choice(name, title, options), ["on" if getattr(chosen, name) else "off"])
            for name, (title, *options) in _SETTINGS.items()
        ]

    if key:
        choice, picked = menus.read(offered(), key, part, ctx.values)
        setattr(chosen, choice.key, picked == ["on"])
        await ctx.tables.store.members.set_settings(ctx.user_id, chosen)
    screen = menus.add_menus(
        Screen().text("### Your settings", "-# For every server."), offered(), page, "settings"
    )
    playing = await ctx.tables.store.tables.of_member(ctx.user_id)
    away = Button("Time away", action("away")) if playing else None
    erasing = Button("Erase my data", action("erase"), ButtonStyle.danger)
    await ctx.show(screen.buttons(away, Button("Privacy", action("privacy")), erasing, *art.offers(ctx)))


@control("erase")
async def erase(ctx: Context, sure: str = "") -> None:
    if not sure:
        screen = Screen().text(
            "Erase your settings, results, saved lists, stories and tutorial, in every server?",
            "You will leave any game that you are in, which may end it. This cannot be undone.",
        )
        yes = Button("Yes, erase it all", action("erase", "sure"), ButtonStyle.danger)
        await ctx.show(screen.buttons(yes, Button("Back", action("settings"))))
        return
    store = ctx.tables.store
    table_ids = {*await store.tables.naming(ctx.user_id), *await store.posts.naming(ctx.user_id)}
    from_copies = await erase_member(ctx.tables, ctx.user_id)
    lines = ["Your data is erased."]
    if because := await ctx.presenter.uncorrected(table_ids):
        lines.append(f"Some of my messages still show your name or words, {because}. I will keep trying.")
    else:
        lines.append("Your name and stories are out of my messages too.")
    if not from_copies:
        lines.append("One of my backups could not be changed, so tell whoever runs the bot.")
    await ctx.tell(f"{' '.join(lines)}\n-# Games that ended over a week ago can still show your name.")


def _line(record: Record, kit: Kit[Any]) -> str:
    best = f" · best score {record.best}" if record.best and kit.keeps_score else ""
    return f"{markup.counted(record.won, 'win')} in {markup.counted(record.played, 'game')}{best}"


async def stats(ctx: Context, user_id: int) -> None:
    members, records, leaders = ctx.tables.store.members, [], []
    for game, kit in ctx.tables.kits.items():
        if record := await members.record(ctx.guild_id, user_id, game):
            records.append(f"**{kit.title}:** {_line(record, kit)}")
        if best := await members.leaders(ctx.guild_id, game, _LEADERS):
            leaders.append(f"### {kit.title} leaders")
            leaders += [
                f"{place}. <@{each.user_id}> · {_line(each, kit)}" for place, each in enumerate(best, 1)
            ]
    screen = Screen().text(f"### <@{user_id}> in this server", *records or ["No finished games yet."])
    await ctx.show(screen.text(*leaders))
