"""Computers' turns. They think in another process, with the table unlocked."""

from concurrent.futures import BrokenExecutor
from contextlib import suppress

from bot.tables import workers
from bot.tables.hall import Fault, Hall, NoTable
from bot.tables.publisher import Publisher
from bot.tables.reports import Report
from engine.core.prompt import Answer


class Computers:
    def __init__(self, hall: Hall, publisher: Publisher) -> None:
        self._hall, self._publisher = hall, publisher
        self._playing: set[int] = set()
        hall.watchers.append(lambda live: self.play(live.table.id) if live.table.thinking else None)

    def play(self, table_id: int) -> None:
        if table_id not in self._playing:
            self._playing.add(table_id)
            self._hall.spawn(self._play(table_id))

    async def _play(self, table_id: int) -> None:
        try:
            with suppress(NoTable):
                while not self._hall.closing and await self._take_turn(table_id):
                    pass
        finally:
            self._playing.discard(table_id)

    async def _take_turn(self, table_id: int) -> bool:
        hall = self._hall
        async with hall.look(table_id) as live:
            table, save = live.table, live.save
            if not (table.wait and table.thinking and save):
                return False
            seat, seed = table.wait.seat, table_id << 32 | live.game.revision
            level = table.seats[seat].computer
        answers: list[Answer] = []
        try:
            think, finished = hall.workers.think, False
            while not finished:
                answers, finished = await think(workers.take_turn, live.kit, save, level, seed, answers)
        except Exception as error:
            if hall.closing:
                return False
            hall.report(table_id, Report(game=table.game, save=save), error)
            if isinstance(
                error, BrokenExecutor
            ):  # Playing on would cost other tables their worker each turn.
                await pause_after_fault(hall, table_id)
                return False
            answers = []
        await self._publisher.caught_up(table_id)  # So that each turn has a message of its own.
        try:
            async with hall.change(table_id, touch=False) as live:
                if live.save == save and live.table.thinking:
                    for answer in answers:
                        live.answer(seat, answer)
                    if not answers:
                        live.skip()
        except Fault:
            await pause_after_fault(hall, table_id)
        return True


async def pause_after_fault(hall: Hall, table_id: int) -> None:
    """Nobody made the move that failed, so nobody would try another."""
    async with hall.change(table_id, touch=False) as live:
        live.table.paused = True
        live.note("An automatic move ran into a fault, which has been reported. The game is paused.")
