"""A server that asks all it can of the bot: a huge lobby, computers on huge grids, replays, and more."""

import asyncio
import random
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, cycle

from benchmarks.awkward import Awkward
from benchmarks.positions import Table as Match
from benchmarks.positions import grid_of, ordinary_play
from benchmarks.rig import Rig
from bot.games.registry import load_kit
from bot.store.guilds import GuildPack
from bot.store.places import Place
from bot.store.records import ChannelPacks, Seat, TableRecord
from bot.tables.manager import TableManager
from bot.ui.screen import token
from engine.shipfic.cards.card import Pack
from engine.shipfic.cards.library import CORE, official_packs
from engine.shipfic.importing.files.rows import MOST_CARDS
from engine.shipfic.rules.menu import END
from tests.bot.tables.rig import managed
from tests.process.payloads import NEXT_DOOR, guild_of
from tests.process.stand_in import PATIENCE, Click, Message, until
from tests.process.tables import Players, users_in

UPLOADS = 10
BIG_GRID, BIG_TABLES, COMPUTERS = 125, 2, 5
REPLAY_GRIDS = range(2, 50)
WORK = {"lobby": 1, "thinking": BIG_TABLES, "replay": 1}
"""How much of each is in hand under the full load."""
AWKWARD_PAUSE = 0.5
_OFFICIAL = [name for name, pack in official_packs().items() if not pack.browse_only]


def _upload(number: int) -> Pack:
    """As large as a pack can be: the official cards over and over, under new titles."""
    name = f"fan-{number}"
    models = cycle(
        card for pack in _OFFICIAL for card in official_packs()[pack].cards if card.type != "start"
    )
    cards = (
        next(models).model_copy(update={"id": f"{name}/{n}", "title": f"Card {number}.{n}"})
        for n in range(MOST_CARDS)
    )
    return Pack(format=1, id=name, title=name, cards=tuple(cards))


def _before_the_computers() -> Iterator[Match]:
    """Huge grids at which the person, in the first seat, has only to draw."""
    for seed in count():
        match = grid_of(BIG_GRID - 1, seed, "all", seats=1 + COMPUTERS)
        if match.active == 0:
            match.answer(0, ordinary_play(match))
            assert match.prompt
            if len(match.state.ponies) == BIG_GRID and END in [each.id for each in match.prompt.step.options]:
                match.answer(0, [END])
                yield match


