"""`/settings`: what belongs to a member, and erasing it."""

from discord import ButtonStyle

from bot.commands.packs import art
from bot.games.kit import Choice
from bot.interactions.context import Context
from bot.interactions.router import control
from bot.tables.languages import AUTOMATIC, LANGUAGE, language_choices
from bot.tables.menus import Menu
from bot.tables.people.erasing import erase_member
from bot.ui import markup, menus
from bot.ui.readers import member_language
from bot.ui.screen import Button, Screen, action
from engine.core.language import switch_to
from engine.core.prompt import Option
from engine.core.text import Text, joined

_SETTINGS = {
    "dms": (
        Text("Where you play"),
        Option("off", Text("In the channel")),
        Option("on", Text("By DM as well"), Text("Your hand arrives whenever it is your move")),
    ),
    "pings": (Text("When it is your move"), Option("on", Text("Ping me")), Option("off", Text("No pings"))),
    "pictures": (
        Text("How the game is shown"),
        Option("on", Text("Pictures")),
        Option("off", Text("Text only"), Text("The whole table and hand in words, for screen readers")),
    ),
}


@control("settings")
async def settings(ctx: Context, page: int = 0, key: str = "", part: int = 0) -> None:
    chosen = await ctx.settings()

    def offered() -> list[Menu]:
        switches = [
            Menu(Choice(name, title, options), ["on" if getattr(chosen, name) else "off"])
            for name, (title, *options) in _SETTINGS.items()
        ]
        language = language_choices(Text("Your language"), Text("The same as Discord"))
        return switches + [Menu(each, each.in_force([chosen.chosen_language])) for each in language]

    if key:
        choice, picked = menus.read(offered(), key, part, ctx.values)
        if choice.key == LANGUAGE:
            chosen.chosen_language = "" if picked == [AUTOMATIC] else picked[0]
            switch_to(member_language(chosen, ctx.interaction.locale.value))
        else:
            setattr(chosen, choice.key, picked == ["on"])
        await ctx.tables.store.members.set_settings(ctx.user_id, chosen)
    screen = menus.add_menus(
        Screen().text(f"### {Text('Your settings')}", markup.small(Text("For every server."))),
        offered(),
        page,
        "settings",
    )
    playing = await ctx.tables.store.tables.of_member(ctx.user_id)
    away = Button(Text("Time away"), action("away")) if playing else None
    erasing = Button(Text("Erase my data"), action("erase"), ButtonStyle.danger)
    await ctx.reply.show(
        screen.buttons(away, Button(Text("Privacy"), action("privacy")), erasing, *art.offers(ctx))
    )


@control("erase")
async def erase(ctx: Context, sure: str = "") -> None:
    if not sure:
        screen = Screen().text(
            Text(
                "Erase your settings, results, streak, saved lists, cards, stories and tutorial, "
                "in every server?"
            ),
            Text("You will leave any game that you are in, which may end it. This cannot be undone."),
        )
        yes = Button(Text("Yes, erase it all"), action("erase", "sure"), ButtonStyle.danger)
        await ctx.reply.show(screen.buttons(yes, Button(Text("Back"), action("settings"))))
        return
    store = ctx.tables.store
    table_ids = {*await store.tables.naming(ctx.user_id), *await store.posts.naming(ctx.user_id)}
    await ctx.posting.lend()
    from_copies = await erase_member(ctx.tables, ctx.user_id)
    lines = [Text("Your data is erased.")]
    if because := await ctx.presenter.uncorrected(table_ids):
        lines.append(
            Text(
                "Some of my messages still show your name or words, {because}. I will keep trying.",
                because=because,
            )
        )
    if await ctx.presenter.out_of_reach(table_ids):
        lines.append(
            Text("Older messages in a chat that I am not in can still show your name: I cannot change them.")
        )
    elif not because:
        lines.append(Text("Your name and stories are out of my messages too."))
    if not from_copies:
        lines.append(Text("One of my backups could not be changed, so tell whoever runs the bot."))
    await ctx.reply.tell(
        f"{joined(lines)}\n-# {Text('Games that ended over a week ago can still show your name.')}"
    )
