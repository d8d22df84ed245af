"""Who is asking, and who may run a table."""

from typing import NamedTuple

from bot.store.records import Seat
from bot.tables.table import Table
from engine.core.errors import Refusal


class Member(NamedTuple):
    id: int
    name: str
    moderator: bool = False

    def as_seat(self) -> Seat:
        return Seat(name=" ".join(self.name.split()) or "Player", user_id=self.id)


def manages(table: Table, member: Member) -> bool:
    return member.id == table.record.host or member.moderator


def require_host(table: Table, member: Member, to: str) -> None:
    table.require_open()
    if not manages(table, member):
        raise Refusal(f"Only the host or a moderator can {to}.")
