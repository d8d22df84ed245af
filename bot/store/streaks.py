"""The days whose puzzle each member has solved."""

from datetime import date, timedelta

from bot.store.database import Database


class Streaks:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def add(self, user_id: int, day: date) -> None:
        await self._db.write("INSERT OR IGNORE INTO solved_puzzles VALUES (?, ?)", user_id, day.isoformat())

    async def through(self, user_id: int, day: date) -> int:
        """How many days in a row they have solved, of which this is one. 0 if they have not solved it."""
        stored = await self._db.column("SELECT day FROM solved_puzzles WHERE user_id = ?", user_id)
        days, run = set(map(date.fromisoformat, stored)), set()
        for step in (timedelta(1), timedelta(-1)):
            each = day
            while each in days:
                run.add(each)
                each += step
        return len(run)
