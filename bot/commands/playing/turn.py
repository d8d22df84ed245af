"""Taking a turn: the panel, moves, undo, hints and standing orders."""

from contextlib import suppress
from dataclasses import replace

from bot import limits
from bot.games.kit import Hint
from bot.interactions.context import Context
from bot.interactions.router import control, number
from bot.tables import turns
from bot.tables.table import Table
from bot.ui import markup, menus
from bot.ui.panels.browse import LOG
from bot.ui.panels.browse import browse as browse_screen
from bot.ui.panels.controls import PickSeveral
from bot.ui.panels.panel import Panel
from bot.ui.panels.steps import Cursor, split_tokens
from bot.ui.posts import alerts
from bot.ui.posts.public import my_hand
from bot.ui.presenter.private import IdlePanel
from bot.ui.screen import MOST_OPTIONS, Item, Screen, action, token
from bot.ui.words import say
from engine.core.errors import IllegalAnswer, Refusal
from engine.core.prompt import Answer
from engine.core.text import joined

_WHOLE_LOG = 3000


async def show_panel(ctx: Context, table_id: int, notice: str = "", cursor: Cursor | None = None) -> None:
    """`notice` is markdown."""
    pictures = (await ctx.settings()).pictures
    async with ctx.look(table_id) as table:
        seat, _ = table.seat_of(ctx.user_id), table.match
        advice = table.advice if table.advice and table.advice.seat == seat else None
        notice = notice or (_hint_words(table, advice.hint) if advice else "")
        if not table.record.practice:
            notice = "\n".join(filter(None, (notice, ctx.lacks() or ctx.trouble(table.record))))
        panel = Panel(table, seat, cursor or Cursor(), notice, pictures, away=ctx.place.private)
        screen = await _draw(ctx, panel)
        ctx.presenter.panels.idle.pop((table_id, ctx.user_id), None)

    async def in_words(why: str) -> Screen:
        async with ctx.tables.look(table_id) as table:
            return await _draw(
                ctx, replace(panel, table=table, notice=f"{notice}\n{why}".strip(), pictures=False)
            )

    edit = await ctx.show(screen, in_words)
    if ctx.place.private and ctx.reply.message_id and table.record.contested:
        await ctx.presenter.panels.adopt(table, seat, ctx.place.home_id, ctx.reply.message_id)
    if panel.prompt is None and table.record.contested:
        ctx.presenter.panels.idle[table_id, ctx.user_id] = IdlePanel(edit, ctx.place.private)
        if (prompt := table.prompt) and prompt.seat == seat:  # It came round while that was being sent.
            await show_panel(ctx, table_id)


async def _draw(ctx: Context, panel: Panel) -> Screen:
    try:
        return await ctx.draw(panel.screen)
    except IllegalAnswer:  # The table has moved on since the draft was checked.
        return await ctx.draw(replace(panel, cursor=Cursor()).screen)


async def _come_back(ctx: Context, table_id: int) -> None:
    await ctx.admit(table_id)
    await turns.come_back(ctx.tables, table_id, ctx.member)


async def hand_command(ctx: Context) -> None:
    if not ctx.place.private:
        await hand(ctx, table_id := await ctx.table_here())
        return await ctx.find_table_message(table_id)
    table_ids = await ctx.tables.store.tables.of_member(ctx.user_id)
    if not table_ids:
        raise Refusal("You are not playing anywhere. Open a table with /play in a server.")
    if len(table_ids) == 1:
        return await hand(ctx, table_ids[0])
    items = []
    for table_id in table_ids:
        async with ctx.tables.look(table_id) as table:
            place = alerts.place(ctx.interaction.client, table.record, away=True)
            mine = table.prompt and table.prompt.seat == table.record.seat_of(ctx.user_id)
            label = f"Table {table_id}: {table.title} in {place}"
            items.append(Item(label, str(table_id), "Waiting for you" if mine else ""))
    items.sort(key=lambda item: not item.detail)
    screen = Screen().text("### Your tables")
    await ctx.show(screen.selects(action("tables"), "Which table?", items[: 15 * MOST_OPTIONS]))
    return None


@control("tables")
async def pick_table(ctx: Context) -> None:
    await hand(ctx, number(ctx.value))


@control("hand")
async def hand(ctx: Context, table_id: int, leaf: int = 0) -> None:
    await _come_back(ctx, table_id)
    async with ctx.look(table_id) as table:
        watching = table.begun and table.record.seat_of(ctx.user_id) is None
    if watching:
        return await browse(ctx, table_id, notice="You are not playing at this table, but you can watch.")
    await show_panel(ctx, table_id, cursor=Cursor(leaf=leaf))
    await ctx.presenter.refresh_if_behind(table.record)  # Showing the last move may have failed.
    return None


