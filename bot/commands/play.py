"""Taking a turn: the panel, moves, undo, hints and standing orders."""

from contextlib import suppress
from dataclasses import replace

from bot.commands.call import Call
from bot.commands.router import control, number
from bot.games.kit import Choice, Hint
from bot.tables import limits, workers
from bot.tables.clock import wall_time
from bot.tables.live import Advice, IdlePanel, Live
from bot.ui import alerts, menus, text
from bot.ui.browse import LOG
from bot.ui.browse import browse as browse_screen
from bot.ui.menus import Menu
from bot.ui.panel import Panel
from bot.ui.screen import MOST_OPTIONS, Item, Screen, action, token
from bot.ui.steps import Cursor, Listing
from bot.ui.table import my_hand
from engine.core.errors import IllegalAnswer, Refusal
from engine.core.events import player
from engine.core.prompt import Answer

_WHOLE_LOG = 3000


async def show_panel(call: Call, table_id: int, notice: str = "", cursor: Cursor | None = None) -> None:
    """`notice` is markdown."""
    pictures = (await call.settings()).pictures
    async with call.look(table_id) as live:
        seat, _ = live.seat_of(call.user_id), live.game
        advice = live.advice if live.advice and live.advice.seat == seat else None
        notice = notice or (_hint_words(live, advice.hint) if advice else "")
        if live.table.status != "tutorial":
            notice = "\n".join(filter(None, (notice, call.lacks() or call.trouble(live.table))))
        panel = Panel(live, seat, cursor or Cursor(), notice, pictures, away=call.in_dm)
        screen = await _draw(call, panel)
        live.idle_panels.pop(call.user_id, None)

    async def in_words(why: str) -> Screen:
        async with call.hall.look(table_id) as live:
            return await _draw(
                call, replace(panel, scene=live, notice=f"{notice}\n{why}".strip(), pictures=False)
            )

    edit = await call.show(screen, in_words)
    if panel.prompt is None and live.table.status == "playing":
        live.idle_panels[call.user_id] = IdlePanel(edit, wall_time(), call.in_dm)
        if (prompt := live.prompt) and prompt.seat == seat:  # It came round while that was being sent.
            await show_panel(call, table_id)


async def _draw(call: Call, panel: Panel) -> Screen:
    try:
        return await call.draw(panel.screen)
    except IllegalAnswer:  # The table has moved on since the draft was checked.
        return await call.draw(replace(panel, cursor=Cursor()).screen)


async def _resume_if_unattended(call: Call, table_id: int) -> None:
    async with call.look(table_id) as live:
        back = live.table.unattended and call.user_id in live.table.people
    if back:
        async with call.change(table_id) as live:
            live.resume()


async def hand_command(call: Call) -> None:
    if not call.in_dm:
        await hand(call, table_id := await call.table_here())
        return await call.find_table_message(table_id)
    table_ids = await call.hall.store.tables.of_member(call.user_id, "playing")
    if not table_ids:
        raise Refusal("You are not playing anywhere. Open a table with /play in a server.")
    if len(table_ids) == 1:
        return await hand(call, table_ids[0])
    items = []
    for table_id in table_ids:
        async with call.hall.look(table_id) as live:
            place = alerts.place(call.interaction.client, live.table, away=True)
            mine = live.prompt and live.prompt.seat == live.table.seat_of(call.user_id)
            label = f"Table {table_id}: {live.kit.title} in {place}"
            items.append(Item(label, str(table_id), "Waiting for you" if mine else ""))
    items.sort(key=lambda item: not item.detail)
    screen = Screen().text("### Your tables")
    await call.show(screen.selects(action("tables"), "Which table?", items[: 15 * MOST_OPTIONS]))
    return None


@control("tables")
async def pick_table(call: Call) -> None:
    await hand(call, number(call.value))


@control("hand")
async def hand(call: Call, table_id: int, leaf: int = 0) -> None:
    await _resume_if_unattended(call, table_id)
    async with call.look(table_id) as live:
        watching = live.match is not None and live.table.seat_of(call.user_id) is None
    if watching:
        return await browse(call, table_id, notice="You are not playing at this table, but you can watch.")
    await show_panel(call, table_id, cursor=Cursor(leaf=leaf))
    # Showing the last move may have failed.
    if live.table.status != "tutorial" and await call.publisher.is_behind(live.table):
        call.publisher.request(table_id)
    return None


def require_current(live: Live, seat: int, revision: int, *, asked: bool = True) -> None:
    live.require_running()
    prompt = live.game.prompt
    if asked and prompt and prompt.seat != seat:
        raise Refusal(f"It is not your move: the table is waiting for {player(prompt.seat)}.")
    if revision != live.game.revision:
        raise Refusal("The game has moved on since that control was shown, so nothing changed.")


def _follow(panel: Panel, how: str, cursor: Cursor, values: list[str]) -> Cursor | Answer:
    """Where a click leads: further into the prompt, or to a whole answer."""
    if panel.prompt is None:
        raise Refusal("There is nothing to choose now.")
    if how == "pick":
        cursor = cursor.at(*cursor.draft, *values) if values else cursor
        walked = panel.walk(*cursor.draft)
        return cursor if walked.step else walked.answer
    step = panel.walk(*cursor.draft).step
    if step is None or how not in ("tick", "page", "done"):
        raise IllegalAnswer("That is not one of the choices.")
    listing = Listing(step, cursor)
    if how == "tick":
        return listing.tick(values)
    if how == "page":
        return replace(cursor, page=number("".join(values)))
    return _follow(panel, "pick", cursor, [token(option.id) for option in listing.ticked])


