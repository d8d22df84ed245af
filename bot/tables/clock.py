"""The table clock. It stands still while the bot is down, so downtime counts against nobody."""

from collections.abc import Callable
from typing import Any

from discord.ext import tasks
from discord.utils import utcnow

Alarm = tasks.Loop[Any]


def wall_time() -> float:
    return utcnow().timestamp()


def set_alarm(seconds: float, ring: Callable[[], object]) -> Alarm:
    """Unlike `call_later`, this is a wait that the demo's simulated Discord does not sit through."""

    @tasks.loop(seconds=seconds)
    async def alarm() -> None:
        if alarm.current_loop:  # The first round is at once.
            alarm.stop()
            ring()

    alarm.start()
    return alarm


class Clock:
    def __init__(self) -> None:
        self._behind = 0.0
        self._stopped_at: float | None = None

    def now(self) -> float:
        return wall_time() - self._behind if self._stopped_at is None else self._stopped_at

    def on_the_wall(self, time: float) -> float:
        return time - self.now() + wall_time()

    def stop(self) -> None:
        self._stopped_at = self.now()

    def run_from(self, time: float) -> None:
        self._behind, self._stopped_at = wall_time() - time, None
