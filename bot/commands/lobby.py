"""Opening a table, coming and going, and starting."""

from collections.abc import Iterator
from contextlib import suppress

import discord
from discord import ButtonStyle

from bot.commands.call import Call
from bot.commands.play import show_panel
from bot.commands.router import control
from bot.store.records import Seat, Table
from bot.store.tables import ChannelTaken
from bot.tables import limits, lobby
from bot.tables.hall import NoTable
from bot.tables.live import Live
from bot.ui import alerts, text
from bot.ui.failures import FAILURES, cause
from bot.ui.lobby import levels
from bot.ui.screen import Button, Screen, action, token
from bot.ui.table import my_hand
from engine.core.errors import BadSetup, Refusal


async def play(call: Call, game: str, thread: bool) -> None:
    kit, channel = call.hall.kit(game), call.interaction.channel
    table = Table(game=game, guild_id=call.guild_id, host=call.user_id, seats=[call.as_seat()])
    table.channel_id, table.parent_id = call.interaction.channel_id, call.parent_id
    can_branch = isinstance(channel, discord.TextChannel)
    if thread and not can_branch:
        raise Refusal("A thread can be opened only from a text or announcement channel.")
    call.require_posting(new_thread=thread)
    if not thread and await _taken(call):
        screen = Screen().text("There is already a table here, and `/board` shows it.")
        await call.show(
            screen.buttons(Button("Play in a thread", action("thread", game)) if can_branch else None)
        )
        await call.find_table_message(await call.table_here())
        return
    call.hall.limits.spend(limits.LOBBIES, call.user_id)
    if thread and isinstance(channel, discord.TextChannel):
        table.channel_id = await _new_thread(call, channel, f"{kit.title} with {table.seats[0].name}")
        table.parent_id = channel.id
    await call.hall.add(table)
    async with call.hall.change(table.id):
        pass  # The first change shows it.
    await _require_opened(call, table.id)
    where = f" in <#{table.channel_id}>" if thread else ""
    alone = "If nobody is about, press **Add computer**." * bool(kit.game.computers())
    await call.tell(f"Your table is open{where}. Press **Start** when everybody has joined. {alone}")


async def _new_thread(call: Call, channel: discord.TextChannel, name: str) -> int:
    if not (call.may("create_public_threads") or call.may("manage_threads")):
        call.require("create_public_threads", "open a table in a thread")
    kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
    try:
        return (await channel.create_thread(name=text.clip(name, 100), type=kind)).id
    except FAILURES as error:
        raise Refusal(f"I could not open a thread, because {cause(error)}. No table was opened.") from None


async def _require_opened(call: Call, table_id: int) -> None:
    try:
        await call.require_shown(table_id)
    except Refusal as refusal:
        await call.publisher.close_unseen(table_id, "It could not be posted.")
        raise Refusal(f"{refusal} No table was opened.") from None


async def _taken(call: Call) -> bool:
    tables = call.hall.store.tables
    if table_id := await tables.in_channel(call.interaction.channel_id):
        with suppress(Refusal):  # Opening it clears it away if it is damaged.
            async with call.hall.look(table_id):
                pass
    return await tables.in_channel(call.interaction.channel_id) is not None


@control("thread")
async def play_in_thread(call: Call, game: str) -> None:
    await play(call, game, thread=True)


@control("join", "quiet")
async def join(call: Call, table_id: int) -> None:
    async with call.look(table_id) as live:
        earlier = live.table.rematch_of if live.table.status == "lobby" else None
    seat = await _as_before(call, earlier) if earlier else call.as_seat()
    async with call.change(table_id) as live:
        live.seat(seat)
    if live.match:
        await show_panel(call, table_id)


async def _as_before(call: Call, table_id: int) -> Seat:
    """The member, with what they chose at an earlier table."""
    seat = call.as_seat()
    with suppress(NoTable):
        async with call.hall.look(table_id) as live:
            for old in live.table.seats:
                if old.user_id == call.user_id:
                    seat.choices, seat.texts = {**old.choices}, {**old.texts}
    return seat


@control("leave", "quiet")
async def leave(call: Call, table_id: int) -> None:
    async with call.change(table_id) as live:
        live.require_lobby()  # A stale button must not cost anybody a game.
        live.vacate(live.seat_of(call.user_id))


async def leave_command(call: Call) -> None:
    async with call.look(table_id := await call.table_here()) as live:
        number = live.seat_of(call.user_id)
        playing, ends = live.table.status == "playing", live.ends_without(number)
        alone = len(live.table.people) == 1
    if not playing:
        await leave(call, table_id)
        await call.tell("You have left the table.")
        return
    if ends:
        cost = "That ends the game, and it counts as your loss."
    else:
        cost = (
            "That closes the table." if alone else "It goes on without you, and anybody can take your seat."
        )
    yes = Button("Yes, leave", action("quit", table_id), ButtonStyle.danger)
    await call.show(live.screen().text(f"Leave this game? {cost}").buttons(yes, my_hand(live)))


