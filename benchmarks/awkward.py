"""Clicks and uploads that look small, and would stall the bot if they were handled in the obvious way."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import cache
from io import BytesIO
from itertools import count
from typing import Any

from PIL import Image

from benchmarks.positions import Table as Match
from benchmarks.rig import Rig
from bot.games.registry import load_kit
from bot.store.places import Place
from bot.store.records import Seat, TableRecord
from engine.shipfic.cards.card import Pack
from engine.shipfic.cards.library import CORE, find_card, official_packs
from engine.shipfic.game import SHIPFIC
from engine.shipfic.importing import read_pack
from engine.shipfic.rules.by_hand.offers import USE
from engine.shipfic.scenario.position import lay_out
from engine.shipfic.scenario.schema import Scenario
from engine.shipfic.state.cells import place
from tests.bot.games.shipfic.zips import MANIFEST, png, zipped
from tests.bot.tables.rig import managed
from tests.process.payloads import NEXT_DOOR, guild_of
from tests.process.stand_in import PATIENCE
from tests.process.tables import Players, users_in

CHAIN_GRID, REARRANGED_GRID, WIDTH = 48, 60, 8
ROUNDS = 4
_NAMES = "Rarity", "Applejack", "Fluttershy", "Pinkie Pie", "Rainbow Dash", "Zecora", "Spike"
_HUB, _CHAIN, _PLAIN_GOAL = "Princess CelestAI", "Full House", "Empty House"
_CHANNEL = NEXT_DOOR + 10_000
Job = Callable[[], Awaitable[int]]
"""Returns how many clicks or uploads it took."""


@cache
def _guests() -> Pack:
    keywords = [f"{_NAMES[0]}, {_NAMES[1]}", *(_NAMES[n % len(_NAMES)] for n in range(REARRANGED_GRID))]
    rows = [f"Pony``Female!Unicorn`Visitor {n}`{names}, Guest``" for n, names in enumerate(keywords)]
    rows += [f"Ship``Ship`Meeting {n}```" for n in range(REARRANGED_GRID + 1)]
    rows += [
        f"Goal``Goal!3`{_CHAIN}``8 different Guests are shipped in a chain.`",
        f"Goal``Goal!3`{_PLAIN_GOAL}``99 Guests are shipped in a chain.`",
        "Ship``Ship`Spring Cleaning``Tidy up the grid however seems best.`",
    ]
    return read_pack("\n".join(rows).encode(), "Guests").pack.played_by_hand()


def _grid(ponies: int, card: str, goal: str = _CHAIN) -> Match:
    """Columns that hang from the Start's row, with this card and a Ship in the first player's hand."""
    cells = [(at % WIDTH, at // WIDTH) for at in range(1, ponies)]
    scenario = Scenario(
        name=card,
        ponies={place(cell): f"Visitor {n}" for n, cell in enumerate(cells)},
        ships=tuple(place((x, y - 1) if y else (x - 1, y), (x, y)) for x, y in cells),
        goals=(goal, "Pomf!", "Pretty Pretty Princess"),
        hand=(card, "Meeting 0"),
        target=99,
    )
    packs = [official_packs()[CORE], official_packs()["gracious-givers"], _guests()]
    return Match(SHIPFIC, lay_out(scenario, packs))


def _played(ponies: int, title: str, goal: str = _CHAIN) -> Match:
    """At the question that this Pony's power asks."""
    match = _grid(ponies, title, goal)
    assert match.prompt
    card = find_card(match.state.cards.values(), title).id
    match.answer(0, next(answer for answer in match.prompt.answers() if answer[0] == card))
    return match


def _rearranging_by_hand() -> Match:
    match = _grid(REARRANGED_GRID, "Spring Cleaning")
    match.answer(0, [USE, find_card(match.state.cards.values(), "Spring Cleaning").id])
    match.answer(0, ["move", "grid"])
    return match


@cache
def _thin_zip() -> bytes:
    Image.new("1", (1, 16_000_000)).save(file := BytesIO(), "PNG")
    return zipped({"cards.pon": MANIFEST, "gull.png": file.getvalue()})


