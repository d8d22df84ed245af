"""A process that runs one job at a time. Jobs are pickled to its input, and results from its output.

`ProcessPoolExecutor` waits for ever on a worker that dies while it sends a large result. It also starts one
more process to track the others, and has each import the command line.
"""

import asyncio
import gc
import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue
from typing import TypeVar

from bot.render.cache import limit_tiles

T = TypeVar("T")
_TILE_BYTES = 8 * 2**20
"""A worker draws one game at a time, so it needs less than the bot does."""
_MALLOC = {"MALLOC_MMAP_THRESHOLD_": str(128 * 1024)}
"""Has glibc give large buffers back as they are freed, which it otherwise soon stops doing."""


class WorkerProcess:
    """It ends at once, even in mid-job, when it is shut down or the bot dies. Its thread only waits."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "worker")
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**_MALLOC, **os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        )

    async def run(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._ask, work)

    def shutdown(self) -> None:
        self._process.kill()
        self._thread.shutdown()
        with suppress(OSError), self._process:  # Closes the pipes, in which half a job may be left.
            pass

    def _ask(self, work: Callable[[], T]) -> T:
        jobs, replies, job = self._process.stdin, self._process.stdout, pickle.dumps(work)
        assert jobs
        assert replies
        result: T
        try:
            pickle.dump(job, jobs)
            jobs.flush()
            result, error = pickle.load(replies)
        except Exception as cause:  # After half a reply, no later one could be read.
            self._process.kill()
            raise BrokenExecutor(f"A worker process ended with code {self._process.wait()}.") from cause
        if error:
            raise error
        return result


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the bot, which stops its workers.
    if hasattr(os, "nice"):
        os.nice(10)  # People's clicks come first.
    limit_tiles(_TILE_BYTES)
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Whatever a job prints must not pass for its result.
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(jobs,), daemon=True).start()
    while True:
        replies.write(_reply(jobs.get()))
        replies.flush()
        gc.collect()  # A search leaves tens of megabytes in cycles.
        if not gc.get_freeze_count():
            gc.freeze()  # The first job imported a game, which later collections need not look at.


def _listen(jobs: SimpleQueue[bytes]) -> None:
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    os._exit(0)


def _reply(job: bytes) -> bytes:
    try:
        return pickle.dumps((pickle.loads(job)(), None))
    except Exception as error:
        error.add_note(f"In a worker process:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))


if __name__ == "__main__":
    _serve()
