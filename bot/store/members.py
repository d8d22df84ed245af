"""What is kept about a member: settings and saved texts. Erasing reaches their results too."""

from bot.store.database import Database
from bot.store.records import SavedText, Settings


class Members:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def settings(self, user_id: int) -> Settings:
        rows = await self._db.look_up("SELECT settings FROM members WHERE user_id = ?", user_id)
        return Settings.model_validate_json(rows[0][0] if rows else "{}")

    async def set_settings(self, user_id: int, settings: Settings) -> None:
        await self._db.write(
            "INSERT OR REPLACE INTO members VALUES (?, ?)", user_id, settings.model_dump_json()
        )

    async def remember_language(self, user_id: int, code: str) -> None:
        """It writes only a change, and leaves alone any other setting that is changed meanwhile."""
        if (await self.settings(user_id)).language != code:
            await self._db.write(
                "INSERT INTO members VALUES (?1, json_object('language', ?2))"
                " ON CONFLICT (user_id) DO UPDATE SET settings = json_set(settings, '$.language', ?2)",
                user_id,
                code,
            )

    async def texts(self, user_id: int, kind: str) -> list[SavedText]:
        sql = "SELECT name, text FROM saved_texts WHERE user_id = ? AND kind = ? ORDER BY name"
        return [
            SavedText(name=name, text=text, owner=user_id)
            for name, text in await self._db.rows(sql, user_id, kind)
        ]

    async def save_text(self, user_id: int, kind: str, saved: SavedText) -> None:
        sql = "INSERT OR REPLACE INTO saved_texts VALUES (?, ?, ?, ?)"
        await self._db.write(sql, user_id, kind, saved.name, saved.text)

    async def forget_text(self, user_id: int, kind: str, name: str) -> None:
        sql = "DELETE FROM saved_texts WHERE user_id = ? AND kind = ? AND name = ?"
        await self._db.write(sql, user_id, kind, name)

    async def erase(self, user_id: int) -> list[str]:
        """Returns their drafts as they were stored, which say what pictures they had."""
        async with self._db.transaction() as db:
            for table in (
                "members",
                "results",
                "ratings",
                "finishes",
                "saved_texts",
                "solved_puzzles",
                "players",
            ):
                await db.execute(f"DELETE FROM {table} WHERE user_id = ?", (user_id,))
            sql = "DELETE FROM uploads WHERE offered_by = ? RETURNING stored"
            return [stored for (stored,) in await db.execute_fetchall(sql, (user_id,))]
