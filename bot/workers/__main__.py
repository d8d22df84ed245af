"""The worker's side of `WorkerProcess`."""

import gc
import os
import pickle
import signal
import sys
import threading
import traceback
from contextlib import suppress
from queue import SimpleQueue

from bot import memory
from bot.render.cache import limit_tiles

_TILE_BYTES = 8 * 2**20
"""A worker draws one game at a time, so it needs less than the bot does."""


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the bot, which stops its workers.
    if hasattr(os, "nice"):
        os.nice(10)  # People's clicks come first.
    memory.share_one_heap()
    limit_tiles(_TILE_BYTES)
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Whatever a job prints must not pass for its result.
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(jobs,), daemon=True).start()
    while True:
        replies.write(_reply(jobs.get()))
        replies.flush()
        gc.collect()  # A search leaves tens of megabytes in cycles.
        memory.give_back()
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
