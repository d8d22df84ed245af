"""`/table`: what the host or a moderator can do to a table."""

from typing import NamedTuple

from discord import ButtonStyle

from bot.interactions.context import Context
from bot.interactions.router import control
from bot.store.pen_names import strength
from bot.store.records import Seat
from bot.tables.lobbies import starting
from bot.tables.people import access, hosting, results, seats
from bot.tables.people.members import Member, manages, require_host
from bot.tables.people.seats import levels
from bot.tables.table import Table
from bot.ui import markup, menus
from bot.ui.posts.public import my_hand, offer_to_stop, status
from bot.ui.screen import Button, Item, Screen, action, token
from engine.core.errors import Refusal
from engine.core.text import Text, joined

_NOBODY = "-"
_HOST_ONLY = Text("Only the host or a moderator can manage this table.")


def _key(seat: Seat) -> str:
    """Names who sits there, since a seat can change hands while the panel is open."""
    return token(seat.key)


def _seat(table: Table, key: str) -> int:
    for number, seat in enumerate(table.record.seats):
        if _key(seat) == key and not seat.vacated:
            return number
    raise Refusal(Text("That player has already left."))


async def table_command(ctx: Context) -> None:
    await access.call_roll(ctx.tables, table_id := await ctx.table_here())  # The host may have gone.
    await panel(ctx, table_id)
    await ctx.posting.find_table_message(table_id)


@control("table")
async def panel(ctx: Context, table_id: int, page: int = 0, key: str = "", part: int = 0) -> None:
    async with (ctx.change if key else ctx.look)(table_id) as table:
        require_host(table, ctx.member, _HOST_ONLY)
        if key:
            choice, picked = menus.read(starting.table_menus(table), key, part, ctx.values)
            starting.choose(table, ctx.member, choice.key, picked)
    async with ctx.look(table_id) as table:
        screen = _panel(table, ctx.member, page)
    await ctx.reply.show(screen)


def _panel(table: Table, by: Member, page: int) -> Screen:
    record, playing = table.record, table.record.contested
    screen = Screen(table.kit.colour).text(
        f"### {Text('{game}: this table', game=table.kit.title)}",
        Text("Host: {host}", host=f"<@{record.host}>"),
        status(table, mentioning=False) if playing else "",
    )
    menus.add_menus(screen, starting.table_menus(table), page, "table", record.id)
    seated = [Item(seat.name, _key(seat), seat.strength or "") for seat in record.seats if not seat.vacated]
    screen.text(f"**{Text('Players')}**").select(
        action("player", record.id), Text("Remove or replace a player…"), seated
    )
    if record.wait and record.place.guild_id and results.costs_win(table, by, record.wait.seat):
        name = markup.escape(table.name(record.wait.seat))
        cost = Text(
            "{player} is not late. If you skip them, a win of yours will not count in `/stats`.", player=name
        )
        screen.text(markup.small(cost))
    label, how = (Text("Resume"), "resume") if record.paused else (Text("Pause"), "pause")
    return screen.buttons(
        Button(Text("Skip"), action("skip", record.id, record.stage.replace(":", "-")))
        if record.wait
        else None,
        Button(label, action("pause", record.id, how)) if playing else None,
        Button(Text("Add computer"), action("computer", record.id))
        if seats.has_room(table) and levels(table)
        else None,
        None if playing else Button(Text("Options"), action("options", record.id, 0)),
        Button(
            Text("End game") if playing else Text("Close lobby"), action("end", record.id), ButtonStyle.danger
        ),
    )


@control("player")
async def player_panel(ctx: Context, table_id: int) -> None:
    async with ctx.look(table_id) as table:
        require_host(table, ctx.member, _HOST_ONLY)
        seat = table.record.seats[_seat(table, ctx.value)]
        does = action("unseat", table_id, ctx.value)
        screen = Screen(table.kit.colour).text(
            Text("What should happen to **{player}**?", player=markup.escape(seat.name))
        )
        screen.buttons(
            Button(Text("Remove"), does, ButtonStyle.danger),
            *(
                Button(Text("Replace with {computer}", computer=strength(level)), action(does, level))
                for level in levels(table)
                if level != seat.computer
            ),
            Button(Text("Make host"), action("host", table_id, ctx.value))
            if seat.member not in (None, table.record.host)
            else None,
            Button(Text("Back"), action("table", table_id)),
        )
    await ctx.reply.show(screen)


class _Unseating(NamedTuple):
    """All that it would cost to take somebody out of their seat."""

    level: str
    own: bool
    person: bool
    begun: bool
    calls_off: bool
    concedes: bool
    others_play: bool
    costs_win: bool

    @classmethod
    def of(cls, table: Table, by: Member, number: int, level: str) -> "_Unseating":
        member = table.record.seats[number].member
        calls_off = seats.calls_off(table, number, replacing=bool(level))
        return cls(
            level,
            own=member == by.id,
            person=bool(member),
            begun=table.begun,
            calls_off=calls_off,
            concedes=calls_off and results.concedes(table, by),
            others_play=calls_off and len(table.record.members) > 1,
            costs_win=bool(table.record.place.guild_id)
            and not calls_off
            and results.costs_win(table, by, number),
        )

    def question(self, name: str) -> tuple[list[Text], Text]:
        """Its sentences, and the label of its Yes."""
        if self.own and self.others_play:
            return [Text("Leave this game? That ends it, and it counts as your loss.")], Text("Yes, leave")
        if self.calls_off:
            asked = Text("The game cannot go on without **{player}**. Call it off?", player=name)
            return [asked, _ending(concedes=self.concedes)], Text("Yes, call it off")
        if self.level:
            lines = [
                Text(
                    "Give **{player}**'s seat to the {computer}?", player=name, computer=strength(self.level)
                )
            ]
        else:
            lines = [Text("Remove **{player}** from the table?", player=name)]
        if self.person and not self.own:
            lines.append(
                Text("They are told.") if self.level else Text("They are told, and cannot join again.")
            )
        if self.person and self.begun:
            lines.append(
                Text("It counts as your loss.") if self.own else Text("It does not count as their loss.")
            )
        if self.costs_win:
            lines.append(Text("If you go on to win, that will not count in `/stats`."))
        return lines, Text("Yes, replace") if self.level else Text("Yes, remove")


