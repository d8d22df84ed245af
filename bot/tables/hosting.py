"""What the host or a moderator can do to a whole table."""

from bot.tables import seats
from bot.tables.members import Member, require_host
from bot.tables.table import Table
from engine.core.errors import Refusal


def make_host(table: Table, by: Member, number: int) -> None:
    require_host(table, by, "choose the host")
    if not (member := table.record.seats[number].member):
        raise Refusal("Only a person at the table can be its host.")
    seats.pass_host(table, member)


def skip(table: Table, by: Member, stage: str) -> None:
    """`stage` is the one that they were looking at."""
    require_host(table, by, "skip a player")
    table.require_running()
    if not table.record.wait or stage != table.record.stage:
        raise Refusal("The table is waiting for somebody else now, so nobody was skipped.")
    table.note("table.skipped", table.record.wait.seat)
    table.skip()


def set_paused(table: Table, by: Member, paused: bool) -> None:
    require_host(table, by, "pause or resume the game")
    if not paused:
        resume(table)
    elif table.match and not table.record.paused:
        table.record.paused = True
        table.note("table.paused")


def resume(table: Table) -> None:
    record = table.record
    if record.paused:
        record.paused, record.unattended, record.silent = False, False, []
        table.note("table.resumed")


def end(table: Table, by: Member) -> None:
    require_host(table, by, "end the game")
    table.close(f"{'The host' if by.id == table.record.host else 'A moderator'} closed the table.")
