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
    "post-2": Pace("By post, 2 days a turn", 2 * DAY, (DAY, 42 * HOUR)),
    "post-3": Pace("By post, 3 days a turn", 3 * DAY, (2 * DAY, 66 * HOUR)),
    "post-7": Pace("By post, 7 days a turn", 7 * DAY, (3 * DAY, 6 * DAY)),
    "untimed": Pace("Untimed", None, (DAY, 3 * DAY)),
}
PACE = Choice("~pace", "Pace", [Option(key, pace.label) for key, pace in PACES.items()], ["relaxed"])
AWAY = Choice(
    "~away",
    "Time away",
    [
        Option("0", "None"),
        *(Option(str(days), f"Up to {days} days", "For each player, in all") for days in (3, 7, 14)),
    ],
    ["7"],
)


def by_post(record: TableRecord) -> bool:
    """Whether a turn has a day or more, so that a player can be away."""
    return (PACES[record.pace].allowed or 0) >= DAY


def back(record: TableRecord) -> float | None:
    """When the awaited player's absence ends, if it holds up their clock."""
    until = record.seats[record.wait.seat].away_until if record.wait and by_post(record) else 0
    return until if record.wait and until > record.wait.since else None


def deadline(record: TableRecord) -> float | None:
    allowed = PACES[record.pace].allowed
    if not (record.wait and record.wait.told and allowed) or record.thinking or record.blocked:
        return None
    return max((back(record) or record.wait.since) + allowed, record.seats[record.wait.seat].moved_at + GRACE)


def announced_deadline(record: TableRecord, now: float) -> float | None:
    """For somebody who has yet to be told, the deadline that they will have if they are told now."""
    allowed = PACES[record.pace].allowed
    if record.wait and not record.wait.told and allowed and not (record.thinking or record.blocked):
        return max(now, back(record) or now) + allowed
    return deadline(record)


def reminder(record: TableRecord) -> float | None:
    if not (record.wait and record.wait.told) or record.thinking or record.blocked or back(record):
        return None
    remaining = PACES[record.pace].reminders[record.wait.reminders :]
    return record.wait.since + remaining[0] if remaining else None


def closing(record: TableRecord) -> float:
    """When a table that nobody touches is closed or, if it is over, deleted."""
    allowed = PACES[record.pace].allowed or 0
    idle_lobby = allowed if allowed > DAY else IDLE_LOBBY  # Those who play by post also join by post.
    return record.touched_at + {"lobby": idle_lobby, "over": KEPT}.get(record.status, ABANDONED)


def next_due(record: TableRecord, now: float) -> float:
    retry = now + _THINKING if record.thinking else None
    return min(
        time
        for time in (closing(record), deadline(record), reminder(record), back(record), retry)
        if time is not None
    )