def _ending(*, concedes: bool) -> Text:
    return Text("Others are still playing, so it counts as your loss.") if concedes else Text("Nobody wins.")


@control("unseat")
async def unseat(ctx: Context, table_id: int, key: str, level: str = "", accepted: str = "") -> None:
    """It asks first, and asks again if the cost has changed since. A lobby's computer just goes."""
    level = "" if level == _NOBODY else level
    async with ctx.look(table_id) as table:
        require_host(table, ctx.member, Text("Only the host or a moderator can remove a player."))
        if level and level not in levels(table):
            raise Refusal(Text("There is no such computer player."))
        seat = table.record.seats[number := _seat(table, key)]
        cost = _Unseating.of(table, ctx.member, number, level)
    if (seat.member or table.begun) and accepted != (asked := token(repr(cost))):
        question, label = cost.question(markup.escape(seat.name))
        yes = Button(label, action("unseat", table_id, key, level or _NOBODY, asked), ButtonStyle.danger)
        screen = Screen(table.kit.colour).text(joined(question))
        await ctx.reply.show(screen.buttons(yes, Button(Text("Back"), action("table", table_id))))
        return
    async with ctx.change(table_id) as table:
        number = _seat(table, key)
        if _Unseating.of(table, ctx.member, number, level) != cost:
            raise Refusal(Text("The table has just changed, so nobody was removed. Try again."))
        if level and not seats.calls_off(table, number, replacing=True):
            seats.replace_with_computer(table, ctx.member, number, level)
        else:
            seats.remove(table, ctx.member, number, sure=True)
    await _done(ctx, table, Text("{player} is no longer at the table.", player=markup.escape(seat.name)))


@control("host")
async def make_host(ctx: Context, table_id: int, key: str) -> None:
    async with ctx.change(table_id) as table:
        hosting.make_host(table, ctx.member, _seat(table, key))
    await _done(ctx, table, Text("The table has a new host."))


@control("take-over")
async def take_over(ctx: Context, table_id: int) -> None:
    async with ctx.change(table_id) as table:
        hosting.take_over(table, ctx.member)
    await panel(ctx, table_id)


async def _done(ctx: Context, table: Table, markdown: Text) -> None:
    if table.record.status != "over" and manages(table, ctx.member):
        await panel(ctx, table.id)
    else:
        await ctx.reply.tell(markdown)


@control("skip")
async def skip(ctx: Context, table_id: int, stage: str) -> None:
    async with ctx.change(table_id) as table:
        hosting.skip(table, ctx.member, stage.replace("-", ":"))
    await _done(ctx, table, Text("That ended the game."))


@control("pause")
async def pause(ctx: Context, table_id: int, how: str) -> None:
    async with ctx.change(table_id) as table:
        hosting.set_paused(table, ctx.member, how == "pause")
    await panel(ctx, table_id)


@control("end")
async def end(ctx: Context, table_id: int, sure: str = "") -> None:
    """It asks again if ending has come to cost a loss since."""
    async with ctx.look(table_id) as table:
        require_host(table, ctx.member, Text("Only the host or a moderator can end the game."))
        concedes = results.concedes(table, ctx.member)
    cost = "loss" if concedes else "sure"
    if sure in (cost, "loss"):
        async with ctx.change(table_id) as table:
            hosting.end(table, ctx.member)
        await ctx.reply.tell(Text("The table is closed."))
        return
    question = Text(
        "Close this table for everybody? {cost} It cannot be reopened.", cost=_ending(concedes=concedes)
    )
    screen = Screen(table.kit.colour).text(question)
    yes = Button(Text("Yes, end it"), action("end", table_id, cost), ButtonStyle.danger)
    offer = offer_to_stop(table) if concedes else None
    await ctx.reply.show(screen.buttons(offer, yes, Button(Text("Back"), action("table", table_id))))


@control("stop")
async def stop(ctx: Context, table_id: int, sure: str = "") -> None:
    async with (ctx.change if sure else ctx.look)(table_id) as table:
        table.require_open()
        table.seat_of(ctx.user_id)
        if sure:
            results.offer_to_stop(table, ctx.member)
    if not sure:
        question = Text("Stop this game? It ends once every player agrees, and nobody wins or loses.")
        yes = Button(Text("Yes, stop"), action("stop", table_id, "sure"), ButtonStyle.danger)
        await ctx.reply.show(Screen(table.kit.colour).text(question).buttons(yes, my_hand(table)))
    elif table.record.status == "over":
        await ctx.reply.tell(Text("The table is closed."))
    else:
        await ctx.reply.tell(
            Text("Until your next move, the others can press **Agree to stop** on the table.")
        )
