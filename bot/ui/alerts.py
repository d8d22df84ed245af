"""Messages that are meant to be read on a lock screen: what is wanted, at which table, and by when."""

from collections.abc import Sequence

import discord
from discord import ButtonStyle

from bot.store.records import TableRecord
from bot.tables.table import Table
from bot.ui import text
from bot.ui.public import my_hand
from bot.ui.screen import Alert, Button, action


def place(client: discord.Client, record: TableRecord, *, away: bool) -> str:
    """By name, since a notification may not resolve a channel's mention."""
    guild = client.get_guild(record.guild_id or 0)
    channel = guild.get_channel_or_thread(record.channel_id or 0) if guild else None
    if not (guild and channel):
        return f"table {record.id}"
    return f"#{channel.name}" + f", {guild.name}" * away


def _time_left(table: Table, now: float) -> str:
    if table.deadline is None:
        return "There is no deadline."
    minutes = max(round((table.deadline - now) / 60), 1)
    left = text.counted(minutes, "minute") if minutes < 90 else text.counted(round(minutes / 60), "hour")
    # A notification may not render a timestamp either.
    return f"You have {left}, until <t:{int(table.deadline)}:{'t' if minutes < 90 else 'f'}>."


def _wanted(table: Table, where: str, now: float) -> str:
    assert table.prompt
    wanted = table.plain(f"turn to {table.prompt.doing or 'play'}: {table.title}")
    return f"{text.escape(f'{wanted} in {where}')}. {_time_left(table, now)}"


def ping(table: Table, user_id: int, where: str, now: float, *, reminder: bool) -> Alert:
    words = f"{'⏰ Reminder: ' * reminder}<@{user_id}>, your {_wanted(table, where, now)}"
    return Alert(words, [user_id], my_hand(table))


def dm(table: Table, seat: int, where: str, now: float, *, reminder: bool) -> Alert:
    """It goes before the panel."""
    if not table.prompt or table.prompt.seat != seat:
        return Alert(text.escape(f"Your hand: {table.title} in {where}. Nothing is wanted of you yet."))
    return Alert(f"{'⏰ Reminder: your' if reminder else 'Your'} {_wanted(table, where, now)}")


def dms_closed(user_id: int, *, pings: bool) -> Alert:
    return Alert(
        f"<@{user_id}>, your DMs are closed to me, so play here with **My hand**.\n"
        "-# Once they are open, turn DMs back on in `/settings`.",
        [user_id] * pings,
    )


def rematch(table: Table, invited: Sequence[int], pinged: Sequence[int]) -> Alert:
    names = " ".join(f"<@{user_id}>" for user_id in invited)
    words = f"{names}, {text.escape(f'{table.name(0)} asks for a rematch of {table.title}')}. Join to play."
    return Alert(words, pinged, Button("Join", action("join", table.id), ButtonStyle.success))
