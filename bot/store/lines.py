"""Which lines of narration each game has told, and each server has heard."""

from collections.abc import Mapping

from bot.store.database import Database


class Lines:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def told(self, table_id: int) -> dict[tuple[int, str], str]:
        """By turn and slot."""
        rows = await self._db.rows("SELECT turn, slot, line FROM told_lines WHERE table_id = ?", table_id)
        return {(turn, slot): line for turn, slot, line in rows}

    async def heard(self, guild_id: int | None) -> dict[str, int]:
        """Each with a number that is higher the more lately it was heard."""
        return dict(await self._db.rows("SELECT line, id FROM heard_lines WHERE guild_id = ?", guild_id))

    async def tell(self, table_id: int, lines: Mapping[tuple[int, str], str]) -> None:
        """Nothing is kept of a table that has been deleted meanwhile."""
        if not lines:
            return
        async with self._db.transaction() as db:
            await db.executemany(
                "INSERT OR REPLACE INTO told_lines SELECT id, ?, ?, ? FROM tables WHERE id = ?",
                [(*slot, line, table_id) for slot, line in lines.items()],
            )
            await db.executemany(
                "INSERT OR REPLACE INTO heard_lines (guild_id, line)"
                " SELECT guild_id, ? FROM tables WHERE id = ? AND guild_id NOT NULL",
                [(line, table_id) for line in lines.values()],
            )