def _read_cursor(written: str) -> Cursor:
    try:
        return Cursor.read(written)
    except ValueError:
        raise Refusal("That is not one of the choices.") from None


@control("move")
async def move(call: Call, table_id: int, revision: int, how: str, written: str) -> None:
    cursor = _read_cursor(written)
    try:
        await _resume_if_unattended(call, table_id)
        async with call.look(table_id) as live:
            seat = live.seat_of(call.user_id)
            require_current(live, seat, revision)
            reached = _follow(Panel(live, seat), how, cursor, call.values)
        if not isinstance(reached, Cursor):
            async with call.hall.change(table_id) as live:
                require_current(live, seat := live.seat_of(call.user_id), revision)
                live.answer(seat, reached)
    except Refusal as refusal:
        return await _refuse(call, table_id, refusal, cursor if how == "tick" else None)
    return await show_panel(call, table_id, cursor=reached if isinstance(reached, Cursor) else None)


@control("undo")
async def undo(call: Call, table_id: int, revision: int) -> None:
    try:
        async with call.change(table_id) as live:
            seat = live.seat_of(call.user_id)
            require_current(live, seat, revision, asked=False)
            if live.table.status == "tutorial":
                raise Refusal("The tutorial has no undo.")
            live.undo(seat)
    except Refusal as refusal:
        return await _refuse(call, table_id, refusal)
    return await show_panel(call, table_id)


async def _refuse(call: Call, table_id: int, refusal: Refusal, cursor: Cursor | None = None) -> None:
    """Say why, above the current controls if the member has any."""
    with suppress(Refusal):
        return await show_panel(call, table_id, f"⚠️ {text.escape(str(refusal))}", cursor)
    raise refusal


@control("hint")
async def hint(call: Call, table_id: int, shown_at: int = -1, written: str = "") -> None:
    """A half-made selection stays, if it was made at this revision."""
    cursor = None
    try:
        async with call.look(table_id) as live:
            revision, save = live.game.revision, live.save
            cursor = _read_cursor(written) if shown_at == revision else None
            require_current(live, live.seat_of(call.user_id), revision)
            if not (live.table.hints and save):
                raise Refusal("This table plays without hints.")
        call.hall.limits.spend(limits.HINTS, call.user_id)
        found = await call.hall.workers.think(workers.hint, live.kit, save, revision)
        async with call.hall.look(table_id) as live:
            require_current(live, seat := live.seat_of(call.user_id), revision)
            live.advice = Advice(seat, found)
    except Refusal as refusal:
        return await _refuse(call, table_id, refusal, cursor)
    return await show_panel(call, table_id, cursor=cursor)


def _hint_words(live: Live, hint: Hint) -> str:
    return "💡 " + live.say("\n".join(hint.lines) or "There is no hint to give here.")


def _order_menus(live: Live, seat: int) -> list[Menu]:
    orders = live.game.standing_orders(seat)
    return [Menu(Choice(order.key, order.text, order.options), [chosen]) for order, chosen in orders]


@control("orders")
async def orders(call: Call, table_id: int, page: int = 0, key: str = "", part: int = 0) -> None:
    if key:
        async with call.change(table_id, quiet=True) as live:
            live.require_open()
            seat = live.seat_of(call.user_id)
            menu = menus.find(_order_menus(live, seat), key)
            live.set_order(seat, menu.choice.key, menu.after(part, call.values)[0])
    async with call.look(table_id) as live:
        live.idle_panels.pop(call.user_id, None)
        screen = live.screen().text(
            "### Standing orders", "-# These act for you, so that nobody waits. Only you can see them."
        )
        offered = _order_menus(live, live.seat_of(call.user_id))
        menus.add_menus(screen, offered, page, "orders", table_id, plain=live.plain).buttons(my_hand(live))
    await call.show(screen)


@control("browse")
async def browse(call: Call, table_id: int, shelf: str = "", leaf: int = 0, *, notice: str = "") -> None:
    shelf, pictures = "".join(call.values) or shelf, (await call.settings()).pictures
    async with call.look(table_id) as live:
        journal = await call.hall.store.tables.events(table_id, _WHOLE_LOG) if shelf == token(LOG.id) else ()
        seat = live.table.seat_of(call.user_id)
        screen = await call.draw(lambda: browse_screen(live, seat, shelf, leaf, journal, pictures=pictures))

    async def in_words(why: str) -> Screen:
        async with call.hall.look(table_id) as live:
            screen = await call.draw(lambda: browse_screen(live, seat, shelf, leaf, journal, pictures=False))
        return screen.text(text.small(why))

    await call.show(screen.text(text.small(notice)), in_words)


async def board(call: Call) -> None:
    """Bring the table back to the foot of the channel."""
    table_id = await call.table_here()
    async with call.look(table_id) as live:
        begun = live.match is not None
    call.require_posting(pictures=False)
    call.hall.limits.spend(limits.REPOSTS, call.user_id)
    call.publisher.request(table_id, repost=True)
    if begun and not (await call.settings()).pictures:
        await call.publisher.caught_up(table_id)
        return await browse(call, table_id, notice=call.trouble(live.table))
    await call.require_shown(table_id)
    return await call.tell("The table is now at the foot of the channel.")
