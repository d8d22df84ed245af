"""Who is asking, what they are called, and who may run a table."""

from typing import NamedTuple

from bot.names import clean_name, free_name
from bot.store.records import NAMELESS, Seat, TableRecord
from bot.tables.table import Table
from engine.core.errors import Refusal
from engine.core.text import Text


class Member(NamedTuple):
    id: int
    name: str
    moderator: bool = False

    def as_seat(self) -> Seat:
        return Seat(name=clean_name(self.name), user_id=self.id)


def name_at(record: TableRecord, member: Member) -> str:
    """Their nickname, with a number if somebody else has it here, or has it in the log."""
    others = [seat.name for seat in (*record.seats, *record.former) if seat.user_id != member.id]
    return free_name(member.as_seat().name, [*others, str(NAMELESS)])


def misnamed(table: Table, member: Member) -> bool:
    """Whether they play here under a name that is no longer theirs."""
    record, seat = table.record, table.record.seat_of(member.id)
    return seat is not None and record.status != "over" and table.name(seat) != name_at(record, member)


def rename(table: Table, member: Member) -> None:
    record = table.record
    name = name_at(record, member)
    for seat in record.seats:
        seat.nickname = name if seat.user_id == member.id else seat.nickname
    for story in record.stories:
        story.name = name if story.user_id == member.id else story.name


def manages(table: Table, member: Member) -> bool:
    return member.id == table.record.host or member.moderator


def require_host(table: Table, member: Member, otherwise: Text) -> None:
    table.require_open()
    if not manages(table, member):
        raise Refusal(otherwise)
