"""Messages that are meant to be read on a lock screen: what is wanted, at which table, and by when."""

from collections.abc import Sequence

import discord
from discord import ButtonStyle

from bot.store.records import Table
from bot.ui import text
from bot.ui.scene import Scene
from bot.ui.screen import Alert, Button, action
from bot.ui.table import my_hand


def place(client: discord.Client, table: Table, *, away: bool) -> str:
    """By name, since a notification may not resolve a channel's mention."""
    guild = client.get_guild(table.guild_id or 0)
    channel = guild.get_channel_or_thread(table.channel_id or 0) if guild else None
    if not (guild and channel):
        return f"table {table.id}"
    return f"#{channel.name}" + f", {guild.name}" * away


def _time_left(scene: Scene, now: float) -> str:
    if scene.deadline is None:
        return "There is no deadline."
    minutes = max(round((scene.deadline - now) / 60), 1)
    left = text.counted(minutes, "minute") if minutes < 90 else text.counted(round(minutes / 60), "hour")
    # A notification may not render a timestamp either.
    return f"You have {left}, until <t:{int(scene.deadline)}:{'t' if minutes < 90 else 'f'}>."


def _wanted(scene: Scene, where: str, now: float) -> str:
    assert scene.prompt
    wanted = scene.plain(f"turn to {scene.prompt.doing or 'play'}: {scene.kit.title}")
    return f"{text.escape(f'{wanted} in {where}')}. {_time_left(scene, now)}"


def ping(scene: Scene, user_id: int, where: str, now: float, *, reminder: bool) -> Alert:
    words = f"{'⏰ Reminder: ' * reminder}<@{user_id}>, your {_wanted(scene, where, now)}"
    return Alert(words, [user_id], my_hand(scene))


def dm(scene: Scene, seat: int, where: str, now: float, *, reminder: bool) -> Alert:
    """It goes before the panel."""
    if not scene.prompt or scene.prompt.seat != seat:
        return Alert(text.escape(f"Your hand: {scene.kit.title} in {where}. Nothing is wanted of you yet."))
    return Alert(f"{'⏰ Reminder: your' if reminder else 'Your'} {_wanted(scene, where, now)}")


def dms_closed(user_id: int, *, pings: bool) -> Alert:
    return Alert(
        f"<@{user_id}>, your DMs are closed to me, so play here with **My hand**.\n"
        "-# Once they are open, turn DMs back on in `/settings`.",
        [user_id] * pings,
    )


def rematch(scene: Scene, invited: Sequence[int], pinged: Sequence[int]) -> Alert:
    names = " ".join(f"<@{user_id}>" for user_id in invited)
    words = f"{names}, {text.escape(scene.name(0))} asks for a rematch of {scene.kit.title}. Join to play."
    return Alert(words, pinged, Button("Join", action("join", scene.table.id), ButtonStyle.success))
