"""Coming and going: joining, leaving, computers, and being removed."""

from collections.abc import Sequence
from itertools import chain, count
from typing import Literal

from bot.names import look_of
from bot.store.closing import Closed
from bot.store.pen_names import PEN_NAMES, pen_name
from bot.store.posts import Removal
from bot.store.records import Seat
from bot.tables.people import results
from bot.tables.people.members import Member, require_host
from bot.tables.table import Table
from engine.core.errors import Refusal
from engine.core.text import Plural, Text

MOST_HANDOVERS = 100


class WouldEndGame(Refusal):
    """Nothing has changed. Ask, and if they are sure, say so."""


def joinable(table: Table) -> list[int]:
    """The seats that a newcomer may take in mid-game, vacated ones first."""
    record = table.record
    seats = table.match.open_seats() if record.contested else ()
    return [seat for seat in seats if seat < len(record.seats) or record.late_joining]


def has_room(table: Table) -> bool:
    """For a computer, which the host can add whether or not late joining is allowed."""
    if table.record.status == "lobby":
        return len(table.record.seats) < table.kit.seats[-1]
    return table.record.contested and bool(table.match.open_seats())


def levels(table: Table) -> list[str]:
    """Of computer, the weakest first."""
    return list(table.kit.game.computers())


def join(table: Table, newcomer: Seat) -> None:
    table.require_open()
    record = table.record
    if record.seat_of(newcomer.user_id) is not None:
        raise Refusal(Text("You are already at this table."))
    if newcomer.user_id in record.removed:
        raise Refusal(Text("You were removed from this table, so you cannot join it again."))
    if record.status == "lobby":
        if not has_room(table):
            raise Refusal(Text("This table is full: it seats {most}.", most=table.kit.seats[-1]))
        record.seats.append(newcomer)
        return
    seats = table.match.open_seats() if newcomer.computer else joinable(table)
    if not seats:
        shut = table.match.open_seats() and not record.late_joining
        raise Refusal(
            Text("The host has not opened this game to newcomers.") if shut else Text("No seat is open.")
        )
    earlier = [s for s in (*record.former, *record.seats) if s.user_id and s.user_id == newcomer.user_id]
    if (turns := max((seat.returns_on for seat in earlier), default=0) - table.turn) > 0:
        raise Refusal(
            Plural(
                "You left this game, so you can join it again in {count} turn.",
                "You left this game, so you can join it again in {count} turns.",
                turns,
            )
        )
    newcomer.days_away = max((seat.days_away for seat in earlier), default=0)
    newcomer.overruled_others = any(seat.overruled_others for seat in earlier)
    own = [n for n in seats if n < len(record.seats) and record.seats[n].user_id == newcomer.user_id]
    _hand_over(table, number := (own or seats)[0], newcomer)
    table.deal_in(number)


def _hand_over(table: Table, number: int, newcomer: Seat) -> None:
    """Whoever sat there before is remembered, for the log and the results."""
    record = table.record
    if len(record.former) >= MOST_HANDOVERS:
        raise Refusal(
            Plural(
                "Seats have changed hands {count} time in this game, which is the limit.",
                "Seats have changed hands {count} times in this game, which is the limit.",
                MOST_HANDOVERS,
            )
        )
    if number < len(record.seats):
        newcomer.choices = record.seats[number].choices
    if table.begun:
        for seat, person in zip(record.seats, record.people, strict=True):
            seat.person = person
        known = [*record.former, *record.seats]
        returning = [seat.person for seat in known if seat.user_id and seat.user_id == newcomer.user_id]
        newcomer.person = returning[0] if returning else max(seat.person or 0 for seat in known) + 1
        for old in record.seats[number : number + 1]:
            record.former.append(old.model_copy(update={"vacated": True}))
        record.former = [seat for seat in record.former if seat.person != newcomer.person]
    record.seats[number : number + 1] = [newcomer]


def _computer(table: Table, level: str) -> Seat:
    if level not in levels(table):
        raise Refusal(Text("There is no such computer player."))
    known = (*table.record.seats, *table.record.former)
    numbers = {seat.number for seat in table.record.seats if seat.computer == level}
    # Each table starts at another name, so that a group meets them all.
    pens = chain(
        ((table.id - 1 + at) % len(PEN_NAMES) for at in range(len(PEN_NAMES))), count(len(PEN_NAMES))
    )
    pens_taken, looks = {seat.pen for seat in known}, {look_of(seat.name) for seat in known}
    return Seat(
        computer=level,
        number=next(number for number in count(1) if number not in numbers),
        pen=next(pen for pen in pens if pen not in pens_taken and look_of(pen_name(pen)) not in looks),
    )


def add_computer(table: Table, by: Member, level: str) -> Seat:
    require_host(table, by, Text("Only the host or a moderator can add a computer."))
    join(table, computer := _computer(table, level))
    return computer


