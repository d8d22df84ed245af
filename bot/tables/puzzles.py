"""The daily puzzle: a private table for each day, its hint and solution, and streaks."""

from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

from bot.store.records import Attempt, TableRecord
from bot.tables.manager import NoTable, TableManager
from bot.tables.people.members import Member
from bot.tables.table import Advice, Table
from engine.core.errors import BadSave, Refusal
from engine.core.text import Text


def today(tables: TableManager) -> date:
    return datetime.fromtimestamp(tables.clock.wall_time(), UTC).date()


async def open_todays(tables: TableManager, member: Member) -> int:
    """As they left it. Yesterday's stays, so that one who was playing at midnight can finish."""
    day, found = today(tables), None
    for table_id in await tables.store.tables.of_member(member.id, "puzzle"):
        with suppress(BadSave, NoTable):
            async with tables.look(table_id) as table:
                await streak(tables, table)  # A stop may have come between the last move and its reply.
                age = day - table.puzzle.attempt.day
            if age > timedelta(1):
                await tables.delete(table_id)
            elif not age and table.begun:
                found = found or table_id
    return found or await _begin(tables, member, day)


async def _begin(tables: TableManager, member: Member, day: date) -> int:
    game, part = next((game, kit.puzzles) for game, kit in tables.kits.items() if kit.puzzles)
    puzzle = await tables.workers.draw(lambda: part.of(day))
    record = TableRecord(
        game=game,
        kind="puzzle",
        status="playing",
        host=member.id,
        seats=[member.as_seat()],
        pace="untimed",
        previews=False,
        attempt=Attempt(day=day, puzzle=puzzle),
    )
    match = await tables.workers.draw(lambda: part.start(puzzle))
    await tables.add(record)
    async with tables.change(record.id) as table:
        table.begin(match)
    return record.id


async def streak(tables: TableManager, table: Table) -> int:
    """Counts a solved puzzle, if that is still to do. 0 for any other table, or after giving up."""
    attempt = table.record.attempt
    if not (attempt and table.solved and not attempt.gave_up and table.record.members):
        return 0
    streaks, user_id = tables.store.streaks, table.record.members[0]
    if not await streaks.through(user_id, attempt.day):
        await streaks.add(user_id, attempt.day)
    return await streaks.through(user_id, attempt.day)


def require_unsolved(table: Table) -> None:
    if table.solved:
        raise Refusal(Text("You have solved this puzzle."))


def take_hint(table: Table) -> None:
    """What they have played so far stays."""
    require_unsolved(table)
    part, attempt = table.puzzle
    attempt.hinted = True
    hint = part.first_play(attempt.puzzle)
    table.advice = Advice(0, hint, len(hint.answers) if table.match.can_undo(0) else 0)


def give_up(table: Table) -> None:
    """Back to the start, with the solution to follow."""
    if not table.puzzle.attempt.gave_up:
        require_unsolved(table)
    part, attempt = table.puzzle
    table.try_again()
    attempt.gave_up = True
    table.advice = Advice(0, part.solution(attempt.puzzle))
