"""Taking a turn: the panel, moves, undo and hints."""

from contextlib import suppress
from dataclasses import replace

from bot.commands.playing.browsing import browse
from bot.games.kit import Hint
from bot.interactions.context import Context
from bot.interactions.router import control
from bot.tables import puzzles, turns
from bot.tables.lobbies import alone, starting
from bot.tables.table import Table
from bot.ui import markup
from bot.ui.panels.clicks import Click
from bot.ui.panels.own_lobby import own_lobby
from bot.ui.panels.panel import Panel
from bot.ui.presenter.private import IdlePanel
from bot.ui.screen import Screen
from bot.ui.words import say
from engine.core.errors import Refusal
from engine.core.text import Text, Words, joined


async def show_panel(
    ctx: Context, table_id: int, notice: str = "", click: Click | None = None, *, cards: bool = False
) -> None:
    """`notice` is markdown."""
    pictures = (await ctx.settings()).pictures
    async with ctx.look(table_id) as table:
        seat, _ = table.seat_of(ctx.user_id), table.match
        advice = table.advice if table.advice and table.advice.seat == seat else None
        notice = notice or (_hint_words(table, advice.hint) if advice else "")
        if not table.record.practice:
            notice = str(joined((notice, ctx.posting.lacks() or ctx.posting.trouble(table.record)), "\n"))
        away = ctx.place.private and not table.record.place.private
        panel = Panel(table, seat, notice=notice, pictures=pictures, click=click, away=away, cards=cards)
        panel.streak = await puzzles.streak(ctx.tables, table)
        screen = await ctx.tables.workers.draw(panel.screen)
        running = table.record.contested
        ctx.presenter.panels.idle.pop((table_id, ctx.user_id), None)

    async def in_words(why: Words) -> Screen:
        async with ctx.tables.look(table_id) as table:
            again = replace(panel, table=table, notice=f"{notice}\n{why}".strip(), pictures=False)
            return await ctx.tables.workers.draw(again.screen)

    edit = await ctx.reply.show(screen, in_words)
    waits_alone = table.record.alone and ctx.place.private and panel.prompt is None
    if (away or waits_alone) and ctx.reply.message_id and table.record.contested:
        await ctx.presenter.panels.adopt(table, seat, ctx.place.home_id, ctx.reply.message_id)
    if panel.prompt is None and table.record.contested:
        ctx.presenter.panels.idle[table_id, ctx.user_id] = IdlePanel(edit, away)
        if (prompt := table.prompt) and prompt.seat == seat:  # It came round while that was being sent.
            await show_panel(ctx, table_id)
    elif running and table.record.status == "over" and ctx.user_id in table.record.members:  # Or it ended.
        await show_panel(ctx, table_id)


async def _come_back(ctx: Context, table_id: int) -> None:
    await ctx.admit(table_id)
    await turns.come_back(ctx.tables, table_id, ctx.member)


@control("hand")
async def hand(ctx: Context, table_id: int, text_page: int = 0) -> None:
    await _come_back(ctx, table_id)
    async with ctx.look(table_id) as table:
        watching = table.begun and table.record.seat_of(ctx.user_id) is None
        click = Click.turning_to(table, text_page) if text_page else None
        lobby = None
        if table.record.alone and table.record.status == "lobby":
            lobby = own_lobby(table, await starting.plan(ctx.tables, table), alone.offers(ctx.tables))
    if lobby:
        await ctx.reply.show(lobby)
        return None
    if watching:
        return await browse(
            ctx, table_id, notice=Text("You are not playing at this table, but you can watch.")
        )
    await show_panel(ctx, table_id, click=click)
    await ctx.presenter.refresh_if_behind(table.record)  # Showing the last move may have failed.
    return None


@control("own-cards")
async def own_cards(ctx: Context, table_id: int) -> None:
    """`My hand`, where the table is the panel already."""
    await show_panel(ctx, table_id, cards=True)


@control("move")
async def move(ctx: Context, table_id: int, revision: int, how: str, written: str) -> None:
    click = Click(revision, written, how, ctx.values)
    try:
        await _come_back(ctx, table_id)
        async with ctx.tables.look(table_id) as table:
            seat = turns.require_current(table, ctx.member, revision)
            answer = Panel(table, seat).answer_from(click)
        if answer is not None:
            async with ctx.tables.change(table_id) as table:
                turns.answer(table, ctx.member, revision, answer, then_usual=click.then_usual)
    except Refusal as refusal:
        return await _refuse(ctx, table_id, refusal, click)
    return await show_panel(ctx, table_id, click=click)


@control("undo")
async def undo(ctx: Context, table_id: int, revision: int) -> None:
    try:
        async with ctx.change(table_id) as table:
            turns.undo(table, ctx.member, revision)
    except Refusal as refusal:
        return await _refuse(ctx, table_id, refusal)
    return await show_panel(ctx, table_id)


async def _refuse(ctx: Context, table_id: int, refusal: Refusal, click: Click | None = None) -> None:
    """Say why, above the current controls if the member has any."""
    with suppress(Refusal):
        return await show_panel(ctx, table_id, f"⚠️ {markup.escape(refusal.words)}", click)
    raise refusal


@control("hint")
async def hint(ctx: Context, table_id: int, shown_at: int, written: str) -> None:
    """A half-made selection stays, if it was made at this revision."""
    click = Click(shown_at, written)
    try:
        await ctx.admit(table_id)
        await turns.ask_for_hint(ctx.tables, table_id, ctx.member)
    except Refusal as refusal:
        return await _refuse(ctx, table_id, refusal, click)
    return await show_panel(ctx, table_id, click=click)


def _hint_words(table: Table, hint: Hint) -> str:
    return "💡 " + say(table, joined(hint.lines, "\n") or Text("There is no hint to give here."))