def set_level(table: Table, by: Member, number: int, level: str) -> Seat:
    table.require_lobby()
    require_host(table, by, Text("Only the host or a moderator can change a computer."))
    seat = table.record.seats[number]
    if level != seat.computer:
        seat.number, seat.computer = _computer(table, level).number, level
    return seat


def replace_with_computer(table: Table, by: Member, number: int, level: str) -> None:
    """The seat keeps its cards."""
    require_host(table, by, Text("Only the host or a moderator can remove a player."))
    if _is_last_person(table, number):
        raise WouldEndGame(Text("Computers do not play on by themselves."))
    computer = _computer(table, level)
    _put_out(table, by, number, replaced=True)
    if table.begun:
        table.note("table.replaced", number, others=own_seat(table, by))
    _hand_over(table, number, computer)
    if table.begun:
        table.note("table.takes-over", number)
    _after_parting(table)


def leave(table: Table, member: Member, *, sure: bool = False) -> None:
    """Unless they are sure, only a lobby: a stale button must not cost anybody a game."""
    if not sure:
        table.require_lobby()
    vacate(table, number := table.seat_of(member.id))
    _sit_out(table, number)


def _sit_out(table: Table, number: int) -> None:
    """For a round, so that leaving and joining again is no way to a new hand or past a bad turn."""
    if table.begun:
        table.record.seats[number].returns_on = table.turn + len(table.match.seated())


def own_seat(table: Table, by: Member) -> list[int]:
    """For the log to name them, if they are playing."""
    return [number for number, seat in enumerate(table.record.seats) if seat.member == by.id]


def cost_of_leaving(table: Table, member: Member) -> Literal["game", "table", "seat"]:
    """Whether it would end the game, close the table for want of people, or only free a seat."""
    number = table.seat_of(member.id)
    return "game" if ends_without(table, number) else "table" if _is_last_person(table, number) else "seat"


def remove(table: Table, by: Member, number: int, *, sure: bool = False) -> None:
    require_host(table, by, Text("Only the host or a moderator can remove a player."))
    ends = calls_off(table, number)
    if ends and not sure:
        raise WouldEndGame(Text("The game cannot go on without {who}.", who=table.name(number)))
    if (member := table.record.seats[number].member) == by.id and not _is_last_person(table, number):
        leave(table, by, sure=True)
        return
    if ends:
        results.call_off(table, by)
    if member and member != by.id:
        table.record.removed.append(member)
    _put_out(table, by, number)
    unseat(table, number, "table.removed", () if ends else own_seat(table, by))


def calls_off(table: Table, number: int, *, replacing: bool = False) -> bool:
    """Whether the game would end if this player were removed."""
    return _is_last_person(table, number) or (not replacing and ends_without(table, number))


def _put_out(table: Table, by: Member, number: int, *, replaced: bool = False) -> None:
    record, seat = table.record, table.record.seats[number]
    if seat.member and seat.member != by.id:
        table.removals.append(Removal(seat.member, replaced, by_host=by.id == record.host))
    if table.begun:
        results.overrule(table, by, number)
        if seat.member == by.id:
            _sit_out(table, number)
        else:
            seat.overruled = True  # Even if they were late, they had not yet lost their seat.
        record.silent = [each for each in record.silent if each != number]


def _is_last_person(table: Table, number: int) -> bool:
    return table.begun and table.record.members == [table.record.seats[number].member]


def unseat(table: Table, number: int, event: str, by: Sequence[int] = ()) -> None:
    """Somebody who did not choose to go has not conceded, so their going wins nobody the game."""
    if table.begun:
        table.note(event, number, others=by)
    table.record.seats[number].overruled = True
    if ends_without(table, number):
        table.record.seats[number].vacated = True
        table.record.closed_over = number
        table.close(Closed.PLAYER_REMOVED if event == "table.removed" else Closed.PLAYER_LEFT_SERVER)
    else:
        vacate(table, number)


def ends_without(table: Table, number: int) -> bool:
    if not table.record.contested:
        return False
    trial = table.match.copy()
    trial.leave(number)
    while trial.prompt and number in trial.game.seated(trial.state):  # The action in hand comes first.
        trial.time_out()
    return trial.outcome is not None


def vacate(table: Table, number: int) -> None:
    table.require_open()
    if table.record.status == "lobby":
        del table.record.seats[number]
    else:
        table.record.seats[number].vacated = True
        table.deal_out(number)
    _after_parting(table)


def _after_parting(table: Table) -> None:
    record = table.record
    if not record.members:
        table.close(Closed.EMPTY)
    elif record.host not in record.members:
        pass_host(table, record.members[0])


def pass_host(table: Table, user_id: int) -> None:
    table.record.host = user_id
    if table.begun and not table.match.outcome:
        table.note("table.host", table.seat_of(user_id))
