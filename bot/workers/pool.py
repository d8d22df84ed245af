"""One thread draws, and processes think.

There are three queues, each with processes of its own: hints, packs, and what nobody has just clicked for.
"""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from bot.games.kit import Kit
from bot.workers.jobs import fanfic, hint, on_kit, replay, take_turn
from bot.workers.process import WorkerProcess
from engine.core.errors import Refusal
from engine.core.language import reader
from engine.core.text import Text

P = ParamSpec("P")
T = TypeVar("T")
TRIES = 3
"""A job whose worker has died this often is taken to be the cause."""
IDLE_SECONDS = 600
"""A worker with no job for this long gives its memory back. Another takes about a second to start."""


class Stopped(Refusal):
    def __init__(self) -> None:
        super().__init__(Text("The bot is restarting, so nothing changed. Try again in a moment."))


class _Queue:
    """First come, first served. A worker is handed one job at a time, so its death costs only that job."""

    def __init__(self, most_workers: int = 1) -> None:
        self._places = asyncio.Semaphore(most_workers)
        self._idle: dict[WorkerProcess, asyncio.TimerHandle] = {}
        self._workers: set[WorkerProcess] = set()
        self._stopped = False

    async def run(self, work: Callable[[], T]) -> T:
        for _ in range(TRIES - 1):
            with suppress(BrokenExecutor):
                return await self._try(work)
        return await self._try(work)

    async def _try(self, work: Callable[[], T]) -> T:
        async with self._places:
            if self._stopped:
                raise Stopped
            loop, worker = asyncio.get_running_loop(), self._take()
            try:
                return await worker.run(work)
            except BrokenExecutor:
                self._end(worker)
                if self._stopped:
                    raise Stopped from None
                raise
            finally:
                if worker in self._workers:
                    self._idle[worker] = loop.call_later(IDLE_SECONDS, self._end, worker)

    def _take(self) -> WorkerProcess:
        """The latest to have worked, so that spare ones stay idle."""
        if self._idle:
            worker, ending = self._idle.popitem()
            ending.cancel()
        else:
            self._workers.add(worker := WorkerProcess())
        return worker

    def _end(self, worker: WorkerProcess) -> None:
        self._idle.pop(worker, None)
        if worker in self._workers:
            self._workers.remove(worker)
            asyncio.get_running_loop().run_in_executor(None, worker.shutdown)

    async def stop(self) -> None:
        self._stopped = True
        for ending in self._idle.values():
            ending.cancel()
        workers, self._workers = self._workers, set()
        await asyncio.gather(*(asyncio.to_thread(worker.shutdown) for worker in workers))


class Workers:
    def __init__(self) -> None:
        self._drawing = ThreadPoolExecutor(1, "drawing")
        self._hints, self._packs = _Queue(), _Queue()
        self._background = _Queue(max(1, min(4, (os.cpu_count() or 2) - 1)))

    async def draw(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """In the caller's language, as every job is."""
        work = partial(job, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._drawing, copy_context().run, work)

    async def think(
        self, job: Callable[Concatenate[Kit, P], T], kit: Kit, /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a job on the worker's own kit of the same kind.

        If the worker dies, the job is run again. After `TRIES` deaths this raises BrokenExecutor.
        """
        work = partial(on_kit, reader(), job, type(kit), kit.data_dir, *args, **kwargs)
        unhurried = job in (take_turn, replay, fanfic)
        queue = self._background if unhurried else self._hints if job is hint else self._packs
        return await queue.run(work)

    async def stop_computers(self) -> None:
        """Their turns, and any fanfic or replay, are taken up again at the next start."""
        await self._background.stop()

    async def close(self) -> None:
        drawing = asyncio.to_thread(self._drawing.shutdown, cancel_futures=True)
        await asyncio.gather(drawing, self._hints.stop(), self._packs.stop(), self._background.stop())