@control("quit")
async def quit_game(call: Call, table_id: int) -> None:
    async with call.change(table_id) as live:
        live.vacate(live.seat_of(call.user_id))
    await call.tell("You have left the table.")


@control("start", "quiet")
async def start(call: Call, table_id: int) -> None:
    call.require_posting()
    async with call.change(table_id) as live:
        call.require_host(live.table, "start the game")
        await lobby.deal(call.hall, live)
    message = call.interaction.message
    if message and message.flags.ephemeral:
        playing = call.user_id in live.table.people
        await (show_panel(call, table_id) if playing else call.tell("The game has begun."))


@control("computer")
async def add_computer(call: Call, table_id: int, level: str = "") -> None:
    """In a lobby, the weakest sits down at once. In mid-game it might move, so its level comes first."""
    async with call.look(table_id) as live:
        call.require_host(live.table, "add a computer")
        live.require_open()
        if live.table.status == "lobby":
            level = level or "".join(levels(live)[:1])
        screen = live.screen().text("How strong?").buttons(*_level_buttons(live, "", "computer", table_id))
    if level:
        async with call.change(table_id) as live:
            live.seat(computer := live.computer(level))
            screen = _joined(live, computer)
    await call.show(screen)


@control("level")
async def set_level(call: Call, table_id: int, who: str, level: str) -> None:
    async with call.change(table_id) as live:
        live.require_lobby()
        call.require_host(live.table, "change a computer")
        seat = next((seat for seat in live.table.seats if seat.computer and token(seat.name) == who), None)
        if seat is None:
            raise Refusal("That computer has left the table.")
        if level != seat.computer:
            seat.name, seat.computer = live.computer(level).name, level
        screen = _joined(live, seat)
    await call.show(screen)


def _level_buttons(live: Live, current: str, verb: str, *arguments: object) -> Iterator[Button]:
    for level in levels(live):
        style = ButtonStyle.success if level == current else ButtonStyle.secondary
        yield Button(level.capitalize(), action(verb, *arguments, level), style)


def _joined(live: Live, computer: Seat) -> Screen:
    table, screen = live.table, live.screen()
    if table.status != "lobby":
        return screen.text(f"**{computer.name}** has joined.").buttons(my_hand(live))
    screen.text(f"**{computer.name}** has joined. You can change its strength.")
    screen.buttons(*_level_buttons(live, computer.computer, "level", table.id, token(computer.name)))
    room = len(table.seats) < live.kit.seats[-1]
    return screen.buttons(
        Button("Start", action("start", table.id), ButtonStyle.primary),
        Button("Add computer", action("computer", table.id)) if room else None,
    )


@control("rematch", "quiet")
async def rematch(call: Call, table_id: int) -> None:
    """A lobby with the same choices, which the other people must join. Computers need no asking."""
    call.require_posting()
    async with call.look(table_id) as live:
        old = live.table
        if old.status != "over":
            raise Refusal("This game is not over yet.")
        if all(seat.user_id != call.user_id for seat in old.seats) or call.user_id in old.removed:
            raise Refusal("Only somebody who played can ask for a rematch. Open a table with /play.")
        computers = [
            Seat(**seat.model_dump(include={"name", "computer", "choices", "texts"}))
            for seat in old.seats
            if seat.computer and not seat.vacated
        ]
        invited = [user_id for user_id in old.people if user_id != call.user_id]
        kept = {"game", "guild_id", "channel_id", "parent_id", "choices", "pace", "hints", "late_joining"}
        table = Table(**old.model_dump(include=kept), host=call.user_id, rematch_of=table_id)
    table.seats = [await _as_before(call, table_id), *computers]
    if await _taken(call):
        async with call.look(await call.table_here()) as live:
            if (live.table.rematch_of, live.table.status) != (table_id, "lobby"):
                raise ChannelTaken
        return await join(call, live.table.id)  # Somebody else asked first.
    call.hall.limits.spend(limits.LOBBIES, call.user_id)
    await call.hall.add(table)
    async with call.hall.change(table.id) as live:
        if not invited:
            with suppress(BadSetup):
                await lobby.deal(call.hall, live)
    await _require_opened(call, table.id)
    if invited:
        pinged = [user_id for user_id in invited if (await call.hall.store.members.settings(user_id)).pings]
        await call.publisher.alert(table, alerts.rematch(live, invited, pinged))
    return None
