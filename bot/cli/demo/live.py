"""A simulated Discord that runs in real time. simcord is made for tests, where time stands still."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import simcord

from bot.app import create_bot

_START_SECONDS = 120
_CLICK_SECONDS = 3
"""As long as Discord waits for an answer. What a click sets off after that is shown as it happens."""
_TICK_SECONDS = 0.25


class _Impatient(simcord.Env):
    """simcord holds up the page until the bot is idle, and sits through any timer that is due meanwhile."""

    async def _settle_internal(self, **how: Any) -> None:
        with suppress(TimeoutError):
            await super()._settle_internal(**how)

    def set_clock(self) -> None:
        self.backend.advance_clock(max(time.time() - self.now().timestamp(), 0))

    async def keep_time(self) -> None:
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            if self._operation_task is None:  # A click's own wait is its only deadline.
                self.set_clock()
                await self._settle_internal(timeout=_TICK_SECONDS)  # This rings the alarms that are due.


@asynccontextmanager
async def live_discord(data: Path) -> AsyncIterator[simcord.Env]:
    bot = create_bot(data)
    env = _Impatient(bot, settle_timeout=_START_SECONDS)
    env.backend.bot_user.name = "Ponytable"
    env.set_clock()
    await env.start()
    env.settle_timeout = _CLICK_SECONDS
    ticking = asyncio.create_task(env.keep_time())
    try:
        yield env
    finally:
        ticking.cancel()
        await bot.stop_tables()
        await env.shutdown()
