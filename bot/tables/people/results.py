"""What a game adds to `/stats`: no win or loss that was not earned."""

from bot.store.closing import Closed
from bot.store.records import Seat
from bot.store.tables import Result
from bot.tables.clocks import pace
from bot.tables.people.members import Member
from bot.tables.table import Table


def results(table: Table) -> list[Result]:
    """Whoever chose to leave has played and lost. A game that was called off counts only if conceded."""
    record, outcome = table.record, table.match.outcome if table.begun else None
    if outcome is None:
        return [Result(seat.user_id, False, None) for seat in record.seats if seat.user_id and seat.conceded]
    found: dict[int, tuple[Seat, bool, int | None]]
    found = {seat.user_id: (seat, False, None) for seat in record.former if seat.user_id}
    scores = dict(enumerate(outcome.scores))
    for number, seat in enumerate(record.seats):
        if seat.user_id and not (seat.vacated and seat.user_id in record.members):
            found[seat.user_id] = seat, number in outcome.winners and not seat.vacated, scores.get(number)
    return [
        Result(user_id, won, score)
        for user_id, (seat, won, score) in found.items()
        if not (seat.overruled_others if won else seat.overruled)
    ]


def _holds_up(table: Table, number: int) -> bool:
    """They have run out of time since their last move or, where there is no clock, have been reminded."""
    record, wait = table.record, table.record.wait
    if record.seats[number].misses or number in record.silent:
        return True
    return bool(wait and wait.seat == number and wait.reminders and not pace.in_force(record).allowed)


def costs_win(table: Table, by: Member, number: int) -> bool:
    """Whether skipping or unseating this player would be one player's hand on another's game."""
    own = table.record.seat_of(by.id)
    return table.record.status == "playing" and own not in (None, number) and not _holds_up(table, number)


def overrule(table: Table, by: Member, number: int) -> None:
    """A player is skipped or unseated. Unless they had it coming, that decides nothing in `/stats`."""
    record = table.record
    if costs_win(table, by, number):
        record.seats[table.seat_of(by.id)].overruled_others = True
    if record.seats[number].user_id != by.id and not _holds_up(table, number):
        record.seats[number].overruled = True


def concedes(table: Table, by: Member) -> bool:
    """Whether calling the game off would be their loss: after its first round, with others still playing."""
    record = table.record
    others = (number for number, seat in enumerate(record.seats) if seat.member)
    return table.turn >= len(record.seats) and any(costs_win(table, by, number) for number in others)


def call_off(table: Table, by: Member) -> None:
    if concedes(table, by):
        table.record.seats[table.seat_of(by.id)].conceded = True


def offer_to_stop(table: Table, by: Member) -> None:
    """An offer lapses at its maker's next move, so nobody can keep one until they are losing."""
    table.require_open()
    record = table.record
    record.seats[table.seat_of(by.id)].would_stop = True
    if all(seat.would_stop for seat in record.seats if seat.member):
        table.close(Closed.AGREED)
