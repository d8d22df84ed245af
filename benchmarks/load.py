"""Many tables at once: the cost of a click, memory, delay, requests and leaks.

`tables` gives 1,000 tables, of 5 to 30 Ponies, six clicks each in rotation. A second bot plays 300 of the
same games, with ten open at a time. The likely cost of the rotation is that 1,000 grids do not fit in the
picture cache, which the memory target bounds. Memory is sampled every ten clicks. The ratio moves by about
0.1 from run to run, so a run can miss its target.

`capacity` plays whole turns at 20 tables. A turn's requests include its ping, and the deletion of the one
before.

`ack` plays 200 brisk tables for 90 seconds, a quarter of them against `hard` computers. Each reply from
Discord takes 50 ms. A click is acknowledged with its panel if that is ready in 200 ms, and is otherwise
deferred.

`--leak` watches memory while 100 tables play on, with one player at each reading text in place of pictures.
"""

import asyncio
import random
import sys
import time
from statistics import mean

from benchmarks.positions import Table, game_of
from benchmarks.rig import Rig, running_bot
from benchmarks.timing import percentile
from bot.store import DATABASE
from bot.store.records import Settings
from tests.process.tables import Players

GLOBAL_REQUESTS_A_SECOND = 50
SECONDS_A_CLICK = 5
"""How long a player at a brisk table looks before each click."""
QUICK_SECONDS, SECONDS = 15, 90
PARTS = 5
"""The two bots change over this many times in a round."""
_REPLY_SECONDS = 0.05


def _games(seeds: range, *, printed: bool = False) -> list[Table]:
    """Grids of 5 to 30 Ponies."""
    return [game_of(5 + seed % 26, seed, printed=printed) for seed in seeds]


async def _rotate(tables: list[Players], rounds: int) -> None:
    for _ in range(rounds):
        for players in tables:
            await players.click()


async def many_tables(*, quick: bool, tables: int = 1000) -> dict[str, float]:
    """Two bots take turns. One has every table open, and the other plays the same games ten at a time."""
    rounds, part = 3 if quick else 6, tables // PARTS
    async with running_bot() as many, running_bot() as few:
        everybody, peak = await many.open_tables(_games(range(tables))), 0.0
        await _rotate(await few.open_tables(_games(range(tables, tables + 10))), rounds)  # To warm it up.
        costs: dict[Rig, list[float]] = {many: [], few: []}
        for turn in range(rounds * PARTS):
            began, first = await many.cpu_ms(), turn % PARTS * part
            for players in everybody[first : first + part]:
                await players.click()
                if players.channel % 10 == 0:
                    peak = max(peak, many.rss_mb())
            costs[many].append((await many.cpu_ms() - began) / part)
            few.drop_tables()
            ten = await few.open_tables(_games(range(turn * 10, turn * 10 + 10)))
            began = await few.cpu_ms()
            await _rotate(ten, rounds)
            costs[few].append((await few.cpu_ms() - began) / (10 * rounds))
    return {
        "tables_1000_over_10": mean(costs[many]) / mean(costs[few]),
        "click_1000_tables_ms": mean(costs[many]),
        "click_10_tables_ms": mean(costs[few]),
        "rss_mb_1000_tables": peak,
    }


async def capacity(*, quick: bool, printed: bool = False) -> dict[str, float]:
    """What a turn asks of Discord, and how fast clicks go through when twenty tables never pause."""
    rounds, clicks = 20 if quick else 100, 0
    turns_each = 1 if quick else 5
    async with running_bot(printed=printed) as rig:
        tables, discord = await rig.open_tables(_games(range(20), printed=printed)), rig.discord
        cpu, requests, uploaded = await rig.cpu_ms(), discord.requests.copy(), discord.uploaded
        for players in tables * turns_each:
            player = players.user
            while players.user == player:  # A whole turn, and the next player's My hand.
                await players.click()
                clicks += 1
        cpu = await rig.cpu_ms() - cpu
        requests, uploaded = discord.requests - requests, discord.uploaded - uploaded
        turns = len(tables) * turns_each
        began = time.perf_counter()
        await asyncio.gather(*(_rotate([players], rounds) for players in tables))
        rate = rounds * len(tables) / (time.perf_counter() - began)
    return {
        "clicks_per_second": rate,
        "click_ms": cpu / clicks,
        "clicks_per_turn": clicks / turns,
        "requests_per_turn": requests.total() / turns,
        "limited_requests_per_turn": requests["channel"] / turns,
        "upload_kb_per_click": uploaded / clicks / 1000,
        "mbit_per_table": 8 * uploaded / clicks / SECONDS_A_CLICK / 1e6,
        "tables_by_cpu": rate * SECONDS_A_CLICK,
        "tables_by_rate_limit": GLOBAL_REQUESTS_A_SECOND * clicks / requests["channel"] * SECONDS_A_CLICK,
    }


async def acknowledging(*, quick: bool, tables: int = 200) -> dict[str, float]:
    """Every table plays briskly, and one in four against a hard computer."""
    seconds, chance = QUICK_SECONDS if quick else SECONDS, random.Random(0)
    acknowledged: list[float] = []
    shown: list[float] = []

    async def play(players: Players, end: float) -> None:
        while time.perf_counter() + (pause := chance.expovariate(1 / SECONDS_A_CLICK)) < end:
            await asyncio.sleep(pause)
            click = await players.click()
            acknowledged.append(1000 * click.acknowledged_after)
            shown.append(1000 * (time.perf_counter() - click.sent_at))

    async with running_bot() as rig:
        everybody = await rig.open_tables(_games(range(tables)), computers=range(0, tables, 4))
        rig.discord.delay, end = _REPLY_SECONDS, time.perf_counter() + seconds
        thought = rig.cpu_ms_by_worker().total()
        await asyncio.gather(*(play(players, end) for players in everybody))
        thought, memory = rig.cpu_ms_by_worker().total() - thought, rig.rss_mb()
    return {
        "ack_p99_ms": percentile(acknowledged, 0.99),
        "ack_median_ms": percentile(acknowledged, 0.5),
        "panel_p99_ms": percentile(shown, 0.99),
        "ack_clicks": len(acknowledged),
        "cores_thinking": thought / 1000 / seconds,
        "rss_mb_with_computers": memory,
    }


async def leaking(clicks: int) -> dict[str, float]:
    """Memory after each tenth of a long run on 100 tables. At each, one player has pictures turned off."""
    async with running_bot() as rig:
        tables, figures = await rig.open_tables(_games(range(100))), {}
        for players in tables:
            in_words = Settings(pictures=False).model_dump_json()
            rig.sql("INSERT INTO members VALUES (?, ?)", players.users[0], in_words)
        rounds = max(clicks // 10 // len(tables), 1)
        for tenth in range(1, 11):
            await asyncio.gather(*(_rotate(tables[group::5], rounds) for group in range(5)))
            figures[f"rss_mb_at_{tenth * rounds * len(tables)}"] = rig.rss_mb()
            print(f"{tenth}0%: {rig.rss_mb():.1f} MB", file=sys.stderr)
        [(figures["games_still_open"],)] = rig.sql("SELECT count(*) FROM tables WHERE status = 'playing'")
        figures["database_mb"] = (rig.host.data / DATABASE).stat().st_size / 1e6
    return figures
