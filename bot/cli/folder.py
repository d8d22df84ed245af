"""Who is using the data folder, and whether they are well."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from engine.core.errors import Refusal

LOCK, PULSE = "ponytable.lock", "ponytable.pulse"
PULSE_SECONDS = 15


@contextmanager
def claimed(data: Path) -> Iterator[None]:
    """The system frees the lock however the process ends, so a crash leaves nothing to clear up."""
    lock = FileLock(data / LOCK, blocking=False)
    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise Refusal(f"Another Ponytable is running on {data}. Stop it first.") from None
    except OSError as error:
        raise Refusal(f"{data} cannot be the data folder: {error.strerror}.") from error
    try:
        (data / PULSE).unlink(missing_ok=True)
        yield
    finally:
        (data / PULSE).unlink(missing_ok=True)
        lock.release()


def pulse(data: Path) -> None:
    (data / PULSE).touch()


def trouble(data: Path) -> str:
    try:
        silence = time.time() - (data / PULSE).stat().st_mtime
    except OSError:
        return f"No bot on {data} is connected to Discord."
    if silence > 4 * PULSE_SECONDS:
        return f"The bot has been stopped, stuck or cut off from Discord for {silence:.0f} seconds."
    return ""
