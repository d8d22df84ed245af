"""What a change to a table owes its channel. It is saved with the change, and the presenter pays it."""

from typing import NamedTuple, Self

from bot.store.posts import Debts, Kind
from bot.store.records import Status, TableRecord
from bot.tables.table import Table


class Before(NamedTuple):
    """As much of a table as tells what a change did."""

    status: Status
    named: dict[int, bool]
    erasures: int
    stories: frozenset[tuple[int, str]]

    @classmethod
    def of(cls, record: TableRecord) -> Self:
        stories = frozenset((story.turn, story.words) for story in record.stories)
        return cls(record.status, record.named, record.erasures, stories)


def board(table: Table) -> Debts:
    """The table as it stands, and all that follows a result. A lone player's table is their own panel."""
    record, kit = table.record, table.kit
    kind: Kind = "lobby" if not table.begun else "result" if record.status == "over" else "table"
    ending: dict[Kind, object] = {"fanfic": kit.story and not record.plain, "replay": kit.replay}
    follows = [each for each, offered in ending.items() if offered]
    if record.alone:
        played_out = kind == "result" and not record.closed_because
        return Debts(None, table.turn, follows if played_out and record.place.channel_id else ())
    return Debts(kind, table.turn, follows)


def incurred(table: Table, before: Before, *, quiet: bool) -> Debts:
    record, after = table.record, Before.of(table.record)
    if record.practice:
        return Debts()
    debts = Debts() if quiet or before.status == "over" else board(table)
    debts.unseen = quiet and before.status != "over" == after.status
    debts.retold = {turn for turn, _ in before.stories ^ after.stories}
    debts.erased = after.erasures != before.erasures
    debts.notices = [number for number, seat in enumerate(record.seats) if seat.owed_notice]
    debts.removals, table.removals = table.removals, []
    for seat in record.seats:
        seat.owed_notice = False
    return debts
