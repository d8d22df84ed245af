"""Tables, their saves and their journals."""

import hashlib
import json
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import aiosqlite
from pydantic import ValidationError

from bot.store.database import Database, NotSaved
from bot.store.posts import BOARDS, Debts, outlive, write_debts
from bot.store.records import Shown, Story, TableKind, TableRecord
from bot.store.results import Result, write_results
from engine.core.errors import Refusal
from engine.core.events import Event
from engine.core.save import Save
from engine.core.text import Text

_OPEN = "status IN ('lobby', 'playing')"
_FACTS = ("name", "cards", "places", "amounts", "others", "terms", "people", "opens")


class ChannelTaken(Refusal):
    def __init__(self) -> None:
        super().__init__(Text("There is already a table here."))


class Row(NamedTuple):
    version: int
    record: str
    cards: str | None
    position: str | None
    previous_position: str | None


@dataclass(slots=True)
class Change:
    """All that one action writes, in one transaction."""

    record: TableRecord
    version: int
    now: float
    due_at: float
    save: Save | None = None
    new_cards: bool = False
    new_players: bool = False
    events: Sequence[Event] = ()
    frame: str = ""
    results: Sequence[Result] = ()
    debts: Debts | None = None


@lru_cache(maxsize=16)
def _digest(cards: str) -> str:
    return hashlib.sha256(cards.encode()).hexdigest()


def _facts(event: Event) -> str:
    facts = {key: value for key in _FACTS if (value := getattr(event, key))}
    return json.dumps(facts, ensure_ascii=False, separators=(",", ":"))


def _event(kind: str, seat: int | None, only: int | None, turn: int, stored: str) -> Event:
    facts = json.loads(stored)
    name, people = facts.pop("name", kind), tuple(facts.pop("people", ()))
    opens = facts.pop("opens", False)
    event = Event.of(name, seat, only, **facts)
    event.turn, event.people, event.opens = turn, people, opens
    return event


async def _write_cards(db: aiosqlite.Connection, table_id: int, cards: str) -> None:
    digest = _digest(cards)
    await db.execute("INSERT OR IGNORE INTO card_sets VALUES (?, ?)", (digest, cards))
    await db.execute("UPDATE tables SET card_set = ? WHERE id = ?", (digest, table_id))


