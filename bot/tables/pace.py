"""How long anything is waited for."""

from typing import NamedTuple

from bot.games.kit import Choice
from bot.store.records import TableRecord
from engine.core.prompt import Option

MINUTE, HOUR, DAY = 60, 3600, 86400
IDLE_LOBBY = 6 * HOUR
ABANDONED = 30 * DAY
KEPT = 7 * DAY
"""A finished table can be browsed for this long."""
GRACE = MINUTE
"""A player who has just moved is not late."""
MOST_MISSES = 3
_THINKING = 10 * MINUTE


class Pace(NamedTuple):
    label: str
    allowed: int | None
    reminders: tuple[int, ...]


PACES = {
    "live-3": Pace("Live, 3 minutes a turn", 3 * MINUTE, (2 * MINUTE,)),
    "live-5": Pace("Live, 5 minutes a turn", 5 * MINUTE, (3 * MINUTE,)),
    "live-10": Pace("Live, 10 minutes a turn", 10 * MINUTE, (7 * MINUTE,)),
    "relaxed": Pace("Relaxed, a day a turn", DAY, (12 * HOUR, 21 * HOUR)),
    "untimed": Pace("Untimed", None, (DAY, 3 * DAY)),
}
PACE = Choice("~pace", "Pace", [Option(key, pace.label) for key, pace in PACES.items()], ["relaxed"])


def deadline(record: TableRecord) -> float | None:
    allowed = PACES[record.pace].allowed
    if not (record.wait and record.wait.told and allowed) or record.thinking or record.blocked:
        return None
    return max(record.wait.since + allowed, record.seats[record.wait.seat].moved_at + GRACE)


def announced_deadline(record: TableRecord, now: float) -> float | None:
    """For somebody who has yet to be told, the deadline that they will have if they are told now."""
    allowed = PACES[record.pace].allowed
    if record.wait and not record.wait.told and allowed and not (record.thinking or record.blocked):
        return now + allowed
    return deadline(record)


def reminder(record: TableRecord) -> float | None:
    if not (record.wait and record.wait.told) or record.thinking or record.blocked:
        return None
    remaining = PACES[record.pace].reminders[record.wait.reminders :]
    return record.wait.since + remaining[0] if remaining else None


def closing(record: TableRecord) -> float:
    """When a table that nobody touches is closed or, if it is over, deleted."""
    return record.touched_at + {"lobby": IDLE_LOBBY, "over": KEPT}.get(record.status, ABANDONED)


def next_due(record: TableRecord, now: float) -> float:
    retry = now + _THINKING if record.thinking else None
    return min(
        time for time in (closing(record), deadline(record), reminder(record), retry) if time is not None
    )
