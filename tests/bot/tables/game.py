"""One table of Pebbles, whose rules are called directly."""

from contextlib import asynccontextmanager

from bot.tables import turns
from bot.tables.clocks import deadlines
from bot.tables.clocks.pace import PACE
from bot.tables.lobbies import opening, starting
from bot.tables.lobbies.seat_choices import SeatChoices
from bot.tables.people.members import Member

ANN, BOB, CYD, DEE = (Member(100 + n, name) for n, name in enumerate(("Ann", "Bob", "Cyd", "Dee")))
MOD = Member(999, "Mod", moderator=True)
GUILD, CHANNEL = 7, 8


class Game:
    """Table 1, with Ann as its host."""

    def __init__(self, tables, time):
        self.tables, self.time, self.presenter = tables, time, tables.presenter

    async def do(self, rule, *arguments, **options):
        async with self.tables.change(1) as table:
            return rule(table, *arguments, **options)

    async def start(self, *others, pace="live-3"):
        for member in others:
            await opening.join(self.tables, 1, member)
        await self.do(starting.choose, ANN, PACE.key, [pace])
        async with self.tables.change(1) as table:
            await starting.start(self.tables, table, ANN)

    async def table(self):
        """Read afresh from the database."""
        self.tables.in_memory.clear()
        async with self.tables.look(1) as table:
            return table

    async def answer(self, member, answer):
        await self.do(turns.answer, member, (await self.table()).match.revision, answer)

    async def tell(self):
        await self.do(deadlines.told, (await self.table()).record.wait)

    async def wait(self, seconds):
        await self.time.advance(self.tables, seconds)

    async def log(self, reader=None):
        table = await self.table()
        seat = reader and table.record.seat_of(reader.id)
        return [table.sentence(event) for event in table.seen_by(seat, table.events)]

    async def results(self):
        rows = await self.tables.store.database.rows("SELECT user_id, played, won FROM results")
        return {user_id: (played, won) for user_id, played, won in rows}

    @asynccontextmanager
    async def choosing(self, member):
        async with self.tables.change(1) as table:
            choices = SeatChoices(self.tables, table, member)
            yield choices, (await choices.menus())[0].choice
