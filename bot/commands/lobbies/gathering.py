"""Opening a table, coming and going, and starting."""

from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import quote, unquote

import discord
from discord import ButtonStyle

from bot import limits
from bot.commands.playing.browsing import board
from bot.commands.playing.turn import show_panel
from bot.interactions.context import Context
from bot.interactions.router import control
from bot.store.closing import Closed
from bot.store.records import Seat
from bot.tables.lobbies import opening
from bot.tables.lobbies import starting as lobby
from bot.tables.lobbies.channels import ChannelRules
from bot.tables.people import seats
from bot.tables.people.members import require_host
from bot.tables.people.seats import levels
from bot.tables.table import Table
from bot.ui import markup
from bot.ui.posts import alerts
from bot.ui.posts.lobby import level_label
from bot.ui.posts.public import my_hand, offer_to_stop
from bot.ui.presenter.failures import FAILURES, cause
from bot.ui.screen import LONGEST_ACTION, Button, Screen, action, token
from bot.ui.words import link
from engine.core.errors import Refusal
from engine.core.text import Text, Words, joined

_NOT_OPENED = Text("No table was opened.")
_HIDDEN = Text(
    "This server keeps my replies private, so nobody else could see a table. A moderator can allow Use "
    "External Apps, or add me to the server."
)
_COSTS_OF_LEAVING = {
    "game": Text("That ends the game, and it counts as your loss."),
    "table": Text("That closes the table."),
    "seat": Text("It goes on without you, and anybody can take your seat. You cannot come back for a round."),
}


async def play(ctx: Context, game: str | None, thread: bool, name: str = "") -> None:
    kit = (
        await ChannelRules.of(ctx.tables, place := ctx.place if ctx.place.in_chat else ctx.server)
    ).allowed(game)
    game, name, channel = kit.game.id, opening.table_name(name), ctx.interaction.channel
    can_branch = isinstance(channel, discord.TextChannel) and not place.in_chat
    if thread and place.in_chat:
        raise Refusal(Text("I can open a thread only in a server that has added me."))
    if thread and not can_branch:
        raise Refusal(Text("A thread can be opened only from a text or announcement channel."))
    ctx.posting.require(new_thread=thread)
    if not thread and (taken := await opening.table_in(ctx.tables, place.channel_id)):
        if place.in_chat:
            await board(ctx, Text("There is already a table here. It is now at the foot of the chat."))
            return
        screen = Screen().text(Text("There is already a table here, and `/board` shows it."))
        does = action("thread", game, quote(name))
        if can_branch and len(does) <= LONGEST_ACTION:
            screen.buttons(Button(Text("Play in a thread"), does))
        elif can_branch:
            screen.text(Text("Add `thread:True` to open yours in a thread."))
        await ctx.reply.show(screen)
        await ctx.posting.find_table_message(taken)
        return
    ctx.tables.limits.spend(limits.LOBBIES, ctx.user_id)
    if thread and isinstance(channel, discord.TextChannel):
        title = name or Text("{game} with {host}", game=kit.title, host=ctx.member.as_seat().name)
        place = replace(place, channel_id=await _new_thread(ctx, channel, title), parent_id=channel.id)
    table = await opening.open_lobby(ctx.tables, ctx.member, game, place, name)
    if thread:
        await ctx.tables.store.posts.made_thread(table.record, ctx.user_id)
    if not await _opened(ctx, table.id):
        return
    opened = (
        Text("Your table is open in {thread}.", thread=f"<#{place.channel_id}>")
        if thread
        else Text("Your table is open.")
    )
    alone = Text("If nobody is about, press **Add computer**.") if kit.game.computers() else None
    await ctx.reply.tell(joined([opened, Text("Press **Start** when everybody has joined."), alone]))


async def create_thread(channel: discord.TextChannel, name: Words) -> discord.Thread:
    kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
    return await channel.create_thread(name=markup.clip(name, 100), type=kind)


async def _new_thread(ctx: Context, channel: discord.TextChannel, name: Words) -> int:
    if not (ctx.may("create_public_threads") or ctx.may("manage_threads")):
        raise Refusal(Text("You need the Create Public Threads permission to open a table in a thread."))
    try:
        return (await create_thread(channel, name)).id
    except FAILURES as error:
        raise Refusal(
            joined([Text("I could not open a thread, because {cause}.", cause=cause(error)), _NOT_OPENED])
        ) from None


async def _opened(ctx: Context, table_id: int) -> bool:
    """If its message cannot be posted, the table is closed and the member is told why."""
    await ctx.carry(table_id)
    try:
        await ctx.posting.require_shown(table_id)
    except Refusal as refusal:
        if (post := await ctx.tables.store.posts.board(table_id)) and post.message_id:
            return True  # Only its ping failed, and that is tried again.
        await ctx.tables.close_unseen(table_id, Closed.NOT_POSTED)
        if ctx.posting.hidden:
            await ctx.reply.refuse(
                _HIDDEN, Button(Text("Play against computers"), action("alone"), ButtonStyle.primary)
            )
        else:
            await ctx.reply.refuse(joined([refusal.words, _NOT_OPENED]))
        return False
    return True


