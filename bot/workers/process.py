"""A process that runs one job at a time. Jobs are pickled to its input, and results from its output.

`ProcessPoolExecutor` and loky wait for ever on a worker that dies while it sends a large result. Pebble runs
the host's own script again in each worker. All three start more processes, to track the others.
"""

import asyncio
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")
_MALLOC = {"MALLOC_MMAP_THRESHOLD_": str(128 * 1024)}
"""Has glibc give large buffers back as they are freed, which it otherwise soon stops doing."""


class WorkerProcess:
    """It ends at once, even in mid-job, when it is shut down or the bot dies. Its thread only waits."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "worker")
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "bot.workers"],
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
