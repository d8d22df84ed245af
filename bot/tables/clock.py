"""The table clock. It stands still while the bot is down, so downtime counts against nobody."""

from discord.utils import utcnow


def wall_time() -> float:
    return utcnow().timestamp()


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
