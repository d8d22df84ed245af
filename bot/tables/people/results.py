"""What a game adds to `/stats`: no win or loss that was not earned."""

from typing import NamedTuple

from bot.store.closing import Closed
from bot.store.records import Seat
from bot.store.results import Mode, Result, Verdict
from bot.tables.clocks import pace
from bot.tables.people.members import Member
from bot.tables.table import Table


class _Player(NamedTuple):
    seat: Seat
    side: int
    verdict: Verdict | None
    """None if the game was called off by somebody else."""
    score: int | None = None

    @property
    def counts(self) -> bool:
        seat = self.seat
        unearned = seat.overruled_others if self.verdict == "won" else seat.overruled and not seat.conceded
        return bool(seat.user_id and self.verdict and not unearned)

    @property
    def forfeits(self) -> bool:
        """They gave the game up, or put a rival out of it. Neither is a way to spare a rating."""
        seat = self.seat
        return self.verdict == "lost" and (seat.conceded or seat.vacated or seat.overruled_others)


def results(table: Table, ended_at: float) -> list[Result]:
    record = table.record
    if not (table.begun and record.place.guild_id) or record.practice:
        return []
    people = _people(table)
    return [_result(table, each, people, ended_at) for each in people if each.counts]


def _people(table: Table) -> list[_Player]:
    """Whoever chose to leave has played and lost. A game that was called off counts only if conceded."""
    record, state, outcome = table.record, table.match.state, table.match.outcome
    found = []
    for number, seat in enumerate(record.former, len(record.seats)):
        found.append(_Player(seat, number, "lost" if outcome else None))
    for number, seat in enumerate(record.seats):
        side = state.team(number)[0]
        if seat.vacated and seat.user_id in record.members:
            continue
        if outcome is None:
            found.append(_Player(seat, side, "lost" if seat.conceded else None))
            continue
        verdict: Verdict = "won" if number in outcome.winners and not seat.vacated else "lost"
        if not (outcome.winners or seat.vacated or table.kit.cooperative):
            verdict = "tied"
        found.append(_Player(seat, side, verdict, table.kit.score(state, number)))
    people = {each.seat.user_id or id(each): each for each in found if not each.seat.computer}
    return [each._replace(side=0) if _unopposed(table) else each for each in people.values()]


def _unopposed(table: Table) -> bool:
    return table.kit.cooperative or len(table.record.seats) == 1


def _result(table: Table, player: _Player, people: list[_Player], ended_at: float) -> Result:
    """A rating moves for a win over somebody whose loss counts, and for a loss to somebody whose win does."""
    rivals = [each for each in people if each.side != player.side]
    counted = [each for each in rivals if each.counts]
    decided = [each for each in counted if {each.verdict, player.verdict} == {"won", "lost"}]
    if player.forfeits and not decided:
        counted = decided = [each for each in rivals if each.seat.user_id and not each.forfeits]
    # A rival who was put out leaves a game against whoever plays on.
    opposed = decided or any(not (each.seat.vacated and each.seat.overruled) for each in rivals)
    mode: Mode = "unopposed" if _unopposed(table) else "people" if opposed else "computers"
    user_id, verdict = player.seat.user_id, player.verdict
    assert user_id
    assert verdict
    against = [each.seat.user_id for each in decided if each.seat.user_id]
    return Result(user_id, mode, ended_at, player.side, verdict, player.score, against, len(counted))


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
    unseated_them = any(seat.overruled_others for seat in record.seats if seat.member == by.id)
    contested = unseated_them or any(costs_win(table, by, number) for number in others)
    return table.turn >= len(record.seats) and contested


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
