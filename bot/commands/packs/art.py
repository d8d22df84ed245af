"""The printed cards, which the application's owner can install from Discord."""

import asyncio
from contextlib import suppress

import discord
from discord import ButtonStyle

from bot.games.kit import ArtPart
from bot.interactions.context import Context
from bot.interactions.router import control
from bot.packs.art import Install
from bot.ui import markup
from bot.ui.presenter.failures import FAILURES
from bot.ui.screen import Button, Screen, Send, action
from engine.core.errors import Refusal
from engine.core.text import Plural, Text

PROGRESS_SECONDS = 5
_TOKEN_SECONDS = 14 * 60
_BAR, _MOST_NAMED = 16, 5
_TITLE = Text("The printed cards")


def _owns_the_bot(ctx: Context) -> bool:
    application = ctx.interaction.client.application
    if application and application.team:
        trusted = (discord.TeamMemberRole.admin, discord.TeamMemberRole.developer)
        members = [each.id for each in application.team.members if each.role in trusted]
        return ctx.user_id in (application.team.owner_id, *members)
    return bool(application and application.owner.id == ctx.user_id)


def offers(ctx: Context) -> list[Button]:
    """For the owner, while there is something to install."""
    kits = ctx.tables.kits.items() if _owns_the_bot(ctx) else ()
    return [
        Button(Text("Install the printed cards"), action("art", game))
        for game, kit in kits
        if kit.art and kit.art.missing()
    ]


def _art(ctx: Context, game: str) -> ArtPart:
    kit = ctx.tables.kit(game)
    if not _owns_the_bot(ctx):
        raise Refusal(Text("Only the owner of this bot's application can install the printed cards."))
    if kit.art is None:
        raise Refusal(Text("{game} has no printed cards to install.", game=kit.title))
    return kit.art


def _progress(game: str, install: Install) -> Screen:
    screen = Screen().text(f"### {_TITLE}")
    count = (
        Plural("{done} of {count} card", "{done} of {count} cards", install.total, done=install.done)
        if install.total
        else Text("Reading the list of cards…")
    )
    if not install.over.is_set():
        full = _BAR * install.done // max(install.total, 1)
        screen.text(
            f"{'▰' * full}{'▱' * (_BAR - full)} {count}",
            markup.small(Text("Games go on, and you can close this.")),
        )
        return screen.buttons(Button(Text("Refresh"), action("art", game)))
    if not (install.stopped or install.failed):
        return screen.text(Text("Installed: {cards}. Tables show them from their next play.", cards=count))
    why = install.stopped or Plural("{count:,} file failed.", "{count:,} files failed.", len(install.failed))
    screen.text(*map(markup.escape, (why, *install.failed[:_MOST_NAMED])), Text("What arrived is kept."))
    return screen.buttons(Button(Text("Carry on"), action("art", game, "agreed"), ButtonStyle.primary))


@control("art")
async def art(ctx: Context, game: str, agreed: str = "") -> None:
    part, tables = _art(ctx, game), ctx.tables
    install = tables.installs.get(game)
    if install is None or install.over.is_set():
        if not agreed:
            yes = Button(Text("Agree and download"), action("art", game, "agreed"), ButtonStyle.primary)
            await ctx.reply.show(Screen().text(f"### {_TITLE}", part.notice).buttons(yes))
            return
        tables.installs[game] = install = Install()
        tables.spawn(install.run(part, lambda: tables.closing))
    await _follow(game, install, await ctx.reply.show(_progress(game, install)))


async def _follow(game: str, install: Install, edit: Send) -> None:
    """For as long as the token lasts. `Refresh` brings a new one, and takes over."""
    install.watcher = edit
    with suppress(*FAILURES):
        for _ in range(int(_TOKEN_SECONDS / PROGRESS_SECONDS)):
            with suppress(TimeoutError):
                await asyncio.wait_for(install.over.wait(), PROGRESS_SECONDS)
            if install.watcher is not edit:
                return
            over = install.over.is_set()
            await edit(_progress(game, install))
            if over:
                return
