"""A clock runs only for somebody who was told and can answer, and nobody wins by silence."""

from bot.store.closing import Closed
from bot.store.records import TableRecord, Wait
from bot.tables import wording
from bot.tables.clocks import absences, pace
from bot.tables.people import seats
from bot.tables.table import MOST_DEFAULTS, Table
from engine.core.events import Event

_MISSES = ("table.late", "table.absent", "table.undecided", "table.unattended")


def told(table: Table, wait: Wait) -> None:
    """The message that announces this wait has got through, so the whole of its time starts now."""
    if table.record.wait == wait:
        table.record.wait = Wait(turn=wait.turn, seat=wait.seat, since=table.now)


def cut_off(table: Table, *, blocked: bool = False) -> None:
    """The table's messages are not getting through. If it is `blocked`, trying again would not help."""
    if table.record.wait:
        table.record.wait.told = False
    table.record.blocked |= blocked


def has_passed(table: Table, time: float | None) -> bool:
    return time is not None and time <= table.now + 0.01


def keep_time(table: Table) -> bool:
    """Do what is due. Returns whether the awaited player should be reminded."""
    record = table.record
    if has_passed(table, pace.closing(record)):
        table.close(Closed.NEVER_STARTED if record.status == "lobby" else Closed.ABANDONED)
    elif record.wait and has_passed(table, pace.back(record)):
        absences.end(table, record.wait.seat)
    elif record.wait and has_passed(table, pace.deadline(record)):
        _miss(table, record.wait.seat)
    elif record.wait and has_passed(table, pace.reminder(record)):
        record.wait.reminders += 1
        _relieve_host(table)
        return pace.timed(record)
    elif has_passed(table, pace.pause_over(record)):
        record.paused_at, record.unattended = None, True
    return False


def is_due(table: Table) -> bool:
    """Whether `keep_time` has anything to do."""
    return has_passed(table, pace.next_due(table.record, table.now))


def _relieve_host(table: Table) -> None:
    """With no clock, only the host can move a game on, so one who ignores every reminder hands over."""
    record = table.record
    others = [member for member in record.members if member != record.host]
    if others and record.awaited == record.host and pace.clockless(record) and not pace.reminder(record):
        seats.pass_host(table, others[0])


def _miss(table: Table, number: int) -> None:
    """Where going on would let silence decide the game, it pauses instead."""
    record, seat = table.record, table.record.seats[number]
    silent = {*record.silent, number}
    present = [each.member for n, each in enumerate(record.seats) if each.member and n not in silent]
    last_chance = seat.misses + 1 >= pace.MOST_MISSES
    seat.owed_notice, record.silent = True, sorted(silent)
    record.touched_at = table.now  # A round of week-long turns is not abandonment.
    if not present:
        record.paused = record.unattended = True
        table.note("table.unattended", number)
    elif seats.ends_without(table, number) if last_chance else _defaults_win_for(table, silent):
        record.paused = record.unattended = True
        table.note("table.undecided", number)
        if record.host not in present:
            seats.pass_host(table, present[0])
    elif last_chance:
        table.note("table.absent", number, amounts={"misses": pace.MOST_MISSES})
        seats.vacate(table, number)
    else:
        seat.misses += 1
        table.note("table.late", number)
        table.skip()


def left_waiting(record: TableRecord) -> list[int]:
    """Where a game has paused for somebody's silence, the members who were still answering."""
    seats = enumerate(record.seats) if record.unattended else ()
    return [seat.member for number, seat in seats if seat.member and number not in record.silent]


def played_for(table: Table, number: int) -> list[Event]:
    """What this seat did in the turn in which it last ran out of time, from then on."""
    own = [event for event in table.events if event.seat == number]
    for at in reversed(range(len(own))):
        if own[at].name in _MISSES:
            return [event for event in own[at:] if event.turn == own[at].turn and event.kind != wording.KIND]
    return []


def _defaults_win_for(table: Table, silent: set[int]) -> bool:
    trial = table.match.copy()
    for _ in range(MOST_DEFAULTS):
        if not (trial.prompt and trial.prompt.seat in silent and trial.turn == table.turn):
            break
        trial.time_out()
    winners = trial.outcome.winners if trial.outcome else ()
    people = {number for number in winners if table.record.seats[number].member}
    return bool(people) and people <= silent