class _Persistent(Players):
    """One player, who never declines a power or stops using it."""

    def choose(self) -> tuple[dict[str, Any], list[str]] | None:
        while (choice := super().choose()) and choice[0].get("label", "").startswith(("Done", "Skip")):  # type: ignore[no-untyped-call]
            pass
        return choice  # type: ignore[no-any-return]


class Awkward:
    def __init__(self, rig: Rig, pause: float = 0) -> None:
        """`pause` is the seconds between two clicks."""
        self._rig, self._pause = rig, pause
        self._channels, self._uploaders = count(_CHANNEL), count(1)
        self.jobs: dict[str, Job] = {
            "chain": lambda: self.move(self._chains.pop()),
            "bunny": lambda: self.move(self._bunny),
            "rearrange": lambda: self.move(self._by_hand),
            "thin_zip": lambda: self.upload(_thin_zip(), "16,000,000"),
        }

    async def lay(self, rounds: int) -> None:
        """Enough tables to do each job this often."""
        _thin_zip()
        self._chains = await self.tables([_played(CHAIN_GRID, _HUB) for _ in range(rounds)])
        bunny = _played(REARRANGED_GRID - 1, "Bunny Hare Rabbit")
        self._bunny, self._by_hand = await self.tables([bunny, _rearranging_by_hand()])

    async def tables(self, matches: list[Match]) -> list[Players]:
        data, tables = self._rig.host.data, []
        async with managed(data, load_kit("shipfic", data), time.time) as manager:
            for match in matches:
                channel = next(self._channels)
                seats = [Seat(name=f"member{user}", user_id=user) for user in users_in(channel)]
                host, guild = seats[0].user_id, guild_of(channel)
                record = TableRecord(
                    game="shipfic", place=Place("server", guild, channel), host=host, seats=seats
                )
                await manager.add(record)
                async with manager.change(record.id) as table:
                    table.begin(match)
                tables.append(_Persistent(self._rig.discord, channel, people=1, seed=channel))
        return tables

    async def move(self, players: Players) -> int:
        clicks, before = 0, players.revision
        while before is None or players.revision == before:
            await asyncio.sleep(self._pause)
            await players.click()
            assert players.revision is not None, players.panel.text
            clicks, before = clicks + 1, players.revision if before is None else before
        return clicks

    async def upload(self, data: bytes, expected: str) -> int:
        """By a new member each time, since one may upload only so often."""
        await asyncio.sleep(self._pause)
        user = users_in(_CHANNEL)[-1] + next(self._uploaders)
        click = await self._rig.discord.upload(user, NEXT_DOOR, "packs", f"Quay {user}.zip", data)
        reply = await asyncio.wait_for(asyncio.shield(click.shown), PATIENCE)
        assert expected in reply.text, reply.text
        return 1


async def costs(rig: Rig) -> dict[str, float]:
    """CPU time for a click or an upload of each kind, on a bot that is doing nothing else."""
    awkward = Awkward(rig)
    await awkward.lay(ROUNDS + 1)
    plain = await awkward.tables([_grid(REARRANGED_GRID, "Lyra") for _ in range(ROUNDS + 1)])
    chainless = await awkward.tables([_played(CHAIN_GRID, _HUB, _PLAIN_GOAL) for _ in range(ROUNDS + 1)])
    ordinary_zip = zipped({"cards.pon": MANIFEST, "gull.png": png(size=(788, 1088))})
    jobs: dict[str, Job] = {
        "ordinary_click": lambda: awkward.move(plain.pop()),
        "ordinary_celestai": lambda: awkward.move(chainless.pop()),
        "ordinary_zip": lambda: awkward.upload(ordinary_zip, "1 of 3"),
        **awkward.jobs,
    }

    async def cpu_ms() -> float:
        return await rig.cpu_ms() + rig.cpu_ms_by_worker().total()

    figures = {}
    for name, job in jobs.items():
        await job()  # The first draws a whole grid, or starts a worker.
        before = await cpu_ms()
        steps = sum([await job() for _ in range(ROUNDS)])
        figures[f"{name}_ms"] = (await cpu_ms() - before) / steps
    return figures
