"""What the host or a moderator can do to a whole table."""

from math import inf

from bot.store.closing import Closed
from bot.tables.clocks import absences, pace
from bot.tables.people import results, seats
from bot.tables.people.members import Member, require_host
from bot.tables.table import Table
from engine.core.errors import Refusal
from engine.core.text import Text


def make_host(table: Table, by: Member, number: int) -> None:
    require_host(table, by, Text("Only the host or a moderator can choose the host."))
    if not (member := table.record.seats[number].member):
        raise Refusal(Text("Only a person at the table can be its host."))
    seats.pass_host(table, member)


def may_take_over(table: Table, member: Member) -> bool:
    """A chat may have no moderator, so a host who has gone too would leave the others waiting for good."""
    record = table.record
    overdue = record.wait and record.wait.reminders >= len(pace.in_force(record).reminders)
    waiting = member.id in record.members and member.id not in (record.host, record.awaited)
    return bool(record.place.in_chat and overdue and waiting)


def take_over(table: Table, by: Member) -> None:
    if not may_take_over(table, by):
        raise Refusal(Text("You can become host only while the table has waited three days for another."))
    seats.pass_host(table, by.id)


def skip(table: Table, by: Member, stage: str) -> None:
    """`stage` is the one that they were looking at."""
    require_host(table, by, Text("Only the host or a moderator can skip a player."))
    table.require_running()
    if not table.record.wait or stage != table.record.stage:
        raise Refusal(Text("The table is waiting for somebody else now, so nobody was skipped."))
    results.overrule(table, by, number := table.record.wait.seat)
    table.note("table.skipped", number, others=seats.own_seat(table, by))
    table.skip()


def set_paused(table: Table, by: Member, paused: bool) -> None:
    require_host(table, by, Text("Only the host or a moderator can pause or resume the game."))
    if not paused:
        resume(table)
    elif table.match and not table.record.paused:
        record = table.record
        if by.id in record.members and len(record.members) > 1:
            if record.tally.paused:  # Each pause gives a fresh clock.
                raise Refusal(Text("A player can pause the game only once in a turn."))
            record.tally.paused, record.paused_at = True, table.now
        record.paused = True
        table.note("table.paused")


def resume(table: Table) -> None:
    record = table.record
    if record.paused:
        record.paused, record.unattended, record.silent = False, False, []
        record.paused_at = None
        table.note("table.resumed")


def set_pace(table: Table, by: Member, key: str) -> None:
    """In mid-game. A quicker pace binds the others once they have moved, and so have seen it."""
    record = table.record
    if key == record.pace:
        return
    before = pace.in_force(record)
    for seat in record.seats:
        old = seat.kept_pace or record.pace
        if _length(key) >= _length(old) or seat.member in (None, by.id):
            seat.kept_pace = ""
        else:
            seat.kept_pace = old if pace.PACES[old].allowed else max("relaxed", key, key=_length)
    record.pace = key
    table.note("table.pace", terms=[key])
    if by.id in record.members and not pace.by_post(record):
        absences.come_back(table, by)
    if pace.in_force(record) != before:
        _restart_clock(table, by)


def _restart_clock(table: Table, by: Member) -> None:
    """Going back and forth between paces must not hold the host's own turn."""
    record = table.record
    if record.wait and record.awaited == by.id and len(record.members) > 1:
        if record.tally.paced:
            raise Refusal(Text("While the table waits for you, you can change the pace only once in a turn."))
        record.tally.paced = True
    record.wait, record.tally.seconds = None, {}


def _length(key: str) -> float:
    return pace.PACES[key].allowed or inf


def end(table: Table, by: Member) -> None:
    require_host(table, by, Text("Only the host or a moderator can end the game."))
    results.call_off(table, by)
    table.close(Closed.BY_HOST if by.id == table.record.host else Closed.BY_MODERATOR)
