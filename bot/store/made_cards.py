"""The cards that members make, and the packs of them that servers and tables hold."""

import json
import secrets
from typing import NamedTuple

from bot.store.database import Database
from bot.store.guilds import PACK_COLUMNS, Draft, GuildPack

MADE = "made--"
"""With a maker's mark, it is their pack's id. No other pack's has two hyphens together."""


class MadeCard(NamedTuple):
    id: int
    game: str
    revision: int
    stored: str


class Copy(NamedTuple):
    """A member's cards as they were when a server or a table was offered them."""

    pack: GuildPack
    guild_id: int
    table_id: int | None
    accepted: bool
    proposed: bool
    revisions: dict[int, int]


class MadeCards:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def mark(self, user_id: int) -> str:
        await self._db.write("INSERT OR IGNORE INTO makers VALUES (?, ?)", user_id, secrets.token_hex(6))
        return str(await self._db.value("SELECT mark FROM makers WHERE user_id = ?", user_id))

    async def of(self, user_id: int, game: str) -> list[MadeCard]:
        sql = "SELECT id, game, revision, stored FROM made_cards WHERE user_id = ? AND game = ? ORDER BY id"
        return [MadeCard(*row) for row in await self._db.rows(sql, user_id, game)]

    async def add(self, user_id: int, game: str, stored: str, most: int) -> int | None:
        """None if they have the most already."""
        async with self._db.transaction() as db:
            cursor = await db.execute(
                "INSERT INTO made_cards SELECT NULL, ?1, ?2, 1, ?3"
                " WHERE (SELECT count(*) FROM made_cards WHERE user_id = ?1 AND game = ?2) < ?4",
                (user_id, game, stored, most),
            )
            return cursor.lastrowid if cursor.rowcount else None

    async def update(self, card_id: int, stored: str) -> None:
        sql = "UPDATE made_cards SET stored = ?1, revision = revision + 1 WHERE id = ?2 AND stored != ?1"
        await self._db.write(sql, stored, card_id)

    async def delete(self, card_id: int) -> None:
        await self._db.write("DELETE FROM made_cards WHERE id = ?", card_id)

    async def copies(self, user_id: int, game: str) -> list[Copy]:
        rows = await self._db.rows(
            f"SELECT guild_id, table_id, offered_by, proposed, revisions, {PACK_COLUMNS} FROM uploads"
            " WHERE user_id = ? AND game = ?",
            *(user_id, game),
        )
        return [
            Copy(GuildPack(*pack), guild_id, table_id, not waiting, bool(proposed), _revisions(held))
            for guild_id, table_id, waiting, proposed, held, *pack in rows
        ]

    async def cut(self, pack: GuildPack, card_id: int, stored: str) -> None:
        """An accepted copy loses a card. It gets a new id as any changed pack does, or goes if empty."""
        kept = "guild_id, table_id, user_id, offered_by, offered_at, proposed"
        async with self._db.transaction() as db:
            await db.execute(
                f"INSERT INTO uploads ({PACK_COLUMNS}, report, stored, revisions, {kept})"
                " SELECT NULL, ?, ?, ?, ?, ?, ?, '', ?, json_remove(revisions, ?),"
                f" {kept} FROM uploads WHERE id = ? AND ?",
                (*pack[1:], stored, f'$."{card_id}"', pack.id, pack.cards),
            )
            await db.execute("DELETE FROM uploads WHERE id = ?", (pack.id,))

    # Packs that are brought to one table

    async def bring(self, table_id: int, upload_id: int) -> None:
        """A pack held for no guild now waits for this table's host, in place of its maker's last."""
        async with self._db.transaction() as db:
            await db.execute(
                "DELETE FROM uploads WHERE table_id = ?"
                " AND offered_by = (SELECT offered_by FROM uploads WHERE id = ?)",
                (table_id, upload_id),
            )
            await db.execute(
                "UPDATE uploads SET table_id = ?, proposed = 1 WHERE id = ?", (table_id, upload_id)
            )

    async def waiting(self, table_id: int) -> list[Draft]:
        sql = f"SELECT offered_by, report, {PACK_COLUMNS} FROM uploads WHERE table_id = ? AND offered_by"
        rows = await self._db.rows(sql, table_id)
        return [Draft(GuildPack(*pack), owner, True, report) for owner, report, *pack in rows]

    async def admit(self, table_id: int, pack: GuildPack) -> None:
        async with self._db.transaction() as db:
            sql = "DELETE FROM uploads WHERE table_id = ? AND pack_id = ? AND offered_by IS NULL AND id != ?"
            await db.execute(sql, (table_id, pack.pack_id, pack.id))
            await db.execute("UPDATE uploads SET offered_by = NULL, report = '' WHERE id = ?", (pack.id,))

    async def admitted(self, table_id: int, game: str) -> list[GuildPack]:
        sql = f"SELECT {PACK_COLUMNS} FROM uploads WHERE table_id = ? AND game = ? AND offered_by IS NULL"
        return [GuildPack(*row) for row in await self._db.rows(f"{sql} ORDER BY id", table_id, game)]

    async def carry_over(self, table_id: int, rematch_id: int) -> None:
        columns = (
            f"{PACK_COLUMNS.removeprefix('id, ')}, guild_id, user_id, offered_at, report, stored, revisions"
        )
        await self._db.write(
            f"INSERT INTO uploads (table_id, {columns}) SELECT ?, {columns} FROM uploads"
            " WHERE table_id = ? AND offered_by IS NULL",
            *(rematch_id, table_id),
        )

    async def erase(self, user_id: int) -> tuple[str, list[int]]:
        """Returns their mark, if they had one, and the tables that may show their cards."""
        if not (mark := await self._db.value("SELECT mark FROM makers WHERE user_id = ?", user_id)):
            return "", []
        showing = await self._db.column(
            "SELECT id FROM tables WHERE instr(record, ?1)"
            " OR card_set IN (SELECT digest FROM card_sets WHERE instr(cards, ?1))"
            " OR (status = 'lobby' AND guild_id IN (SELECT guild_id FROM uploads WHERE user_id = ?2))",
            *(MADE + mark, user_id),
        )
        async with self._db.transaction() as db:
            for table in ("made_cards", "uploads", "makers"):
                await db.execute(f"DELETE FROM {table} WHERE user_id = ?", (user_id,))
        return mark, showing


def _revisions(stored: str) -> dict[int, int]:
    return {int(card_id): revision for card_id, revision in json.loads(stored).items()}