def _follow(panel: Panel, how: str, cursor: Cursor, values: list[str]) -> Cursor | Answer:
    """Where a click leads: further into the prompt, or to a whole answer."""
    if panel.prompt is None:
        raise Refusal("There is nothing to choose now.")
    if how in ("pick", "usual"):
        cursor = cursor.at(*cursor.draft, *split_tokens("".join(values))) if values else cursor
        walked = panel.walk(*cursor.draft)
        return cursor if walked.step else walked.answer
    step = panel.walk(*cursor.draft).step
    if step and how == "page":
        return replace(cursor, page=number("".join(values)))
    if step is None or step.most == 1 or how not in ("tick", "done"):
        raise IllegalAnswer("That is not one of the choices.")
    several = PickSeveral(step, cursor)
    if how == "tick":
        return several.tick(values)
    return _follow(panel, "pick", cursor, [token(option.id) for option in several.ticked])


def _read_cursor(written: str) -> Cursor:
    try:
        return Cursor.read(written)
    except ValueError:
        raise Refusal("That is not one of the choices.") from None


@control("move")
async def move(ctx: Context, table_id: int, revision: int, how: str, written: str) -> None:
    cursor = _read_cursor(written)
    try:
        await _come_back(ctx, table_id)
        async with ctx.look(table_id) as table:
            seat = turns.require_current(table, ctx.member, revision)
            reached = _follow(Panel(table, seat), how, cursor, ctx.values)
        if not isinstance(reached, Cursor):
            async with ctx.tables.change(table_id) as table:
                turns.answer(table, ctx.member, revision, reached, then_usual=how == "usual")
    except Refusal as refusal:
        return await _refuse(ctx, table_id, refusal, cursor if how == "tick" else None)
    return await show_panel(ctx, table_id, cursor=reached if isinstance(reached, Cursor) else None)


@control("undo")
async def undo(ctx: Context, table_id: int, revision: int) -> None:
    try:
        async with ctx.change(table_id) as table:
            turns.undo(table, ctx.member, revision)
    except Refusal as refusal:
        return await _refuse(ctx, table_id, refusal)
    return await show_panel(ctx, table_id)


async def _refuse(ctx: Context, table_id: int, refusal: Refusal, cursor: Cursor | None = None) -> None:
    """Say why, above the current controls if the member has any."""
    with suppress(Refusal):
        return await show_panel(ctx, table_id, f"⚠️ {markup.escape(str(refusal))}", cursor)
    raise refusal


@control("hint")
async def hint(ctx: Context, table_id: int, shown_at: int = -1, written: str = "") -> None:
    """A half-made selection stays, if it was made at this revision."""
    cursor = None
    try:
        async with ctx.look(table_id) as table:
            cursor = _read_cursor(written) if shown_at == table.match.revision else None
        await turns.ask_for_hint(ctx.tables, table_id, ctx.member)
    except Refusal as refusal:
        return await _refuse(ctx, table_id, refusal, cursor)
    return await show_panel(ctx, table_id, cursor=cursor)


def _hint_words(table: Table, hint: Hint) -> str:
    return "💡 " + say(table, joined(hint.lines, "\n") or "There is no hint to give here.")


@control("orders")
async def orders(ctx: Context, table_id: int, page: int = 0, key: str = "", part: int = 0) -> None:
    if key:
        async with ctx.change(table_id, quiet=True) as table:
            table.require_open()
            choice, picked = menus.read(turns.order_menus(table, ctx.member), key, part, ctx.values)
            turns.set_order(table, ctx.member, choice.key, picked[0])
    async with ctx.look(table_id) as table:
        ctx.presenter.panels.idle.pop((table_id, ctx.user_id), None)
        screen = Screen(table.kit.colour).text(
            "### Standing orders", "-# These act for you, so that nobody waits. Only you can see them."
        )
        offered = turns.order_menus(table, ctx.member)
        menus.add_menus(screen, offered, page, "orders", table_id, plain=table.plain).buttons(my_hand(table))
    await ctx.show(screen)


@control("look", "apart")
@control("browse")
async def browse(ctx: Context, table_id: int, topic: str = "", leaf: int = 0, *, notice: str = "") -> None:
    topic, pictures = "".join(ctx.values) or topic, (await ctx.settings()).pictures
    async with ctx.look(table_id) as table:
        journal = await ctx.tables.store.tables.events(table_id, _WHOLE_LOG) if topic == token(LOG.id) else ()
        seat = table.record.seat_of(ctx.user_id)
        screen = await ctx.draw(lambda: browse_screen(table, seat, topic, leaf, journal, pictures=pictures))

    async def in_words(why: str) -> Screen:
        async with ctx.tables.look(table_id) as table:
            screen = await ctx.draw(lambda: browse_screen(table, seat, topic, leaf, journal, pictures=False))
        return screen.text(markup.small(why))

    await ctx.show(screen.text(markup.small(notice)), in_words)


async def board(ctx: Context) -> None:
    """Bring the table back to the foot of the channel."""
    table_id = await ctx.table_here()
    async with ctx.look(table_id) as table:
        begun = table.begun
    ctx.require_posting(pictures=False)
    ctx.tables.limits.spend(limits.REPOSTS, ctx.user_id)
    ctx.presenter.refresh(table_id, repost=True)
    if begun and not (await ctx.settings()).pictures:
        await ctx.presenter.caught_up(table_id)
        return await browse(ctx, table_id, notice=ctx.trouble(table.record))
    await ctx.require_shown(table_id)
    return await ctx.tell("The table is now at the foot of the channel.")
