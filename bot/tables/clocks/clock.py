"""The table clock. It stands still while the bot is down, so downtime counts against nobody."""

from collections.abc import Callable
from typing import Protocol


class Alarm(Protocol):
    def cancel(self) -> object: ...


class Clock:
    def __init__(
        self, wall_time: Callable[[], float], set_alarm: Callable[[float, Callable[[], object]], Alarm]
    ) -> None:
        """Real time comes from outside, so that a simulated Discord or a test can move it."""
        self.wall_time, self.set_alarm = wall_time, set_alarm
        self._behind = 0.0
        self._stopped_at = 0.0
        self._outages: set[str] = set()

    def now(self) -> float:
        return self._stopped_at if self._outages else self.wall_time() - self._behind

    def on_the_wall(self, time: float) -> float:
        return time - self.now() + self.wall_time()

    def move_to(self, time: float) -> None:
        self._behind, self._stopped_at = self.wall_time() - time, time

    def stop(self, outage: str) -> None:
        """It runs again once every outage has ended."""
        self.move_to(self.now())
        self._outages.add(outage)

    def resume(self, outage: str) -> None:
        self.move_to(self.now())
        self._outages.discard(outage)
