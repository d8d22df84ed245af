"""Work that must not hold up the event loop: one thread draws, and processes think."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from bot.games.kit import Kit, Picture, Upload
from engine.core.match import Match
from engine.core.prompt import Answer
from engine.core.save import Save

P = ParamSpec("P")
T = TypeVar("T")
_MOST_ANSWERS = 100


def processes() -> Executor:
    count = max(1, min(4, (os.cpu_count() or 2) - 1))
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _begin_worker)


class Workers:
    def __init__(self) -> None:
        self._drawing = ThreadPoolExecutor(1, "drawing")
        self._thinking: Executor | None = None

    async def draw(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._drawing, partial(job, *args, **kwargs))

    async def think(
        self, job: Callable[Concatenate[Kit[Any], P], T], kit: Kit[Any], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a job on the worker's own kit of the same kind."""
        pool = self._thinking = self._thinking or processes()
        work = partial(_on_kit, job, type(kit), kit.data_dir, *args, **kwargs)
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, work)
        except BrokenExecutor:
            if self._thinking is pool:  # A worker was killed. The next job gets new ones.
                self._thinking = None
            raise

    async def close(self) -> None:
        for pool in (self._drawing, self._thinking):
            if pool:
                await asyncio.to_thread(pool.shutdown, cancel_futures=True)


def take_turn(kit: Kit[Any], save: Save, level: str, seed: int) -> list[Answer]:
    """A computer's answers, until its turn ends or somebody else is asked."""
    match, computer = Match.load(kit.game, save), kit.game.computers()[level]
    assert match.prompt
    seat, turn = match.prompt.seat, match.turn
    answers: list[Answer] = []
    while match.prompt and (match.prompt.seat, match.turn) == (seat, turn) and len(answers) < _MOST_ANSWERS:
        answers.append(computer(match, seed + len(answers)))
        match.answer(seat, answers[-1])
    return answers


def hint(kit: Kit[Any], save: Save, seed: int) -> list[str]:
    return list(kit.hint(Match.load(kit.game, save), seed))


def replay(kit: Kit[Any], save: Save, frames: Sequence[str], most_bytes: int) -> Picture | None:
    return kit.replay(Match.load(kit.game, save).view(None), frames, most_bytes)


def read_upload(kit: Kit[Any], filename: str, data: bytes) -> tuple[Upload, int]:
    """Also counts its cards."""
    upload = kit.read_upload(filename, data)
    return upload, kit.uploaded_pack(upload.stored).count


@cache
def _kit(kind: type[Kit[Any]], data_dir: Path) -> Kit[Any]:
    return kind(data_dir)


def _on_kit(job: Callable[..., T], kind: type[Kit[Any]], data_dir: Path, *args: Any, **kwargs: Any) -> T:
    return job(_kit(kind, data_dir), *args, **kwargs)


def _begin_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the bot, which stops its workers.
    if hasattr(os, "nice"):
        os.nice(5)  # People's clicks come first.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
