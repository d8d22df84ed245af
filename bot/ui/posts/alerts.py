"""Messages that are meant to be read on a lock screen: what is wanted, at which table, and by when."""

from collections.abc import Sequence

import discord
from discord import ButtonStyle

from bot.store.records import TableRecord
from bot.tables.clocks import deadlines, pace
from bot.tables.table import Table
from bot.ui import markup
from bot.ui.posts.public import my_hand, players, result
from bot.ui.screen import Alert, Button, action
from bot.ui.words import link, log_lines


def place(client: discord.Client, record: TableRecord, *, away: bool) -> str:
    """By name, since a notification may not resolve a channel's mention."""
    guild = client.get_guild(record.place.guild_id or 0)
    channel = guild.get_channel_or_thread(record.place.channel_id) if guild else None
    if not (guild and channel):
        return f"table {record.id}"
    name = f"#{channel.name}"
    if isinstance(channel, discord.Thread) and client.user and channel.owner_id == client.user.id:
        # The bot named it after a member, who may since have erased their data.
        name = f"a thread of #{channel.parent.name}" if channel.parent else "a thread"
    return name + f", {guild.name}" * away


def _time_left(table: Table, now: float) -> str:
    if table.deadline is None:
        return "There is no deadline."
    if table.back_at:
        return f"You are away until <t:{int(table.back_at)}:f>, and your clock waits for you."
    minutes = max(round((table.deadline - now) / 60), 1)
    unit, size = ("minute", 1) if minutes < 90 else ("hour", 60) if minutes < 47.5 * 60 else ("day", 1440)
    left = markup.counted(round(minutes / size), unit)
    # A notification may not render a timestamp either.
    return f"You have {left}, until <t:{int(table.deadline)}:{'t' if minutes < 90 else 'f'}>."


def _wanted(table: Table, where: str, now: float) -> str:
    assert table.prompt
    wanted = table.plain(f"turn to {table.prompt.doing or 'play'}: {table.title}")
    return f"{markup.escape(f'{wanted} in {where}')}. {_time_left(table, now)}"


def ping(table: Table, user_id: int, where: str, now: float, *, reminder: bool) -> Alert:
    words = f"{'⏰ Reminder: ' * reminder}<@{user_id}>, your {_wanted(table, where, now)}"
    return Alert(words, [user_id], my_hand(table))


def _paused(table: Table, where: str) -> str:
    lead = markup.escape(f"Paused: {table.title} in {where}.")
    return f"{lead} A player is not answering. Resume to wait for them, or see `/table`."


def paused(table: Table, members: Sequence[int], pinged: Sequence[int], where: str) -> Alert:
    names = " ".join(f"<@{user_id}>" for user_id in members)
    return Alert(f"{names} {_paused(table, where)}", pinged, my_hand(table))


def dm(table: Table, seat: int, where: str, now: float) -> Alert:
    """It goes before the panel, or alone if it is the result."""
    record = table.record
    if record.status == "over":
        over = markup.escape(f"Game over: {table.title} in {where}.")
        return Alert(
            f"{over} {result(table)}\n{players(table, table.view(None))}\n{markup.small(link(table))}"
        )
    if record.unattended:
        return Alert(_paused(table, where))
    if not table.prompt or table.prompt.seat != seat:
        return Alert(markup.escape(f"Your hand: {table.title} in {where}. Nothing is wanted of you yet."))
    lead = "⏰ Reminder: your" if record.wait and record.wait.reminders else "Your"
    leave = Button("Time away", action("away")) if pace.by_post(record) and record.away_days else None
    return Alert(f"{lead} {_wanted(table, where, now)}", button=leave)


def timed_out(table: Table, seat: int, where: str, *, private: bool, pings: bool = False) -> Alert:
    """What came of it. Only a `private` one tells of hidden cards."""
    record, late = table.record, table.record.seats[seat]
    lead = "⌛ You" if private else f"⌛ <@{late.user_id}>, you"
    lines = [f"{lead} ran out of time: {markup.escape(f'{table.title} in {where}')}."]
    events = table.seen_by(seat if private else None, deadlines.played_for(table, seat))
    if played := log_lines(table, events):
        lines += ["This was played for you:", markup.latest(played, 1200)]
    elif not (record.unattended or late.vacated):
        lines.append("You passed, and nothing was played for you.")
    if late.vacated:
        lines.append(f"That is {pace.MOST_MISSES} times in a row, so you have lost your seat.")
    elif record.unattended:
        lines.append("The game is paused until a player resumes it.")
    elif late.misses == pace.MOST_MISSES - 1 and record.status == "playing":
        lines.append("If it happens again before you move, you lose your seat.")
    resume = my_hand(table) if record.unattended and not late.vacated else None
    return Alert("\n".join(lines), [late.user_id] if pings and late.user_id else [], resume)


def away(table: Table, seat: int, until: float) -> Alert:
    name = markup.escape(table.name(seat))
    return Alert(f"🏖️ **{name}** is away until <t:{int(until)}:f>. Their clock waits for them.")


def unseated(table: Table, user_id: int, by: int, where: str, *, replaced: bool, pings: bool) -> Alert:
    how = "gave your seat to a computer" if replaced else "removed you"
    words = f"<@{user_id}>, <@{by}> {how}: {markup.escape(f'{table.title} in {where}')}."
    return Alert(words + " It does not count as a loss." * table.begun, [user_id] * pings)


def dms_closed(user_id: int, *, pings: bool) -> Alert:
    return Alert(
        f"<@{user_id}>, your DMs are closed to me, so play here with **My hand**.\n"
        "-# Once they are open, turn DMs back on in `/settings`.",
        [user_id] * pings,
    )


def rematch(table: Table, invited: Sequence[int], pinged: Sequence[int]) -> Alert:
    names = " ".join(f"<@{user_id}>" for user_id in invited)
    words = f"{names}, {markup.escape(f'{table.name(0)} asks for a rematch of {table.title}')}. Join to play."
    return Alert(words, pinged, Button("Join", action("join", table.id), ButtonStyle.success))
