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
        self._stopped_at = 0.0
        self._outages: set[str] = set()

    def now(self) -> float:
        return self._stopped_at if self._outages else wall_time() - self._behind

    def on_the_wall(self, time: float) -> float:
        return time - self.now() + wall_time()

    def move_to(self, time: float) -> None:
        self._behind, self._stopped_at = wall_time() - time, time

    def stop(self, outage: str) -> None:
        """It runs again once every outage has ended."""
        self.move_to(self.now())
        self._outages.add(outage)

    def resume(self, outage: str) -> None:
        self.move_to(self.now())
        self._outages.discard(outage)
