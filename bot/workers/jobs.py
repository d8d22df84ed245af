"""Work that must not hold up the event loop: one thread draws, and processes think.

There are three queues, each with processes of its own: hints, packs, and what nobody has just clicked for.
"""

import asyncio
import os
import time
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from bot.games.kit import Hint, Kit, Pack, Picture, PictureRoom, Upload
from bot.games.kit.fanfic import Fanfic, Manuscript, Writer
from bot.store.guilds import GuildPack
from bot.store.uploads import stored_upload
from bot.workers.process import WorkerProcess
from engine.core.errors import Refusal
from engine.core.language import Language, reader, reading
from engine.core.match import Match
from engine.core.prompt import Answer
from engine.core.save import Save

P = ParamSpec("P")
T = TypeVar("T")
TRIES = 3
"""A job whose worker has died this often is taken to be the cause."""
SLICE_SECONDS = 0.5
"""A computer that has thought this long goes to the back of the queue before its next answer."""
IDLE_SECONDS = 600
"""A worker with no job for this long gives its memory back. Another takes about a second to start."""
_MOST_ANSWERS = 100


class Stopped(Refusal):
    def __init__(self) -> None:
        super().__init__("The bot is restarting, so nothing changed. Try again in a moment.")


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
        self, job: Callable[Concatenate[Kit[Any], P], T], kit: Kit[Any], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a job on the worker's own kit of the same kind.

        If the worker dies, the job is run again. After `TRIES` deaths this raises BrokenExecutor.
        """
        work = partial(_on_kit, reader(), job, type(kit), kit.data_dir, *args, **kwargs)
        unhurried = job in (take_turn, replay, fanfic)
        queue = self._background if unhurried else self._hints if job is hint else self._packs
        return await queue.run(work)

    async def stop_computers(self) -> None:
        """Their turns are taken up again at the next start. A replay that is not yet drawn is lost."""
        await self._background.stop()

    async def close(self) -> None:
        drawing = asyncio.to_thread(self._drawing.shutdown, cancel_futures=True)
        await asyncio.gather(drawing, self._hints.stop(), self._packs.stop(), self._background.stop())


def take_turn(
    kit: Kit[Any], save: Save, level: str, seed: int, so_far: Sequence[Answer] = ()
) -> tuple[list[Answer], bool]:
    """A computer's answers after one more slice of thought, and whether they are all.

    They are once its turn ends or somebody else is asked. How they were sliced makes no difference to them.
    """
    match, computer = Match.load(kit.game, save), kit.game.computers()[level]
    assert match.prompt
    seat, turn, answers = match.prompt.seat, match.turn, list(so_far)
    for answer in answers:
        match.answer(seat, answer)
    slice_ends = time.thread_time() + SLICE_SECONDS
    while match.prompt and (match.prompt.seat, match.turn) == (seat, turn) and len(answers) < _MOST_ANSWERS:
        if len(answers) > len(so_far) and time.thread_time() >= slice_ends:
            return answers, False
        answers.append(computer(match, seed + len(answers)))
        match.answer(seat, answers[-1])
    return answers, True


def hint(kit: Kit[Any], save: Save, seed: int) -> Hint:
    assert kit.hints
    return kit.hints.hint(Match.load(kit.game, save), seed)


def replay(kit: Kit[Any], save: Save, frames: Sequence[str], most_bytes: int) -> Picture | None:
    assert kit.replay
    return kit.replay.draw(Match.load(kit.game, save).view(None), frames, most_bytes)


def fanfic(kit: Kit[Any], save: Save, manuscript: Manuscript, most_bytes: int) -> Fanfic:
    return Writer(kit, Match.load(kit.game, save).view(None), manuscript).write(most_bytes)


def read_upload(
    kit: Kit[Any], filename: str, data: bytes, name: str = "", room: PictureRoom | None = None
) -> tuple[Upload, GuildPack]:
    """With what the store lists of it, which has no id yet."""
    assert kit.uploads
    read = kit.uploads.read(filename, data, name, room)
    pack = kit.uploads.listed(read.stored)
    return read, GuildPack(0, kit.game.id, read.id, read.title, pack.count, pack.dealt, read.picture_bytes)


def preview_upload(kit: Kit[Any], upload: GuildPack, page: int) -> tuple[Sequence[Picture], int]:
    assert kit.uploads
    return kit.uploads.preview(stored_upload(kit.data_dir, upload), page)


def count_by_hand(kit: Kit[Any], upload: GuildPack) -> int:
    return sum(card.could_be_by_hand for card in list_upload(kit, upload).cards)


def deal_by_hand(kit: Kit[Any], upload: GuildPack) -> tuple[str, int]:
    """With how many cards are then dealt."""
    assert kit.uploads
    stored = kit.uploads.by_hand(stored_upload(kit.data_dir, upload))
    return stored, kit.uploads.listed(stored).dealt


def list_upload(kit: Kit[Any], upload: GuildPack) -> Pack:
    assert kit.uploads
    pack = replace(kit.uploads.listed(stored_upload(kit.data_dir, upload)), uploaded=True)
    _ = pack.index  # It is built here, and travels with the pack.
    return pack


_Build = Callable[[Path], Kit[Any]]


@cache
def _kit(kind: _Build, data_dir: Path) -> Kit[Any]:
    return kind(data_dir)


def _on_kit(
    language: Language, job: Callable[..., T], kind: _Build, data_dir: Path, *args: Any, **kwargs: Any
) -> T:
    with reading(language):
        return job(_kit(kind, data_dir), *args, **kwargs)
