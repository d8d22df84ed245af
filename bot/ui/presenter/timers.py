"""Time as discord.py keeps it, which a simulated Discord can move."""

from collections.abc import Callable

from discord.ext import tasks
from discord.utils import utcnow

from bot.tables.clocks.clock import Alarm
from engine.core.language import ENGLISH, reading


def wall_time() -> float:
    return utcnow().timestamp()


def set_alarm(seconds: float, ring: Callable[[], object]) -> Alarm:
    """Unlike `call_later`, this is a wait that the demo's simulated Discord does not sit through."""

    @tasks.loop(seconds=seconds)
    async def alarm() -> None:
        if alarm.current_loop:  # The first round is at once.
            alarm.stop()
            ring()

    with reading(ENGLISH):  # A task would inherit the language of whoever's click set it.
        alarm.start()
    return alarm
