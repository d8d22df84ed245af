"""Being away: a player's clock waits for them, for as many days in a game as the host allows."""

from math import ceil

from bot.store.records import Seat
from bot.tables.clocks import pace
from bot.tables.people.members import Member
from bot.tables.table import Table
from engine.core.errors import Refusal
from engine.core.text import Plural


def _seat(table: Table, member: Member) -> Seat:
    return table.record.seats[table.seat_of(member.id)]


def is_away(table: Table, member: Member) -> bool:
    return _seat(table, member).away_until > table.now


def _unspent(table: Table, seat: Seat) -> int:
    """Of an absence that has begun. A day that has begun is spent."""
    return max(ceil((seat.away_until - table.now) / pace.DAY) - 1, 0)


def days_left(table: Table, member: Member) -> int:
    """The longest absence that they could begin now, in place of any that they are on."""
    record, seat = table.record, _seat(table, member)
    if record.status != "playing" or not pace.by_post(record):
        return 0
    return max(record.away_days - seat.days_away + _unspent(table, seat), 0)


def go_away(table: Table, member: Member, days: int) -> None:
    if not 0 < days <= (left := days_left(table, member)):
        raise Refusal(
            Plural(
                "You can be away from this table for {count} more day.",
                "You can be away from this table for {count} more days.",
                left,
            )
        )
    seat = _seat(table, member)
    seat.days_away += days - _unspent(table, seat)
    seat.away_until = table.now + days * pace.DAY
    table.note("table.away", table.seat_of(member.id), amounts={"days": days})


def come_back(table: Table, member: Member) -> None:
    if is_away(table, member):
        seat = _seat(table, member)
        seat.days_away -= _unspent(table, seat)
        end(table, table.seat_of(member.id))


def end(table: Table, number: int) -> None:
    """If they are awaited, they are told again and have the whole time afresh."""
    record = table.record
    record.seats[number].away_until = 0
    if record.wait and record.wait.seat == number:
        record.wait = None
    table.note("table.back", number)
