"""Ordinary tables' clicks, alone and beside a server that keeps the bot as busy as it can.

Two bots play the same ten ordinary tables, of 5 to 30 Ponies, with a click about every second at each. The
ratio is of the 95th percentiles of the time from a click to its new panel, by the wall clock, over about 500
clicks a side. The bots alternate in spells of 5 seconds. One is alone. The other, which is frozen during the
first one's spells, also has a second server that never rests:

- The host of a lobby with ten 2,000-card uploads changes its official packs as soon as the last change is
  shown.
- At two tables that begin with 125 Ponies, five `hard` computers play in turn. A fresh table follows each
  round.
- A game of 48 frames ends as soon as the last one's replay is posted. Replays and computers share a queue.
- Every half second, one click or upload that looks small and could be made to cost a great deal. In rotation:
  - `chain`: Princess CelestAI's power at 48 Ponies, while a Goal asks for 8 different names in a chain. They
    have seven names between them, and one card has two.
  - `bunny`, `rearrange`: a step of Bunny Hare Rabbit's power, and one of the by-hand Rearrange, at 60 Ponies,
    with previews.
  - `thin_zip`: a zip of under a kilobyte, with a PNG of 1 by 16,000,000 pixels.

The run fails unless 70% of the clicks came while all of that was asked for and not yet delivered, two workers
each used a tenth of a core, and a lobby, a computer's turn, a replay and each of those four were finished
meanwhile. Memory is sampled every 50 ms, after a hint has started its worker too. SIGTERM is sent last, under
the same load.

Afterwards the quiet bot does each of the four alone, for its CPU time a click or upload, workers included
(`chain_ms` and so on). Beside them are an ordinary play at 60 Ponies (`ordinary_click_ms`), the same CelestAI
play under a Goal that needs no search (`ordinary_celestai_ms`), and a zip with one finished card
(`ordinary_zip_ms`).
"""

import asyncio
import os
import random
import signal
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import median

from benchmarks.awkward import costs
from benchmarks.heavy_server import HeavyServer
from benchmarks.positions import grid_of
from benchmarks.rig import Rig, running_bot
from benchmarks.timing import percentile
from tests.process.stand_in import until
from tests.process.tables import Players

TABLES, SECONDS_A_CLICK = 10, 1
QUICK_SPELLS, SPELLS, SPELL_SECONDS = 2, 10, 5
MOST_SPELLS = 20
"""It goes on until work of each kind has been finished."""
LEAST_BUSY = 0.7
"""Of the clicks beside the heavy server. The others fall between two of its jobs."""
LEAST_WORKERS, LEAST_WORKER_SHARE = 2, 0.1
"""One for the lobby and one for the rest, and how much of a core each must have used."""


@dataclass
class _Side:
    """One bot and its ordinary tables."""

    rig: Rig
    tables: list[Players]
    busy: Callable[[], bool] = lambda: True
    waits: list[float] = field(default_factory=list)
    """Milliseconds from a click to its panel."""
    busy_clicks: int = 0
    peak_mb: float = 0

    async def play(self, spell: int) -> None:
        end = time.perf_counter() + SPELL_SECONDS
        await asyncio.gather(self._weigh(end), *(self._click(players, spell, end) for players in self.tables))

    async def _click(self, players: Players, spell: int, end: float) -> None:
        """At moments drawn beforehand, so that a stall is felt by every click that falls in it."""
        chance, due = random.Random(f"{spell} {players.channel}"), end - SPELL_SECONDS
        while (due := due + chance.uniform(0.2, 1.8) * SECONDS_A_CLICK) < end:
            await asyncio.sleep(due - time.perf_counter())
            self.busy_clicks += self.busy()
            click = await players.click()
            self.waits.append(1000 * (time.perf_counter() - click.sent_at))

    async def _weigh(self, end: float) -> None:
        while time.perf_counter() < end:
            self.peak_mb = max(self.peak_mb, self.rig.rss_mb())
            await asyncio.sleep(0.05)


async def _side(rig: Rig) -> _Side:
    return _Side(rig, await rig.open_tables([grid_of(5 + 25 * n // (TABLES - 1), n) for n in range(TABLES)]))


async def neighbours(*, quick: bool) -> dict[str, float]:
    """Two bots play the same games in alternate spells. The busy one is frozen during the other's."""
    spells = QUICK_SPELLS if quick else SPELLS
    async with running_bot() as quiet, running_bot() as rig:
        alone, beside, server = await _side(quiet), await _side(rig), HeavyServer(rig)
        beside.busy = lambda: server.busy
        await server.lay(spells * SPELL_SECONDS + 20)
        async with asyncio.TaskGroup() as group:
            load = group.create_task(server.work())
            await server.hint()  # The first starts a worker, whose memory counts from here on.
            await until(lambda: server.finished["lobby"] and server.finished["replay"])
            finished, cpu = server.finished.copy(), rig.cpu_ms_by_worker()
            spell = 0
            while spell < spells or (spell < MOST_SPELLS and server.kinds - {*server.finished - finished}):
                await beside.play(spell := spell + 1)
                os.killpg(rig.host.process.pid, signal.SIGSTOP)
                await alone.play(spell)
                os.killpg(rig.host.process.pid, signal.SIGCONT)
            finished, cpu = server.finished - finished, rig.cpu_ms_by_worker() - cpu
            _require_load(beside, server, finished, cpu, spell * SPELL_SECONDS)
            hint = await server.hint()
            hint_ms, with_hints = 1000 * (time.perf_counter() - hint.sent_at), rig.rss_mb()
            await until(lambda: server.busy)
            load.cancel()
        began = time.perf_counter()
        await rig.host.stop()
        stopping = time.perf_counter() - began
        awkward = await costs(quiet)
    return {
        "click_beside_heavy_over_alone": percentile(beside.waits, 0.95) / percentile(alone.waits, 0.95),
        "click_beside_heavy_p95_ms": percentile(beside.waits, 0.95),
        "click_alone_p95_ms": percentile(alone.waits, 0.95),
        "click_beside_heavy_median_ms": median(beside.waits),
        "click_alone_median_ms": median(alone.waits),
        "click_beside_heavy_worst_ms": max(beside.waits),
        "clicks_beside_heavy": len(beside.waits),
        "share_under_full_load": beside.busy_clicks / len(beside.waits),
        "heavy_lobbies": finished["lobby"],
        "heavy_turns": finished["thinking"],
        "heavy_replays": finished["replay"],
        "heavy_cores": cpu.total() / 1000 / (spell * SPELL_SECONDS),
        "hint_beside_heavy_ms": hint_ms,
        "rss_mb_whole_bot": beside.peak_mb,
        "rss_mb_after_a_hint": with_hints,
        "sigterm_seconds": stopping,
        **awkward,
    }


def _require_load(
    beside: _Side, server: HeavyServer, finished: Counter[str], cpu_ms: Counter[int], seconds: float
) -> None:
    working = sum(spent >= 1000 * seconds * LEAST_WORKER_SHARE for spent in cpu_ms.values())
    met = beside.busy_clicks / len(beside.waits)
    if met < LEAST_BUSY or working < LEAST_WORKERS or server.kinds - {*finished}:
        raise RuntimeError(
            f"The heavy work was not going on: {beside.busy_clicks} of {len(beside.waits)} clicks met all of"
            f" it, {working} workers were working, and they finished {dict(finished)}."
        )
