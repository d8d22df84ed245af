"""Computers' turns. They think in another process, with the table unlocked."""

from concurrent.futures import BrokenExecutor
from contextlib import suppress

from bot.tables.faults.reports import Report
from bot.tables.manager import Fault, NoTable, TableManager
from bot.workers import jobs
from engine.core.prompt import Answer


class Computers:
    def __init__(self, tables: TableManager) -> None:
        self._tables = tables
        self._playing: set[int] = set()
        tables.after_save.append(lambda table: self.play(table.id) if table.record.thinking else None)

    def play(self, table_id: int) -> None:
        if table_id not in self._playing:
            self._playing.add(table_id)
            self._tables.spawn(self._play(table_id))

    async def _play(self, table_id: int) -> None:
        try:
            with suppress(NoTable):
                while not self._tables.closing and await self._take_turn(table_id):
                    pass
        finally:
            self._playing.discard(table_id)

    async def _take_turn(self, table_id: int) -> bool:
        tables = self._tables
        async with tables.look(table_id) as table:
            record, save = table.record, table.stored.save
            if not (record.wait and record.thinking and save):
                return False
            seat, seed = record.wait.seat, table_id << 32 | table.match.revision
            level, taste = record.seats[seat].computer, record.seats[seat].pen
        answers: list[Answer] = []
        try:
            think, finished = tables.workers.think, False
            while not finished:
                answers, finished = await think(jobs.take_turn, table.kit, save, level, seed, answers, taste)
        except Exception as error:
            if tables.closing:
                return False
            tables.report(table_id, Report(game=record.game, save=save), error)
            if isinstance(error, BrokenExecutor):  # Playing on would cost others their worker each turn.
                await pause_after_fault(tables, table_id)
                return False
            answers = []
        await tables.presenter.caught_up(table_id)  # So that each turn has a message of its own.
        try:
            async with tables.change(table_id, touch=False) as table:
                if table.stored.save == save and table.record.thinking:
                    for answer in answers:
                        table.answer(seat, answer)
                    if not answers:
                        table.skip()
        except Fault:
            await pause_after_fault(tables, table_id)
        return True


async def pause_after_fault(tables: TableManager, table_id: int) -> None:
    """Nobody made the move that failed, so nobody would try another."""
    async with tables.change(table_id, touch=False) as table:
        table.record.paused = True
        table.note("table.fault")
