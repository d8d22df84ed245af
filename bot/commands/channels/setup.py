"""`/setup`: which games a channel allows, and what its tables start with. Anybody may look."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord
from discord import ButtonStyle

from bot.commands.packs import allowed, art
from bot.interactions.context import Context
from bot.interactions.router import control, number
from bot.store.places import Place
from bot.tables.lobbies.channels import STORIES, ChannelRules
from bot.tables.menus import Menu
from bot.ui import markup, menus
from bot.ui.screen import MOST_OPTIONS, Button, Item, Screen, action
from engine.core.errors import Refusal
from engine.core.text import Text, Words

TO_SET_UP = ("manage_channels", Text("You need the Manage Channels permission to set up this channel."))
_SERVER = 0
"""In a control, it stands for the server's default."""


async def _rules(ctx: Context) -> ChannelRules:
    return await ChannelRules.of(ctx.tables, ctx.server)


@asynccontextmanager
async def _updating_games(ctx: Context) -> AsyncIterator[None]:
    """Wherever what is done within forbids or allows stories, `Tell the story` goes or comes back."""
    tables = ctx.tables
    games = await tables.store.tables.dealt_in(ctx.guild_id)

    async def allowing() -> set[int]:
        rules = [
            await ChannelRules.of(tables, Place("server", ctx.guild_id, home))
            for home in {home for _, home in games}
        ]
        return {each.place.home_id for each in rules if each.picked(STORIES) == ["on"]}

    before = await allowing()
    yield
    changed = before ^ await allowing()
    for table_id, home in games:
        if home in changed:
            ctx.presenter.refresh(table_id)
            if home in before:
                await tables.rewrite_scenes(table_id)


def _add(ctx: Context, screen: Screen, offered: list[Menu], page: int, *does: object) -> None:
    if ctx.may("manage_channels"):
        menus.add_menus(screen, offered, page, *does)
    else:
        none = Text("none")
        lines = (
            f"**{menu.choice.title}:** {markup.escape(', '.join(menu.labels) or none)}" for menu in offered
        )
        screen.text(*lines, markup.small(Text("Members with Manage Channels can change this.")))


@control("setup")
async def panel(ctx: Context, page: int = 0, key: str = "", part: int = 0, *, notice: Words = "") -> None:
    rules, manages = await _rules(ctx), ctx.may("manage_channels")
    if key:
        ctx.require(*TO_SET_UP)
        choice, picked = menus.read(rules.menus(), key, part, ctx.values)
        async with _updating_games(ctx):
            await rules.choose(choice.key, picked)
    own = ctx.place.home_id in await ctx.tables.store.guilds.set_up(ctx.guild_id)
    follows = "" if own else markup.small(Text("It follows the server's default."))
    heading = Text("Games in {channel}", channel=f"<#{ctx.place.home_id}>")
    screen = Screen().text(f"### {heading}", follows, notice)
    _add(ctx, screen, rules.menus(), page, "setup")
    with_packs = [
        game for game in (rules.game, *rules.games) if game and ctx.tables.kit(game).cards.choosable
    ]
    screen.buttons(
        Button(Text("Options"), action("setup-options", rules.game)) if rules.game else None,
        Button(Text("Packs"), action("packs", with_packs[0])) if with_packs else None,
        Button(Text("Copy"), action("setup-copy")) if manages else None,
        Button(Text("Check this channel"), action("check")) if manages else None,
        *art.offers(ctx),
    )
    await ctx.reply.show(screen)