class Tables:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def add(self, record: TableRecord, now: float, due_at: float) -> None:
        """Gives the table its id."""
        place = record.place
        try:
            async with self._db.transaction() as db:
                cursor = await db.execute(
                    "INSERT INTO tables (guild_id, channel_id, parent_id, kind, status, saved_at, due_at,"
                    " stage, record) VALUES (?, ?, ?, ?, ?, 0, 0, '', '')",
                    (place.guild_id, place.channel_id or None, place.parent_id, record.kind, record.status),
                )
                record.id = cursor.lastrowid or 0
                await self._write(db, Change(record, 0, now, due_at, new_players=True))
        except sqlite3.IntegrityError as error:
            raise ChannelTaken from error

    async def write(self, change: Change) -> None:
        async with self._db.transaction() as db:
            await self._write(db, change)

    async def _write(self, db: aiosqlite.Connection, change: Change) -> None:
        record, save = change.record, change.save
        if change.results:
            record.rating_moves = await write_results(db, record, change.results)
        cursor = await db.execute(
            "UPDATE tables SET version = version + 1, status = :status, saved_at = :now, due_at = :due,"
            " stage = :stage, record = :record, position = coalesce(:position, position),"
            " previous_position = CASE WHEN :position IS NULL THEN previous_position ELSE position END"
            " WHERE id = :id AND version = :version",
            {
                "status": record.status,
                "now": change.now,
                "due": change.due_at,
                "stage": record.stage,
                "record": record.model_dump_json(),
                "position": save.position if save else None,
                "id": record.id,
                "version": change.version,
            },
        )
        if cursor.rowcount != 1:
            raise NotSaved(
                Text("The table changed while that was being saved, so it did not count. Try again.")
            )
        if save and change.new_cards:
            await _write_cards(db, record.id, save.cards)
        if change.new_players:
            await db.execute("DELETE FROM players WHERE table_id = ?", (record.id,))
            await db.executemany(
                "INSERT INTO players VALUES (?, ?, ?)", [(record.id, *each) for each in record.named.items()]
            )
        if change.events:
            await db.executemany(
                "INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                [(record.id, e.kind, e.seat, e.only, e.turn, _facts(e)) for e in change.events],
            )
        if change.frame:
            await db.execute("INSERT INTO frames VALUES (NULL, ?, ?)", (record.id, change.frame))
        if change.debts:
            await write_debts(db, record, change.debts)

    async def write_migrated(self, table_id: int, save: Save) -> None:
        """The same position in today's format. It is no move, so nothing else changes."""
        async with self._db.transaction() as db:
            await db.execute("UPDATE tables SET position = ? WHERE id = ?", (save.position, table_id))
            await _write_cards(db, table_id, save.cards)

    async def read(self, table_id: int) -> Row | None:
        rows = await self._db.rows(
            "SELECT version, record, cards, position, previous_position"
            " FROM tables LEFT JOIN card_sets ON digest = card_set WHERE id = ?",
            table_id,
        )
        return Row(*rows[0]) if rows else None

    async def events(self, table_id: int, latest: int) -> list[Event]:
        rows = await self._db.rows(
            "SELECT kind, seat, only_seat, turn, facts FROM events WHERE table_id = ?"
            " ORDER BY id DESC LIMIT ?",
            table_id,
            latest,
        )
        return [_event(*row) for row in reversed(rows)]

    async def events_of_turns(self, table_id: int, first: int, last: int) -> list[Event]:
        rows = await self._db.rows(
            "SELECT kind, seat, only_seat, turn, facts FROM events"
            " WHERE table_id = ? AND turn BETWEEN ? AND ? ORDER BY id",
            table_id,
            first,
            last,
        )
        return [_event(*row) for row in rows]

    async def frames(self, table_id: int, latest: int = -1) -> list[str]:
        sql = "SELECT frame FROM frames WHERE table_id = ? ORDER BY id DESC LIMIT ?"
        return (await self._db.column(sql, table_id, latest))[::-1]

    async def shown(self, table_id: int) -> Shown:
        rows = await self._db.look_up("SELECT shown FROM tables WHERE id = ? AND shown NOT NULL", table_id)
        return Shown.model_validate_json(rows[0][0] if rows else "{}")

    async def set_shown(self, table_id: int, shown: Shown) -> None:
        await self._db.write("UPDATE tables SET shown = ? WHERE id = ?", shown.model_dump_json(), table_id)

    async def set_opened(self, table_id: int, person: int, channel_id: int, panels: list[int]) -> None:
        """Only this part of what is shown, since the presenter may be writing the rest."""
        patch = json.dumps({"dms": {person: {"channel_id": channel_id, "opened": panels, "asks": True}}})
        await self._db.write(
            "UPDATE tables SET shown = json_patch(coalesce(shown, '{}'), ?) WHERE id = ?", patch, table_id
        )

    async def delete(self, table_id: int, stories: Sequence[Story] = ()) -> None:
        """Its `stories` are remembered for as long as they are shown."""
        async with self._db.transaction() as db:
            await outlive(db, table_id, stories)
            await db.execute("DELETE FROM tables WHERE id = ?", (table_id,))

    async def drop_unused_cards(self) -> None:
        await self._db.write(
            "DELETE FROM card_sets WHERE digest NOT IN (SELECT card_set FROM tables WHERE card_set NOT NULL)"
        )

    async def in_channel(self, channel_id: int | None) -> int | None:
        found: int | None = await self._db.value(
            f"SELECT id FROM tables WHERE channel_id = ? AND {_OPEN}", channel_id
        )
        return found

    async def within(self, place_id: int, status: str | None = None) -> list[int]:
        """The open tables in a guild, a thread, or a channel and its threads."""
        sql = f"SELECT id FROM tables WHERE ? IN (guild_id, channel_id, parent_id) AND {_OPEN}"
        return await self._db.column(f"{sql} AND status = coalesce(?, status)", place_id, status)

    async def dealt_in(self, guild_id: int) -> list[tuple[int, int]]:
        """Its games, running or over, each with the channel whose rules it follows."""
        sql = (
            "SELECT id, coalesce(parent_id, channel_id) FROM tables WHERE guild_id = ? AND position NOT NULL"
        )
        return await self._db.rows(sql, guild_id)

    async def open_in(self, guild_id: int) -> list[TableRecord]:
        return await self._open_records("guild_id = ?", guild_id)

    async def open_for(self, user_id: int) -> list[TableRecord]:
        """The lobbies and games that a member is at."""
        seated = "SELECT table_id FROM players WHERE seated AND user_id = ?"
        return await self._open_records(f"kind = 'game' AND id IN ({seated})", user_id)

    async def _open_records(self, where: str, value: int) -> list[TableRecord]:
        """Without their games, which are slow to load. A damaged one is dealt with when it is next opened."""
        records = []
        for stored in await self._db.column(f"SELECT record FROM tables WHERE {where} AND {_OPEN}", value):
            with suppress(ValidationError):
                records.append(TableRecord.model_validate_json(stored))
        return records

    async def of_member(self, user_id: int, kind: TableKind = "game") -> list[int]:
        """Where a member is playing."""
        sql = "SELECT id FROM players JOIN tables ON id = table_id WHERE seated AND status = 'playing'"
        return await self._db.column(f"{sql} AND user_id = ? AND kind = ?", user_id, kind)

    async def naming(self, user_id: int) -> list[int]:
        """Every table that holds a member's id, in whatever role. It reads them all."""
        return await self._db.column("SELECT id FROM tables WHERE instr(record, ?)", str(user_id))

    async def unfinished(self) -> list[int]:
        """Tables where a stop cut short a message or a computer's turn."""
        return await self._db.column(
            "SELECT id FROM tables WHERE kind = 'game' AND (stage LIKE '%:computer'"
            " OR CASE WHEN json_valid(record) THEN json_extract(record, '$.place.type') END IS NOT 'dm' AND ("
            " stage IS NOT json_extract(shown, '$.stage') OR json_array_length(shown, '$.owed_dms')"
            f" OR id IN (SELECT table_id FROM posts WHERE owed AND kind IN {BOARDS})"
            " OR CASE WHEN json_valid(record) THEN NOT json_extract(record, '$.wait.told')"
            " OR json_extract(record, '$.erasures') > coalesce(json_extract(shown, '$.erasures'), 0) END))"
        )

    async def due(self, now: float) -> list[int]:
        return await self._db.column("SELECT id FROM tables WHERE due_at <= ? ORDER BY due_at", now)

    async def postpone(self, table_id: int, due_at: float) -> None:
        await self._db.write("UPDATE tables SET due_at = ? WHERE id = ?", due_at, table_id)

    async def next_due(self) -> float | None:
        due_at: float | None = await self._db.value("SELECT min(due_at) FROM tables")
        return due_at

    async def last_time(self) -> float | None:
        """Where the table clock stopped."""
        time: float | None = await self._db.value(
            "SELECT max(time) FROM (SELECT time FROM clock UNION ALL SELECT max(saved_at) FROM tables)"
        )
        return time

    async def set_time(self, now: float) -> None:
        await self._db.write("INSERT OR REPLACE INTO clock VALUES (1, ?)", now)
