"""What is kept for a guild: each channel's set-up and packs, and its uploads."""

import json
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from bot.store.database import Database
from bot.store.records import ChannelPacks, ChannelSetup

NO_GUILD = 0
"""Holds the packs that belong to single tables."""
_CHOSEN = ("channel_packs", "channel_setups")
_OWNED = ("tables", "posts", "quotes", "results", "ratings", "finishes", "uploads", "heard_lines", *_CHOSEN)
PACK_COLUMNS = "id, game, pack_id, title, cards, dealt, picture_bytes"
_UPLOADS = f"SELECT {PACK_COLUMNS} FROM uploads"


class GuildPack(NamedTuple):
    id: int
    """Never used again, not even by a replacement."""
    game: str
    pack_id: str
    title: str
    cards: int
    dealt: int = 0
    picture_bytes: int = 0


class Draft(NamedTuple):
    """An upload that no admin has confirmed."""

    pack: GuildPack
    owner: int
    proposed: bool
    """Its owner has offered it to the admins."""
    report: str = ""


def _default(guild_id: int | None) -> int:
    """Stands for a channel's id in the rows of a guild's default. It sorts below every channel."""
    return -(guild_id or 0)


class Guilds:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def setup(self, guild_id: int | None, channel_id: int) -> ChannelSetup:
        """The channel's own, or else the guild's default."""
        sql = "SELECT setup FROM channel_setups WHERE channel_id IN (?, ?) ORDER BY channel_id DESC"
        rows = await self._db.look_up(sql, channel_id, _default(guild_id))
        return ChannelSetup.model_validate_json(rows[0][0] if rows else "{}")

    async def set_setup(self, guild_id: int, channel_id: int, setup: ChannelSetup) -> None:
        sql = "INSERT OR REPLACE INTO channel_setups VALUES (?, ?, ?)"
        await self._db.write(sql, channel_id, guild_id, setup.model_dump_json())

    async def packs(self, guild_id: int | None, channel_id: int, game: str) -> ChannelPacks:
        """The channel's own, or else the guild's default."""
        sql = (
            "SELECT packs FROM channel_packs WHERE channel_id IN (?, ?) AND game = ? ORDER BY channel_id DESC"
        )
        stored = await self._db.value(sql, channel_id, _default(guild_id), game)
        return ChannelPacks.model_validate_json(stored or "{}")

    async def set_packs(self, guild_id: int, channel_id: int, game: str, packs: ChannelPacks) -> None:
        sql = "INSERT OR REPLACE INTO channel_packs VALUES (?, ?, ?, ?)"
        await self._db.write(sql, channel_id, game, guild_id, packs.model_dump_json())

    async def forget_channel(self, channel_id: int) -> None:
        async with self._db.transaction() as db:
            for table in _CHOSEN:
                await db.execute(f"DELETE FROM {table} WHERE channel_id = ?", (channel_id,))

    async def set_up(self, guild_id: int) -> list[int]:
        """The channels that have chosen anything for themselves."""
        sql = " UNION ".join(
            f"SELECT channel_id FROM {t} WHERE guild_id = ? AND channel_id > 0" for t in _CHOSEN
        )
        return await self._db.column(sql, guild_id, guild_id)

    async def copy(self, guild_id: int, source: int, target: int) -> None:
        """All that is in force in one channel, in place of what another had."""
        ids = {"source": source, "target": target, "default": _default(guild_id)}
        async with self._db.transaction() as db:
            for table, columns in zip(_CHOSEN, ("game, guild_id, packs", "guild_id, setup"), strict=True):
                if target != ids["default"]:
                    await db.execute(f"DELETE FROM {table} WHERE channel_id = :target", ids)
                await db.execute(
                    f"INSERT OR REPLACE INTO {table} SELECT :target, {columns} FROM {table}"
                    " WHERE channel_id = :source",
                    ids,
                )

    async def make_default(self, guild_id: int, channel_id: int) -> None:
        await self.copy(guild_id, channel_id, _default(guild_id))

    async def uploads(self, guild_id: int | None, game: str) -> list[GuildPack]:
        sql = f"{_UPLOADS} WHERE guild_id = ? AND game = ? AND offered_by IS NULL ORDER BY title"
        return [GuildPack(*row) for row in await self._db.rows(sql, guild_id, game)]

    async def offer(
        self,
        guild_id: int,
        user_id: int,
        now: float,
        pack: GuildPack,
        report: str,
        stored: str,
        revisions: Mapping[int, int] | None = None,
    ) -> int:
        """Hold an upload until it is confirmed. With `revisions`, it is of cards that the member made."""
        made = (user_id if revisions else None, json.dumps(revisions or {}))
        async with self._db.transaction() as db:
            cursor = await db.execute(
                f"INSERT INTO uploads ({PACK_COLUMNS}, guild_id, offered_by, offered_at, report, stored,"
                " user_id, revisions) VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (*pack[1:], guild_id, user_id, now, report, stored, *made),
            )
            return cursor.lastrowid or 0

    async def offers(self, guild_id: int, user_id: int, proposed: bool = False) -> list[GuildPack]:
        """One file, under each name that it could be added by."""
        sql = f"{_UPLOADS} WHERE guild_id = ? AND offered_by = ? AND proposed = ? ORDER BY id"
        return [GuildPack(*row) for row in await self._db.rows(sql, guild_id, user_id, proposed)]

    async def withdraw_offers(self, guild_id: int, user_id: int, *, proposed: bool) -> None:
        sql = "DELETE FROM uploads WHERE guild_id = ? AND offered_by = ? AND proposed = ?"
        await self._db.write(sql, guild_id, user_id, proposed)

    async def draft(self, guild_id: int, upload_id: int) -> Draft | None:
        for owner, proposed, report, *pack in await self._db.rows(
            f"SELECT offered_by, proposed, report, {PACK_COLUMNS} FROM uploads"
            " WHERE id = ? AND guild_id = ? AND offered_by NOT NULL",
            upload_id,
            guild_id,
        ):
            return Draft(GuildPack(*pack), owner, bool(proposed), report)
        return None

    async def propose(self, guild_id: int, draft: Draft, now: float) -> None:
        """In place of whatever its owner proposed before."""
        own = "guild_id = ? AND offered_by = ?"
        async with self._db.transaction() as db:
            # A second click must not delete what the first one proposed.
            fresh = "NOT (SELECT proposed FROM uploads WHERE id = ?)"
            sql = f"DELETE FROM uploads WHERE {own} AND proposed AND {fresh}"
            await db.execute(sql, (guild_id, draft.owner, draft.pack.id))
            sql = f"UPDATE uploads SET proposed = 1, offered_at = ? WHERE {own}"
            await db.execute(sql, (now, guild_id, draft.owner))

    async def proposed(self, guild_id: int) -> list[Draft]:
        """One for each member, under its first name, and without its report."""
        rows = await self._db.rows(
            f"SELECT offered_by, {PACK_COLUMNS}, min(id) FROM uploads"
            " WHERE guild_id = ? AND offered_by NOT NULL AND proposed GROUP BY offered_by ORDER BY id",
            guild_id,
        )
        return [Draft(GuildPack(*pack), owner, proposed=True) for owner, *pack, _ in rows]

    async def waiting_picture_bytes(self, guild_id: int) -> int:
        sql = "SELECT sum(picture_bytes) FROM uploads WHERE guild_id = ? AND offered_by NOT NULL"
        return await self._db.value(sql, guild_id) or 0

    async def confirm(self, guild_id: int, pack: GuildPack, stored: str | None = None) -> None:
        """`stored` takes the place of what was offered."""
        async with self._db.transaction() as db:
            await db.execute(
                "DELETE FROM uploads WHERE guild_id = ? AND game = ? AND pack_id = ? AND offered_by IS NULL"
                " AND id != ?",
                (guild_id, pack.game, pack.pack_id, pack.id),
            )
            await db.execute(
                "UPDATE uploads SET offered_by = NULL, report = '', stored = coalesce(?, stored), dealt = ?"
                " WHERE id = ?",
                (stored, pack.dealt, pack.id),
            )

    async def remove(self, guild_id: int, upload_id: int) -> None:
        await self._db.write("DELETE FROM uploads WHERE guild_id = ? AND id = ?", guild_id, upload_id)

    async def drop_offers(self, before: float, proposed_before: float) -> None:
        sql = "DELETE FROM uploads WHERE offered_by NOT NULL AND offered_at < iif(proposed, ?, ?)"
        await self._db.write(sql, proposed_before, before)

    async def known(self) -> list[int]:
        sql = " UNION ".join(f"SELECT guild_id FROM {table} WHERE guild_id > 0" for table in _OWNED)
        return await self._db.column(sql)

    async def set_departed(self, guild_ids: Iterable[int], now: float) -> None:
        async with self._db.transaction() as db:
            sql = "INSERT OR IGNORE INTO departed_guilds VALUES (?, ?)"
            await db.executemany(sql, [(guild_id, now) for guild_id in guild_ids])

    async def set_present(self, guild_id: int) -> None:
        await self._db.write("DELETE FROM departed_guilds WHERE guild_id = ?", guild_id)

    async def departed(self, before: float = float("inf")) -> list[int]:
        return await self._db.column("SELECT guild_id FROM departed_guilds WHERE departed_at <= ?", before)

    async def erase(self, guild_id: int) -> None:
        async with self._db.transaction() as db:
            for table in (*_OWNED, "departed_guilds"):
                await db.execute(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))