class HeavyServer:
    def __init__(self, rig: Rig) -> None:
        self._rig, self._discord = rig, rig.discord
        self._channels = count(NEXT_DOOR)
        self._in_hand: Counter[str] = Counter()
        self.finished: Counter[str] = Counter()
        """Lobbies shown, computers' turns taken, replays posted, and each of the awkward jobs."""
        self._awkward = Awkward(rig, AWKWARD_PAUSE)
        self.kinds = {*WORK, *self._awkward.jobs}

    @property
    def busy(self) -> bool:
        """Whether the bot has been asked for every kind of work, and has not yet delivered it."""
        return self._in_hand == Counter(WORK)

    async def lay(self, seconds: int) -> None:
        """Enough tables to stay busy for this long. A fast machine finishes about one replay a second."""
        data = self._rig.host.data
        async with managed(data, load_kit("shipfic", data), time.time) as manager:
            self._lobby = await self._lay_lobby(manager)
            positions, growth = _before_the_computers(), [grid_of(size, 0) for size in REPLAY_GRIDS]
            self._big = [
                await self._lay(manager, [next(positions)]) for _ in range(BIG_TABLES + seconds // 3)
            ]
            self._ending = [await self._lay(manager, growth) for _ in range(2 * seconds)]
            self._hinted = await self._lay(manager, [grid_of(20, 0)], hints=True)
        await self._awkward.lay(seconds // 2)

    async def _lay(self, manager: TableManager, positions: list[Match], **settings: object) -> TableRecord:
        channel = next(self._channels)
        seats = [Seat(name=f"member{user}", user_id=user) for user in users_in(channel)]
        if positions and len(positions[0].seated()) > len(seats):
            seats[1:] = [Seat(computer="hard", number=n + 1) for n in range(COMPUTERS)]
        host, guild = seats[0].user_id, guild_of(channel)
        table = TableRecord(
            game="shipfic", place=Place("server", guild, channel), host=host, seats=seats, **settings
        )
        await manager.add(table)
        for match in positions:
            async with manager.change(table.id) as laid:
                laid.begin(match)
        return laid.record if positions else table

    async def _lay_lobby(self, manager: TableManager) -> TableRecord:
        guilds, uploads = manager.store.guilds, [_upload(number) for number in range(UPLOADS)]
        packs = [*_OFFICIAL, *(pack.id for pack in uploads)]
        table = await self._lay(manager, [], choices={"packs": packs})
        for pack in uploads:
            listed = GuildPack(0, "shipfic", pack.id, pack.title, len(pack.cards))
            offered = await guilds.offer(
                table.place.guild_id, table.host, 0, listed, "", pack.model_dump_json()
            )
            await guilds.confirm(table.place.guild_id, listed._replace(id=offered))
        await guilds.set_packs(
            table.place.guild_id, table.place.channel_id, "shipfic", ChannelPacks(allowed=packs)
        )
        return table

    async def work(self) -> None:
        """Until it is cancelled."""
        async with asyncio.TaskGroup() as group:
            group.create_task(self._change_packs())
            group.create_task(self._end_games())
            group.create_task(self._be_awkward())
            for _ in range(BIG_TABLES):
                group.create_task(self._set_computers_thinking())

    async def hint(self) -> Click:
        """At a table of ordinary size. Returns once it is shown."""
        user = self._hinted.seats[self._hinted.wait.seat].user_id
        panel = await _shown(await self._discord.slash(user, self._hinted.place.channel_id, "hand"))
        click = await self._discord.press(user, panel, panel.button("Hint"))
        assert "💡" in (await _shown(click)).text
        return click

    @contextmanager
    def _awaiting(self, work: str) -> Iterator[None]:
        self._in_hand[work] += 1
        yield
        self._in_hand[work] -= 1

    async def _change_packs(self) -> None:
        """Each time to a new set of the official packs, so that no lobby is remembered."""
        discord, table, chance = self._discord, self._lobby, random.Random(0)
        optional = [token(name) for name in _OFFICIAL if name != CORE]
        await discord.slash(table.host, table.place.channel_id, "board")
        board = await until(lambda: discord.newest(table.place.channel_id, "Options"))
        panel = await _shown(await discord.press(table.host, board, board.button("Options")))
        while True:
            select, dropped = panel.controls[0], chance.sample(optional, 5)
            values = [option["value"] for option in select["options"] if option["value"] not in dropped]
            with self._awaiting("lobby"):
                panel = await _shown(await discord.press(table.host, panel, select, values))
            assert {each["value"] for each in panel.controls[0]["options"] if each["default"]} == set(values)
            self.finished["lobby"] += 1

    async def _set_computers_thinking(self) -> None:
        while True:
            table = self._big.pop()
            await Players(self._discord, table.place.channel_id, people=1).move()
            with self._awaiting("thinking"):
                turn = self._computers_turn(table)
                while turn is not None:
                    await asyncio.sleep(0.1)
                    before, turn = turn, self._computers_turn(table)
                    self.finished["thinking"] += turn != before

    def _computers_turn(self, table: TableRecord) -> int | None:
        [(record,)] = self._rig.sql("SELECT record FROM tables WHERE id = ?", table.id)
        now = TableRecord.model_validate_json(record)
        return now.wait.turn if now.thinking else None

    async def _be_awkward(self) -> None:
        for kind, job in cycle(self._awkward.jobs.items()):
            await job()
            self.finished[kind] += 1

    async def _end_games(self) -> None:
        while True:
            await self._end_game(self._ending.pop())
            self.finished["replay"] += 1

    async def _end_game(self, table: TableRecord) -> None:
        discord = self._discord
        with self._awaiting("replay"):
            reply = await _shown(await discord.slash(table.host, table.place.channel_id, "leave"))
            if reply.controls:  # It asks first.
                await discord.press(table.host, reply, reply.controls[0])
            posts = discord.messages.values()
            # With no time limit, as it waits behind computers in a bot that is frozen half the time.
            while not any(  # noqa: ASYNC110
                post.channel == table.place.channel_id and "**Replay**" in post.text for post in posts
            ):
                await asyncio.sleep(0.01)


async def _shown(click: Click) -> Message:
    return await asyncio.wait_for(asyncio.shield(click.shown), PATIENCE)
