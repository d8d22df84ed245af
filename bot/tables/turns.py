"""What a player can do in a running game."""

from collections.abc import Sequence

from bot import limits
from bot.games.kit import Choice
from bot.tables.manager import TableManager
from bot.tables.menus import Menu
from bot.tables.people import hosting
from bot.tables.people.members import Member
from bot.tables.table import Advice, Table
from bot.workers import jobs
from engine.core.errors import Refusal
from engine.core.events import player
from engine.core.prompt import Option
from engine.core.text import Plural, Text

MOST_UNDOS = 30
"""In a turn. Each adds to the log and the replay."""


def require_current(table: Table, member: Member, revision: int, *, asked: bool = True) -> int:
    """Returns their seat. `revision` is the one that their control was made for."""
    seat = table.seat_of(member.id)
    table.require_running()
    prompt = table.match.prompt
    if asked and prompt and prompt.seat != seat:
        raise Refusal(Text("It is not your move: the table is waiting for {who}.", who=player(prompt.seat)))
    if revision != table.match.revision:
        raise Refusal(Text("The game has moved on since that control was shown, so nothing changed."))
    return seat


def answer(
    table: Table, member: Member, revision: int, option_ids: Sequence[str], *, then_usual: bool = False
) -> None:
    """With `then_usual`, a usual question that follows gets its default too."""
    table.answer(seat := require_current(table, member, revision), option_ids)
    if then_usual and (prompt := table.prompt) and prompt.seat == seat and prompt.step.usual:
        answered_from = table.record.seats[seat].answered_from
        table.answer(seat, prompt.default())
        table.record.seats[seat].answered_from = answered_from


def usual_after(table: Table, option_ids: Sequence[str]) -> Option | None:
    """What `then_usual` would add to this answer, as far as the player can know."""
    assert table.prompt
    seat = table.prompt.seat
    prompt = table.match.glimpse(tuple(option_ids)).prompt
    return (
        prompt.step.find(prompt.default()[0])
        if prompt and prompt.seat == seat and prompt.step.usual
        else None
    )


def undo(table: Table, member: Member, revision: int) -> None:
    seat = require_current(table, member, revision, asked=False)
    if table.record.kind == "tutorial":
        raise Refusal(Text("The tutorial has no undo."))
    if table.record.tally.undos >= MOST_UNDOS:
        raise Refusal(
            Plural(
                "You can undo {count} time in a turn, and no more.",
                "You can undo {count} times in a turn, and no more.",
                MOST_UNDOS,
            )
        )
    table.undo(seat)
    table.record.tally.undos += 1


def order_menus(table: Table, member: Member) -> list[Menu]:
    orders = table.match.standing_orders(table.seat_of(member.id))
    return [Menu(Choice(order.key, order.text, order.options), [chosen]) for order, chosen in orders]


def set_order(table: Table, member: Member, key: str, option_id: str) -> None:
    table.require_open()
    table.set_order(table.seat_of(member.id), key, option_id)


async def come_back(tables: TableManager, table_id: int, member: Member) -> None:
    """Any player who turns up resumes a game that paused for want of an answer."""
    async with tables.look(table_id) as table:
        missed = table.record.unattended and member.id in table.record.members
    if missed:
        async with tables.change(table_id) as table:
            hosting.resume(table)


async def ask_for_hint(tables: TableManager, table_id: int, member: Member) -> None:
    """It becomes the table's `advice`. The table is unlocked while a worker looks for it."""
    async with tables.look(table_id) as table:
        revision, save = table.match.revision, table.stored.save
        require_current(table, member, revision)
        if not (table.record.hints and table.kit.hints and save):
            raise Refusal(Text("This table plays without hints."))
    tables.limits.spend(limits.HINTS, member.id)
    hint = await tables.workers.think(jobs.hint, table.kit, save, revision)
    async with tables.look(table_id) as table:
        table.advice = Advice(require_current(table, member, revision), hint)
