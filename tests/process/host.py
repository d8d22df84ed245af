"""The real `ponytable` command, as a process that talks to the stand-in."""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from tests.process.stand_in import IDENTIFY, PATIENCE, TOKEN, until


class Host:
    def __init__(self, discord, folder: Path, module="bot.cli"):
        self._module = module
        self.discord, self.folder, self.data = discord, folder, folder / "data"
        self.process = None
        self._started = []
        self._log = folder / "log.txt"
        self._log.touch()

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        for process in self._started:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            await process.wait()

    @property
    def log(self):
        """All that every `start` so far has printed."""
        return self._log.read_text()

    async def start(self, *arguments, **settings):
        """Returns once the bot is on the gateway."""
        before = self.discord.sessions[IDENTIFY]
        process = await self.launch("run", *arguments, **settings)
        await until(lambda: self.discord.sessions[IDENTIFY] > before or process.returncode is not None)
        assert process.returncode is None, self.log

    async def launch(self, *arguments, **settings):
        with self._log.open("ab") as log:
            self.process = await self._spawn(arguments, settings, log)
        return self.process

    async def stop(self, how=signal.SIGTERM):
        """Signals the bot alone, not its workers. Returns its exit code."""
        if self.process.returncode is None:
            self.process.send_signal(how)
        return await self.ended()

    async def ended(self):
        return await asyncio.wait_for(self.process.wait(), PATIENCE)

    async def command(self, *arguments, **settings):
        """Run another command to its end. Returns its exit code and what it printed."""
        process = await self._spawn(arguments, settings, asyncio.subprocess.PIPE)
        output, _ = await asyncio.wait_for(process.communicate(), PATIENCE)
        return process.returncode, output.decode()

    async def _spawn(self, arguments, settings, output):
        ours = {"DISCORD_TOKEN": TOKEN, "PONYTABLE_API": self.discord.api, "PONYTABLE_DATA": str(self.data)}
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", self._module, *map(str, arguments)),
            env={**os.environ, "PONYTABLE_LOG": "info", "PYTHONUNBUFFERED": "1", **ours, **settings},
            cwd=self.folder,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=output,
            stderr=asyncio.subprocess.STDOUT,
            start_new_session=True,
        )
        self._started.append(process)
        return process