@control("thread")
async def play_in_thread(ctx: Context, game: str, name: str = "") -> None:
    await play(ctx, game, thread=True, name=unquote(name))


@control("join", "quiet")
async def join(ctx: Context, table_id: int) -> None:
    await ctx.admit(table_id)
    if (await opening.join(ctx.tables, table_id, ctx.member)).begun:
        await show_panel(ctx, table_id)


@control("leave", "quiet")
async def leave(ctx: Context, table_id: int) -> None:
    async with ctx.change(table_id) as table:
        seats.leave(table, ctx.member)


async def leave_command(ctx: Context) -> None:
    await quit_game(ctx, await ctx.table_here())


@control("quit")
async def quit_game(ctx: Context, table_id: int, accepted: str = "") -> None:
    """In mid-game it asks first, and asks again if the cost has changed since."""
    async with ctx.look(table_id) as table:
        table.require_open()
        cost = seats.cost_of_leaving(table, ctx.member) if table.begun else accepted
    if cost == accepted:
        async with ctx.change(table_id) as table:
            seats.leave(table, ctx.member, sure=bool(accepted))
        await ctx.reply.tell(Text("You have left the table."))
    else:
        screen = Screen(table.kit.colour).text(joined([Text("Leave this game?"), _COSTS_OF_LEAVING[cost]]))
        yes = Button(Text("Yes, leave"), action("quit", table_id, cost), ButtonStyle.danger)
        offer = offer_to_stop(table) if len(table.record.members) > 1 else None
        await ctx.reply.show(screen.buttons(yes, offer, my_hand(table)))


@control("start", "quiet")
async def start(ctx: Context, table_id: int) -> None:
    ctx.posting.require()
    async with ctx.change(table_id) as table:
        await lobby.start(ctx.tables, table, ctx.member)
    if ctx.reply.on_private_message:
        playing = ctx.user_id in table.record.members
        await (show_panel(ctx, table_id) if playing else ctx.reply.tell(Text("The game has begun.")))


@control("computer")
async def add_computer(ctx: Context, table_id: int, level: str = "") -> None:
    """In a lobby, the weakest sits down at once. In mid-game it might move, so its level comes first."""
    async with ctx.look(table_id) as table:
        require_host(table, ctx.member, Text("Only the host or a moderator can add a computer."))
        if table.record.status == "lobby":
            level = level or "".join(levels(table)[:1])
        screen = (
            Screen(table.kit.colour)
            .text(Text("How strong?"))
            .buttons(*_level_buttons(table, "", "computer", table_id))
        )
    if level:
        async with ctx.change(table_id) as table:
            screen = _joined(table, seats.add_computer(table, ctx.member, level))
    await ctx.reply.show(screen)


@control("level")
async def set_level(ctx: Context, table_id: int, who: str, level: str) -> None:
    async with ctx.change(table_id) as table:
        screen = _joined(table, seats.set_level(table, ctx.member, computer_named(table, who), level))
    await ctx.reply.show(screen)


def computer_named(table: Table, who: str) -> int:
    """A control holds a token for its key, since seat numbers shift while the lobby is open."""
    for number, seat in enumerate(table.record.seats):
        if seat.computer and token(seat.key) == who:
            return number
    raise Refusal(Text("That computer has left the table."))


def _level_buttons(table: Table, current: str, verb: str, *arguments: object) -> Iterator[Button]:
    for level in levels(table):
        style = ButtonStyle.success if level == current else ButtonStyle.secondary
        yield Button(level_label(level), action(verb, *arguments, level), style)


def _joined(table: Table, computer: Seat) -> Screen:
    record, screen = table.record, Screen(table.kit.colour)
    if record.status != "lobby":
        return screen.text(Text("**{who}** has joined.", who=computer.name)).buttons(my_hand(table))
    screen.text(Text("**{who}** has joined. You can change its strength.", who=computer.name))
    screen.buttons(*_level_buttons(table, computer.computer, "level", record.id, token(computer.key)))
    return screen.buttons(
        Button(Text("Start"), action("start", record.id), ButtonStyle.primary),
        Button(Text("Add computer"), action("computer", record.id)) if seats.has_room(table) else None,
    )


@control("rematch", "quiet")
async def rematch(ctx: Context, table_id: int) -> None:
    ctx.posting.require()
    await ctx.admit(table_id)
    table, invited = await opening.rematch(ctx.tables, table_id, ctx.member)
    if table.record.host == ctx.user_id and not await _opened(ctx, table.id):
        return
    if invited:
        pinged = [user_id for user_id in invited if (await ctx.tables.store.members.settings(user_id)).pings]
        await ctx.posting.alert(table.record, alerts.rematch(table, invited, pinged), naming=invited)
    if ctx.reply.on_private_message:
        dealt = table.record.status == "playing"
        await (
            show_panel(ctx, table.id)
            if dealt
            else ctx.reply.tell(Text("The rematch is open: {link}.", link=link(table)))
        )
