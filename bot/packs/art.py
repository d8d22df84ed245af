"""Downloading a game's printed cards while the bot runs."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from bot.games.kit import ArtPart
from engine.core.errors import Refusal
from engine.core.text import Text, Words


@dataclass(slots=True)
class Install:
    done: int = 0
    total: int = 0
    failed: Sequence[Words] = ()
    stopped: Words = ""
    """Why it could not go on."""
    watcher: object = None
    """The one message that is kept up to date."""
    over: asyncio.Event = field(default_factory=asyncio.Event)

    async def run(self, art: ArtPart, closing: Callable[[], bool]) -> None:
        def progress(done: int, total: int) -> None:
            self.done, self.total = done, total
            if closing():
                raise Refusal(Text("The bot is restarting."))

        try:
            self.failed = await asyncio.to_thread(art.install, progress)
        except Refusal as refusal:
            self.stopped = refusal.words
        except Exception:
            self.stopped = Text("Something went wrong in the bot, and it has been logged.")
            raise
        finally:
            self.over.set()
