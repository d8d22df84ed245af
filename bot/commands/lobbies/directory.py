"""`/tables`: the server's lobbies and games, as far as the member can see them."""

import discord

from bot import limits
from bot.interactions.context import Context
from bot.interactions.router import control
from bot.store.records import TableRecord
from bot.ui import markup
from bot.ui.presenter.failures import FAILURES
from bot.ui.screen import Button, Screen, action
from engine.core.text import Plural, Text

_A_PAGE = 12
_HEADINGS = (Text("Waiting for you"), Text("Your other tables"), Text("Open lobbies"), Text("Games in play"))


def _group(record: TableRecord, user_id: int) -> int:
    if user_id in record.members:
        return 0 if record.awaited == user_id or record.unattended else 1
    return 2 if record.status == "lobby" else 3


async def _can_see(member: discord.Member, record: TableRecord) -> bool:
    """In doubt, no."""
    guild = member.guild
    channel = guild.get_channel(record.place.home_id)
    if not (channel and (held := channel.permissions_for(member)).view_channel):
        return False
    if not record.place.parent_id or held.manage_threads:
        return True
    try:
        # An archived thread is not in the cache, and nor are a private one's members.
        thread_id = record.place.channel_id
        thread = guild.get_thread(thread_id) or await guild.fetch_channel(thread_id)
        if isinstance(thread, discord.Thread) and thread.is_private():
            await thread.fetch_member(member.id)
    except FAILURES:
        return False
    return True


def _line(ctx: Context, record: TableRecord) -> str:
    kit, seated = ctx.tables.kit(record.game), [seat for seat in record.seats if not seat.vacated]
    if record.status == "lobby":
        state: Text = Plural(
            "{seated} of up to {count} player",
            "{seated} of up to {count} players",
            kit.seats[-1],
            seated=len(seated),
        )
    elif record.wait:
        name = markup.escape(markup.clip(record.seats[record.wait.seat].name, 32))
        state = Plural(
            "{count} player · waiting for {who}", "{count} players · waiting for {who}", len(seated), who=name
        )
    else:
        state = Text("paused")
    title, channel = markup.escape(record.title(kit.title)), f"<#{record.place.channel_id}>"
    return f"{Text('**{table}** in {channel}', table=title, channel=channel)}\n-# {state}"


@control("directory")
async def directory(ctx: Context, page: int = 0) -> None:
    ctx.tables.limits.spend(limits.LISTS, ctx.user_id)
    member, records = ctx.interaction.user, await ctx.tables.store.tables.open_in(ctx.guild_id)
    records.sort(key=lambda record: (_group(record, ctx.user_id), -record.touched_at))
    end = (page + 1) * _A_PAGE
    seen: list[TableRecord] = []
    for record in records:
        if record.game in ctx.tables.kits and isinstance(member, discord.Member):
            seen += [record] * await _can_see(member, record)
        if len(seen) > end:
            break
    screen, shown = Screen().text(f"### {Text('Tables in this server')}"), seen[end - _A_PAGE : end]
    for group, heading in enumerate(_HEADINGS):
        if lines := [_line(ctx, record) for record in shown if _group(record, ctx.user_id) == group]:
            screen.rule().text(f"__{heading}__", *lines)
    if not shown:
        screen.text(
            Text("There are no more. Open one with `/play`.")
            if page
            else Text("There are none. Open one with `/play`.")
        )
    screen.buttons(
        Button(Text("Previous"), action("directory", page - 1)) if page else None,
        Button(Text("Next"), action("directory", page + 1)) if len(seen) > end else None,
    )
    await ctx.reply.show(screen)
