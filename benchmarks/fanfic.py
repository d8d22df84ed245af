"""The fanfic of a very long game, with printed art and the longest story on every turn.

`fanfic` ends an eight-player game of 400 turns, with printed art and a 400-character story on every turn. It
gives the peak memory of the bot and its workers until the file is posted (`rss_mb_long_fanfic`, at most 450),
and the file's size (`long_fanfic_mb`, at most 8 MiB).
"""

import asyncio
import time

from benchmarks.rig import Rig, running_bot
from bot.games.registry import load_kit
from bot.store.places import Place
from bot.store.records import Seat, Story, TableRecord
from bot.tables.stories import MOST_LETTERS
from engine.core.game import Setup
from engine.core.match import Match
from engine.shipfic.cards.library import official_packs
from engine.shipfic.game import SHIPFIC
from tests.bot.tables.rig import managed
from tests.process.payloads import GUILD
from tests.process.stand_in import until
from tests.process.tables import users_in

TURNS, QUICK_TURNS, SEATS, CHANNEL = 400, 16, 8, 1


async def _lay(rig: Rig, host: int, turns: int) -> None:
    packs = [pack.id for pack in official_packs().values() if not pack.browse_only]
    seats = [Seat(name=f"member{user}", user_id=user) for user in range(host, host + SEATS)]
    record = TableRecord(game="shipfic", place=Place("server", GUILD, CHANNEL), host=host, seats=seats)
    async with managed(rig.host.data, load_kit("shipfic", rig.host.data), time.time) as tables:
        await tables.add(record)
        async with tables.change(record.id) as table:
            table.begin(Match.start(SHIPFIC, Setup(SEATS, 0, {"packs": packs, "target": ["50"]})))
            while table.turn < turns:
                assert table.prompt, "The game ended too soon."
                table.answer(table.prompt.seat, table.prompt.default())
            table.record.stories = [
                Story(turn=turn, user_id=host, name="Ann", words="愛" * MOST_LETTERS) for turn in range(turns)
            ]


async def fanfic(*, quick: bool) -> dict[str, float]:
    async with running_bot(printed=True) as rig:
        discord, host = rig.discord, users_in(CHANNEL)[0]
        await until(lambda: "Ready." in rig.host.log)
        await rig.cpu_ms()  # Or its start-up could find the table half laid.
        await _lay(rig, host, QUICK_TURNS if quick else TURNS)
        await (await discord.slash(host, CHANNEL, "hand")).shown
        panel = await (await discord.slash(host, CHANNEL, "table")).shown
        question = await (await discord.press(host, panel, panel.button("End game"))).shown
        await rig.cpu_ms()
        discord.pictures, began, peak = [], time.perf_counter(), 0.0
        await discord.press(host, question, question.button("Yes, end it"))
        async with asyncio.timeout(300):
            while not any("📖" in post.text for post in discord.messages.values()):
                peak = max(peak, rig.rss_mb())
                await asyncio.sleep(0.05)
        seconds = time.perf_counter() - began
        size = max(len(file) for file in discord.pictures if file.startswith(b"<!doctype"))
    return {"rss_mb_long_fanfic": peak, "long_fanfic_seconds": seconds, "long_fanfic_mb": size / 1e6}