@control("setup-options")
async def options(ctx: Context, game: str, page: int = 0, key: str = "", part: int = 0) -> None:
    rules, kit = await _rules(ctx), ctx.tables.kit(game)
    if key:
        ctx.require(*TO_SET_UP)
        choice, picked = menus.read(await rules.option_menus(kit), key, part, ctx.values)
        await rules.choose(choice.key, picked, game)
    heading = Text("{game} in {channel}", game=kit.title, channel=f"<#{ctx.place.home_id}>")
    screen = Screen(kit.colour).text(
        f"### {heading}",
        markup.small(Text("A new table starts with these. Its host can change them.")),
    )
    _add(ctx, screen, await rules.option_menus(kit), page, "setup-options", game)
    others = (each for each in rules.games if each != game)
    screen.buttons(
        Button(Text("Back"), action("setup")),
        *(Button(ctx.tables.kit(each).title, action("setup-options", each)) for each in others),
    )
    await ctx.reply.show(screen)


async def _sources(ctx: Context) -> dict[int, Words]:
    """What this channel could copy, by name: never a channel that the member cannot see."""
    guild, member = ctx.interaction.guild, ctx.interaction.user
    sources: dict[int, Words] = {_SERVER: Text("The server's default")}
    if guild and isinstance(member, discord.Member):
        for channel_id in await ctx.tables.store.guilds.set_up(guild.id):
            channel = guild.get_channel(channel_id)
            if channel and channel_id != ctx.place.home_id and channel.permissions_for(member).view_channel:
                sources[channel_id] = f"#{channel.name}"
    return sources


def _manages_every_channel(ctx: Context) -> bool:
    member = ctx.interaction.user
    return isinstance(member, discord.Member) and member.guild_permissions.manage_channels


@control("setup-copy")
async def copy(ctx: Context, sure_of: str = "") -> None:
    """Games, options and packs. `sure_of` is the source that they were asked about."""
    ctx.require(*TO_SET_UP)
    sources, back = await _sources(ctx), Button(Text("Back"), action("setup"))
    if not (picked := sure_of or "".join(ctx.values)):
        items = [Item(name, str(source)) for source, name in sources.items()]
        screen = Screen().text(f"### {Text('Copy games, options and packs')}")
        screen.selects(action("setup-copy"), Text("Copy here from…"), items[: 10 * MOST_OPTIONS])
        share = Button(Text("Make this the server's default"), action("setup-default"))
        await ctx.reply.show(screen.buttons(back, share if _manages_every_channel(ctx) else None))
        return
    if (source := number(picked)) not in sources:
        raise Refusal(Text("That channel has no set-up of its own to copy."))
    name = f"<#{source}>" if source else Text("the server's default")
    if not sure_of:
        screen = Screen().text(
            Text("Replace the games, options and packs here with those of {source}?", source=name)
        )
        yes = Button(Text("Yes, replace them"), action("setup-copy", source), ButtonStyle.danger)
        await ctx.reply.show(screen.buttons(yes, back))
        return
    guilds = ctx.tables.store.guilds
    async with _updating_games(ctx):
        await (
            guilds.copy(ctx.guild_id, source, ctx.place.home_id)
            if source
            else guilds.forget_channel(ctx.place.home_id)
        )
    await allowed.refresh_lobbies(ctx, ctx.place.home_id)
    await panel(ctx, notice=Text("Copied from {source}.", source=name) if source else "")


@control("setup-default")
async def make_default(ctx: Context, sure: str = "") -> None:
    ctx.require(*TO_SET_UP)
    if not _manages_every_channel(ctx):
        raise Refusal(Text("You need the Manage Channels permission in the whole server to set its default."))
    if sure:
        async with _updating_games(ctx):
            await ctx.tables.store.guilds.make_default(ctx.guild_id, ctx.place.home_id)
        await allowed.refresh_lobbies(ctx, ctx.guild_id)
        await panel(ctx, notice=Text("This is now the server's default."))
        return
    screen = Screen().text(
        Text("Give these games, options and packs to every channel that has none of its own?")
    )
    yes = Button(Text("Yes, make it the default"), action("setup-default", "sure"), ButtonStyle.danger)
    await ctx.reply.show(screen.buttons(yes, Button(Text("Back"), action("setup"))))
