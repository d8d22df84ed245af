"""Looking at a table: `Browse`, a panel's `More`, and `/board`."""

from bot import limits
from bot.interactions.context import Context
from bot.interactions.router import control
from bot.tables.people.hosting import may_take_over
from bot.tables.people.members import manages
from bot.tables.table import Table
from bot.ui import markup
from bot.ui.panels.browse import LOG
from bot.ui.panels.browse import browse as browse_screen
from bot.ui.posts.public import PRIVACY
from bot.ui.screen import Button, Screen, action, token
from engine.core.text import Text, Words

_WHOLE_LOG = 3000


@control("look", "apart")
@control("more")
async def more(ctx: Context, table_id: int, topic: str = "", page: int = 0) -> None:
    await browse(ctx, table_id, topic, page, beside=True)


@control("close", "quiet")
async def close(ctx: Context) -> None:
    """The panel above it is then at the foot of the screen again."""
    if ctx.reply.on_private_message:
        await ctx.interaction.delete_original_response()


@control("browse")
async def browse(
    ctx: Context, table_id: int, topic: str = "", page: int = 0, *, notice: Words = "", beside: bool = False
) -> None:
    topic, pictures = "".join(ctx.values) or topic, (await ctx.settings()).pictures
    async with ctx.look(table_id) as table:
        journal = await ctx.tables.store.tables.events(table_id, _WHOLE_LOG) if topic == token(LOG.id) else ()
        seat = table.record.seat_of(ctx.user_id)
        screen = await ctx.tables.workers.draw(
            lambda: browse_screen(table, seat, topic, page, journal, pictures=pictures, beside=beside)
        )
        commands = _in_place_of_commands(ctx, table)

    async def in_words(why: Words) -> Screen:
        async with ctx.tables.look(table_id) as table:
            screen = await ctx.tables.workers.draw(
                lambda: browse_screen(table, seat, topic, page, journal, pictures=False, beside=beside)
            )
        return screen.buttons(*commands).text(markup.small(why))

    await ctx.reply.show(screen.buttons(*commands).text(markup.small(notice)), in_words)


def _in_place_of_commands(ctx: Context, table: Table) -> list[Button | None]:
    """In a chat, a player may have nothing installed."""
    record = table.record
    if not (ctx.place.in_chat and record.place.in_chat):
        return []
    running = record.status != "over"
    return [
        Button(Text("Manage"), action("table", table.id)) if running and manages(table, ctx.member) else None,
        Button(Text("Become host"), action("take-over", table.id))
        if running and may_take_over(table, ctx.member)
        else None,
        Button(Text("Leave"), action("quit", table.id))
        if running and ctx.user_id in record.members
        else None,
        Button(Text("Settings"), action("settings")),
        PRIVACY,
    ]


async def board(ctx: Context, done: Words = "") -> None:
    """Bring the table back to the foot of the channel."""
    table_id = await ctx.table_here()
    async with ctx.look(table_id) as table:
        begun = table.begun
    ctx.posting.require(pictures=False)
    ctx.tables.limits.spend(limits.REPOSTS, ctx.user_id)
    await ctx.posting.lend()
    ctx.presenter.refresh(table_id, repost=True)
    if begun and not (await ctx.settings()).pictures:
        await ctx.presenter.caught_up(table_id)
        return await browse(ctx, table_id, notice=ctx.posting.trouble(table.record))
    await ctx.posting.require_shown(table_id)
    return await ctx.reply.tell(done or Text("The table is now at the foot of the channel."))
