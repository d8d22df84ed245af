"""Messages that a member has the bot post. They name the member, so an erasure deletes them."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import discord
from discord import ButtonStyle

from bot import limits
from bot.interactions.context import Context
from bot.store import NotSaved
from bot.ui.presenter.failures import FAILURES, cause
from bot.ui.screen import Alert, Button, action
from engine.core.errors import Refusal
from engine.core.text import Text

_MOST_ROLES = 3


async def post(ctx: Context, message: Callable[[], dict[str, Any]], *, naming: int | None = None) -> None:
    """For everybody here to see. `naming` is another member whom it names."""
    channel = ctx.interaction.client.get_partial_messageable(ctx.place.channel_id)
    try:
        if ctx.place.in_chat:  # Where it can never be taken back.
            await ctx.posting.follow_up(message())
            return
        sent = await channel.send(**message())
    except FAILURES as error:
        raise Refusal(Text("I could not post that, because {cause}.", cause=cause(error))) from None
    with suppress(NotSaved):  # It has been posted, so they must not be told that nothing changed.
        for user_id in filter(None, {ctx.user_id, naming}):
            await ctx.tables.store.posts.sent_for(user_id, ctx.place.guild_id, channel.id, sent.id)


async def tell_admins(ctx: Context, upload_id: int) -> bool:
    """False if that failed. The bot cannot list members, so it names the owner and the admins' roles."""
    guild = ctx.interaction.guild
    if not (guild and guild.owner_id) or ctx.posting.lacks(pictures=False):
        return False
    roles = [
        role
        for role in reversed(guild.roles)
        if (role.permissions.manage_guild or role.permissions.administrator)
        and not (role.is_default() or role.managed)
    ][:_MOST_ROLES]
    words = Text(
        "{admins}: {member} offers cards to this server.",
        admins=" ".join([f"<@{guild.owner_id}>", *(role.mention for role in roles)]),
        member=f"<@{ctx.user_id}>",
    )
    look = Button(Text("Look at the offer"), action("offered", upload_id), ButtonStyle.primary)
    pings = discord.AllowedMentions.none()
    with suppress(Refusal):  # After a few in a row, a notice pings nobody.
        ctx.tables.limits.spend(limits.ADMIN_PINGS, guild.id)
        pings = discord.AllowedMentions(everyone=False, users=[discord.Object(guild.owner_id)], roles=roles)
    try:
        ctx.tables.limits.spend(limits.OFFERS, ctx.user_id)
        alert = Alert(words, button=look)
        await post(ctx, lambda: alert.for_sending() | {"allowed_mentions": pings}, naming=guild.owner_id)
    except Refusal:
        return False
    return True
