"""How long anything is waited for."""

from typing import NamedTuple

from bot.games.kit import Choice
from bot.store.records import TableRecord, Wait
from engine.core.prompt import Option
from engine.core.text import Plural, Sense, Text

MINUTE, HOUR, DAY = 60, 3600, 86400
IDLE_LOBBY = 6 * HOUR
ABANDONED = 30 * DAY
KEPT = 7 * DAY
"""A finished table can be browsed for this long."""
GRACE = MINUTE
"""A player who has just moved is not late."""
MOST_OVERTIME = 10 * MINUTE
ROLL_CALL = 20 * HOUR
"""How often a game with no clock looks for who has left the guild, unless any player can resume it."""
MOST_MISSES = 3
_THINKING = 10 * MINUTE


class Pace(NamedTuple):
    label: Text
    allowed: int | None
    reminders: tuple[int, ...]


PACES = {
    "live-3": Pace(Text("Live, 3 minutes a turn"), 3 * MINUTE, (2 * MINUTE,)),
    "live-5": Pace(Text("Live, 5 minutes a turn"), 5 * MINUTE, (3 * MINUTE,)),
    "live-10": Pace(Text("Live, 10 minutes a turn"), 10 * MINUTE, (7 * MINUTE,)),
    "relaxed": Pace(Text("Relaxed, a day a turn"), DAY, (12 * HOUR, 21 * HOUR)),
    "post-2": Pace(Text("By post, 2 days a turn"), 2 * DAY, (DAY, 42 * HOUR)),
    "post-3": Pace(Text("By post, 3 days a turn"), 3 * DAY, (2 * DAY, 66 * HOUR)),
    "post-7": Pace(Text("By post, 7 days a turn"), 7 * DAY, (3 * DAY, 6 * DAY)),
    "untimed": Pace(Text("Untimed"), None, (DAY, 3 * DAY)),
}
_SUITS = {
    "live-5": Text("Everybody is here now"),
    "relaxed": Text("Everybody looks in each day"),
    "post-3": Text("For busy weeks"),
    "untimed": Text("Nobody is ever late"),
}
PACE = Choice(
    "~pace",
    Text("Pace"),
    [Option(key, pace.label, _SUITS.get(key, "")) for key, pace in PACES.items()],
    ["relaxed"],
    common=list(_SUITS),
)
AWAY = Choice(
    "~away",
    Text("Time away"),
    [
        Option("0", Sense("no time away", "None")),
        *(
            Option(
                str(days),
                Plural("Up to {count} day", "Up to {count} days", days),
                Text("For each player, in all"),
            )
            for days in (3, 7, 14)
        ),
    ],
    ["7"],
)


def timed(record: TableRecord) -> bool:
    """Whether it has a pace. Outside a server nobody can be reminded, so no clock runs."""
    return record.place.type == "server"


def by_post(record: TableRecord) -> bool:
    """Whether a turn has a day or more, so that a player can be away."""
    return timed(record) and (PACES[record.pace].allowed or 0) >= DAY


def in_force(record: TableRecord) -> Pace:
    """For whoever is awaited."""
    if not timed(record):
        return PACES["untimed"]
    return PACES[(record.wait and record.seats[record.wait.seat].kept_pace) or record.pace]


def back(record: TableRecord) -> float | None:
    """When the awaited player's absence ends, if it holds up their clock. No change of pace cuts it short."""
    until = record.seats[record.wait.seat].away_until if record.wait else 0
    return until if record.wait and until > record.wait.since else None


def _time_up(record: TableRecord, wait: Wait, since: float, allowed: int) -> float:
    """Moving earns a little more time, but no loop of moves or questions can hold a turn."""
    most: float = allowed + min(allowed, MOST_OVERTIME)
    if allowed < DAY:  # By post, an answer may come back while they are asleep.
        most = max(most - record.tally.seconds.get(wait.seat, 0), 0)
    return min(max(since + allowed, record.seats[wait.seat].moved_at + GRACE), since + most)


def deadline(record: TableRecord) -> float | None:
    allowed = in_force(record).allowed
    if not (record.wait and record.wait.told and allowed) or record.thinking or record.blocked:
        return None
    return _time_up(record, record.wait, back(record) or record.wait.since, allowed)


def announced_deadline(record: TableRecord, now: float) -> float | None:
    """For somebody who has yet to be told, the deadline that they will have if they are told now."""
    allowed = in_force(record).allowed
    if record.wait and not record.wait.told and allowed and not (record.thinking or record.blocked):
        return _time_up(record, record.wait, max(now, back(record) or now), allowed)
    return deadline(record)


def pause_over(record: TableRecord) -> float | None:
    """When any player can resume a game that one of them paused."""
    return None if record.paused_at is None or record.status != "playing" else record.paused_at + DAY


def clockless(record: TableRecord) -> bool:
    """No deadline will ever move it on, so it must not be left waiting for people who have gone."""
    return record.contested and (record.paused or not in_force(record).allowed)


def reminder(record: TableRecord) -> float | None:
    if not (record.wait and record.wait.told) or record.thinking or record.blocked or back(record):
        return None
    remaining = in_force(record).reminders[record.wait.reminders :]
    return record.wait.since + remaining[0] if remaining else None


def closing(record: TableRecord) -> float:
    """When a table that nobody touches is closed or, if it is over, deleted."""
    allowed = PACES[record.pace].allowed or 0
    idle_lobby = allowed if allowed > DAY else IDLE_LOBBY  # Those who play by post also join by post.
    return record.touched_at + {"lobby": idle_lobby, "over": KEPT}.get(record.status, ABANDONED)


def next_due(record: TableRecord, now: float) -> float:
    retry = now + _THINKING if record.thinking else None
    roll_call = now + (3 * DAY if record.unattended else ROLL_CALL) if clockless(record) else None
    times = (closing(record), deadline(record), reminder(record), back(record), pause_over(record))
    return min(time for time in (*times, retry, roll_call) if time is not None)
