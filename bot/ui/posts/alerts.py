"""Messages that are meant to be read on a lock screen: what is wanted, at which table, and by when."""

from collections.abc import Sequence

import discord
from discord import ButtonStyle

from bot.store.posts import Removal
from bot.store.records import TableRecord
from bot.tables.clocks import deadlines, pace
from bot.tables.table import Table
from bot.ui import markup
from bot.ui.posts.public import doing, my_hand, players, result
from bot.ui.screen import Alert, Button, action
from bot.ui.words import link, log_lines
from engine.core.text import Derived, Plural, Text, Words, joined


def place(client: discord.Client, record: TableRecord, *, away: bool) -> Words:
    """By name, since a notification may not resolve a channel's mention."""
    if record.place.in_chat and not away:
        return Text("this chat")
    guild = client.get_guild(record.place.guild_id or 0)
    channel = guild.get_channel_or_thread(record.place.channel_id) if guild else None
    if not (guild and channel):
        return Text("table {number}", number=record.id)
    name: Words = f"#{channel.name}"
    if isinstance(channel, discord.Thread) and client.user and channel.owner_id == client.user.id:
        # The bot named it after a member, who may since have erased their data.
        name = (
            Text("a thread of #{channel}", channel=channel.parent.name)
            if channel.parent
            else Text("a thread")
        )
    return joined((name, guild.name * away), ", ")


def _named(table: Table, where: Words) -> Text:
    """Markdown. It is worded only when it is sent, as an alert may be made while answering a click."""
    return Derived(lambda: markup.escape(Text("{table} in {place}", table=table.title, place=where)))


def _time_left(table: Table, now: float) -> Text:
    if table.deadline is None:
        return Text("There is no deadline.")
    if table.back_at:
        back = f"<t:{int(table.back_at)}:f>"
        return Text("You are away until {when}, and your clock waits for you.", when=back)
    minutes = max(round((table.deadline - now) / 60), 1)
    if minutes < 90:
        left = Plural("{count:,} minute", "{count:,} minutes", minutes)
    elif minutes < 47.5 * 60:
        left = Plural("{count:,} hour", "{count:,} hours", round(minutes / 60))
    else:
        left = Plural("{count:,} day", "{count:,} days", round(minutes / 1440))
    # A notification may not render a timestamp either.
    until = f"<t:{int(table.deadline)}:{'t' if minutes < 90 else 'f'}>"
    return Text("You have {time}, until {when}.", time=left, when=until)


def ping(table: Table, user_id: int, where: Words, now: float, *, reminder: bool) -> Alert:
    parts = {"player": f"<@{user_id}>", "act": doing(table), "table": _named(table, where)}
    if reminder:
        wanted = Text("⏰ Reminder: {player}, your turn to {act}: {table}.", **parts)
    else:
        wanted = Text("{player}, your turn to {act}: {table}.", **parts)
    left = _time_left(table, now) if pace.timed(table.record) else ""
    return Alert(joined((wanted, left)), [user_id], my_hand(table))


def _paused(table: Table, where: Words) -> Text:
    return Text(
        "Paused: {table}. A player is not answering. Resume to wait for them, or see `/table`.",
        table=_named(table, where),
    )


def paused(table: Table, members: Sequence[int], pinged: Sequence[int], where: Words) -> Alert:
    names = " ".join(f"<@{user_id}>" for user_id in members)
    return Alert(f"{names} {_paused(table, where)}", pinged, my_hand(table))


def dm(table: Table, seat: int, where: Words, now: float) -> Alert:
    """It goes before the panel, or alone if it is the result."""
    record = table.record
    if record.status == "over":
        over = Text("Game over: {table}.", table=_named(table, where))
        return Alert(
            f"{over} {result(table)}\n{players(table, table.view(None))}\n{markup.small(link(table))}"
        )
    if record.unattended:
        return Alert(_paused(table, where))
    if not table.prompt or table.prompt.seat != seat:
        return Alert(Text("Your hand: {table}. Nothing is wanted of you yet.", table=_named(table, where)))
    act, named = doing(table), _named(table, where)
    if record.wait and record.wait.reminders:
        wanted = Text("⏰ Reminder: your turn to {act}: {table}.", act=act, table=named)
    else:
        wanted = Text("Your turn to {act}: {table}.", act=act, table=named)
    leave = Button(Text("Time away"), action("away")) if pace.by_post(record) and record.away_days else None
    return Alert(f"{wanted} {_time_left(table, now)}", button=leave)


def timed_out(table: Table, seat: int, where: Words, *, private: bool, pings: bool = False) -> Alert:
    """What came of it. Only a `private` one tells of hidden cards."""
    record, late = table.record, table.record.seats[seat]
    named = _named(table, where)
    lines: list[Words] = [
        Text("⌛ You ran out of time: {table}.", table=named)
        if private
        else Text("⌛ {player}, you ran out of time: {table}.", player=f"<@{late.user_id}>", table=named)
    ]
    events = table.seen_by(seat if private else None, deadlines.played_for(table, seat))
    if played := log_lines(table, events):
        lines += [Text("This was played for you:"), markup.latest(played, 1200)]
    elif not (record.unattended or late.vacated):
        lines.append(Text("You passed, and nothing was played for you."))
    if late.vacated:
        lines.append(
            Plural(
                "That is {count} time in a row, so you have lost your seat.",
                "That is {count} times in a row, so you have lost your seat.",
                pace.MOST_MISSES,
            )
        )
    elif record.unattended:
        lines.append(Text("The game is paused until a player resumes it."))
    elif late.misses == pace.MOST_MISSES - 1 and record.status == "playing":
        lines.append(Text("If it happens again before you move, you lose your seat."))
    resume = my_hand(table) if record.unattended and not late.vacated else None
    return Alert(str(joined(lines, "\n")), [late.user_id] if pings and late.user_id else [], resume)


def away(table: Table, seat: int, until: float) -> Alert:
    name, when = markup.escape(table.name(seat)), f"<t:{int(until)}:f>"
    return Alert(
        Text("🏖️ **{player}** is away until {when}. Their clock waits for them.", player=name, when=when)
    )


def unseated(table: Table, removal: Removal, where: Words, *, pings: bool) -> Alert:
    parts = {"player": f"<@{removal.user_id}>", "table": _named(table, where)}
    if removal.replaced and removal.by_host:
        words = Text("{player}, the host gave your seat to a computer: {table}.", **parts)
    elif removal.replaced:
        words = Text("{player}, a moderator gave your seat to a computer: {table}.", **parts)
    elif removal.by_host:
        words = Text("{player}, the host removed you: {table}.", **parts)
    else:
        words = Text("{player}, a moderator removed you: {table}.", **parts)
    cost = Text("It does not count as a loss.") if table.begun else ""
    return Alert(str(joined((words, cost), "\n")), [removal.user_id] * pings)


def dms_closed(user_id: int, *, pings: bool) -> Alert:
    return Alert(
        Text(
            "{player}, your DMs are closed to me, so play here with **My hand**.\n"
            "-# Once they are open, turn DMs back on in `/settings`.",
            player=f"<@{user_id}>",
        ),
        [user_id] * pings,
    )


def rematch(table: Table, invited: Sequence[int], pinged: Sequence[int]) -> Alert:
    names = " ".join(f"<@{user_id}>" for user_id in invited)
    words = Text(
        "{players}, {host} asks for a rematch of {table}. Join to play.",
        players=names,
        host=markup.escape(table.name(0)),
        table=Derived(lambda: markup.escape(table.title)),
    )
    return Alert(words, pinged, Button(Text("Join"), action("join", table.id), ButtonStyle.success))
