"""`/puzzle`: the day's puzzle, in private, and sharing its result."""

from contextlib import suppress

from bot import limits
from bot.commands.playing.turn import show_panel
from bot.interactions.context import Context
from bot.interactions.router import control
from bot.store import NotSaved
from bot.tables import puzzles
from bot.ui.panels import puzzle as screens
from engine.core.errors import Refusal
from engine.core.text import Text


@control("puzzle", "apart")
async def todays(ctx: Context) -> None:
    await show_panel(ctx, await puzzles.open_todays(ctx.tables, ctx.member))


@control("first-play")
async def hint(ctx: Context, table_id: int) -> None:
    async with ctx.change(table_id) as table:
        puzzles.take_hint(table)
    await show_panel(ctx, table_id)


@control("give-up")
async def give_up(ctx: Context, table_id: int) -> None:
    async with ctx.look(table_id) as table:
        puzzles.require_unsolved(table)
        screen = screens.giving_up(table)
    await ctx.reply.show(screen)


@control("solution")
async def solution(ctx: Context, table_id: int) -> None:
    async with ctx.change(table_id) as table:
        puzzles.give_up(table)
    await show_panel(ctx, table_id)


@control("share", "quiet")
async def share(ctx: Context, table_id: int) -> None:
    """As a follow-up, which can be sent wherever the bot can answer. In its DM, that is for forwarding."""
    place = ctx.place
    async with ctx.look(table_id) as table:
        if not (streak := await puzzles.streak(ctx.tables, table)):
            raise Refusal(Text("Solve the puzzle first."))
        screen = screens.shared(table.puzzle.attempt, streak, ctx.user_id)
    if place.guild_id and place.parent_id:
        ctx.require(
            "send_messages_in_threads", Text("You need the Send Messages in Threads permission to post here.")
        )
    elif place.guild_id:
        ctx.require("send_messages", Text("You need the Send Messages permission to post here."))
    ctx.tables.limits.spend(limits.SHARES, ctx.user_id)
    message = await ctx.interaction.followup.send(**screen.for_sending(), wait=True)
    if place.in_chat and message.flags.ephemeral:
        raise Refusal(Text("This server keeps my replies private. To share that, copy it into a message."))
    if not place.in_chat:
        with suppress(NotSaved):  # It has been posted, so they must not be told that nothing changed.
            await ctx.tables.store.posts.sent_for(ctx.user_id, place.guild_id, place.channel_id, message.id)
