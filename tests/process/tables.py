"""Games laid in a data folder, and people who play them by pressing what they are shown."""

import asyncio
import random
import time

from bot.games.registry import load_kit
from bot.store.places import Place
from bot.store.records import Seat, TableRecord
from bot.ui.screen import read_action
from tests.bot.tables.rig import managed
from tests.process.payloads import GUILD
from tests.process.stand_in import PATIENCE


def users_in(channel):
    return [channel * 10_000 + 1, channel * 10_000 + 2]


async def lay_tables(data, matches, *, first=1, computers=()):
    """One to a channel, from `first` on. In the channels `computers`, the second seat is a hard one."""
    async with managed(data, load_kit("shipfic", data), time.time) as tables:
        for channel, match in enumerate(matches, first):
            seats = [Seat(name=f"member{user}", user_id=user) for user in users_in(channel)]
            if channel in computers:
                seats[1] = Seat(computer="hard", number=1)
            record = TableRecord(
                game="shipfic", place=Place("server", GUILD, channel), host=seats[0].user_id, seats=seats
            )
            await tables.add(record)
            async with tables.change(record.id) as table:
                table.begin(match)


def _moves(panel, how):
    """The controls that go forward in a prompt, in one of its ways: pick, tick or done."""
    return [
        control
        for control in (panel.controls if panel else ())
        if read_action(control["custom_id"])[::3] == ["move", how]
        and not control.get("label", "").startswith(("Back", "Read on"))
    ]


class Players:
    """Everybody at one table. They choose at random, but seldom make more than two plays in a turn."""

    def __init__(self, discord, channel=1, *, people=2, seed=0):
        self.discord, self.channel, self.users = discord, channel, users_in(channel)[:people]
        self.user, self.panel = self.users[0], None
        self._random = random.Random(seed)

    @property
    def revision(self):
        """Of the panel's controls. None if it is waiting for somebody else."""
        actions = (
            read_action(control["custom_id"]) for control in (self.panel.controls if self.panel else ())
        )
        return next((int(action[2]) for action in actions if action[0] == "move"), None)

    def choose(self):
        """A control and its values, or None where the next player should open their hand."""
        if self.revision is None:
            return None
        if (end := self.panel.button("End turn")) and self._random.random() < 0.7:
            return end, []
        moves = _moves(self.panel, "done") or _moves(self.panel, "tick") + _moves(self.panel, "pick")
        control = self._random.choice(moves)
        values = [option["value"] for option in control.get("options", ())]
        return control, self._random.sample(values, control.get("max_values", 0))

    async def send(self, choice):
        if choice:
            return await self.discord.press(self.user, self.panel, *choice)
        self.user = self.users[(self.users.index(self.user) + 1) % len(self.users)]
        return await self.discord.slash(self.user, self.channel, "hand")

    async def see(self, click):
        self.panel = await asyncio.wait_for(asyncio.shield(click.shown), PATIENCE)

    async def click(self):
        click = await self.send(self.choose())
        await self.see(click)
        return click

    async def sit_down(self):
        """Open the hand of whoever is awaited."""
        while self.revision is None:
            await self.click()

    async def move(self):
        """Click until the game has moved."""
        await self.sit_down()
        before = self.revision
        while self.revision == before:
            await self.click()
