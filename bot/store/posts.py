"""What the bot owes each channel, and the messages that it may yet have to correct.

A post says which message is owed, and never what is in it: that is made from the table when it is sent.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import aiosqlite

from bot.store.database import Database
from bot.store.records import Story, TableRecord

Kind = Literal[
    "lobby",
    "table",
    "result",
    "opening",
    "scene",
    "fanfic",
    "replay",
    "ping",
    "notice",
    "removal",
    "thread",
    "litter",
]
"""A lobby becomes an opening, and a table a scene. A thread is owed a new name, and litter its deletion."""
BOARDS = ("lobby", "table", "result")
"""A table has one of these at a time, which shows it as it stands."""
_COLUMNS = (
    "id, table_id, guild_id, channel_id, kind, first, last, message_id, sent_at, owed, correcting, game,"
    " in_chat, user_id"
)
_CORRECT = "UPDATE posts SET owed = owed + 1, correcting = 1"
_DISCARD = "UPDATE posts SET owed = owed + 1, kind = 'litter'"
_TELLS = "kind IN ('scene', 'fanfic')"
_NOTICE = "kind IN ('notice', 'removal')"
_TRIED = "coalesce(message_id, sent_at) NOT NULL"
_QUOTED = "SELECT 1 FROM quotes WHERE table_id = posts.table_id AND turn BETWEEN first AND last"


class Removal(NamedTuple):
    """Somebody was put out of their seat. The table may no longer name them, so their post holds this."""

    user_id: int
    replaced: bool
    by_host: bool


@dataclass(slots=True)
class Post:
    id: int
    table_id: int
    guild_id: int | None
    channel_id: int
    kind: Kind
    first: int
    """The first turn that it tells. For a notice, the seat that ran out of time."""
    last: int
    message_id: int | None
    sent_at: float | None
    """By the wall clock. It is saved before sending, so with no `message_id` it may have got through."""
    owed: int
    """Counts the changes that it does not show yet, so that one made while it is on its way is not lost."""
    correcting: bool
    """It may show a name or words that were taken back."""
    game: str | None
    """For a thread."""
    in_chat: bool
    user_id: int | None
    """A member whom it names, and its table's record may not."""

    @property
    def removal(self) -> Removal:
        assert self.user_id
        return Removal(self.user_id, replaced=bool(self.first), by_host=bool(self.last))

    @property
    def tried(self) -> bool:
        return self.message_id is not None or self.sent_at is not None

    def gives_way_to(self, board: Kind, turn: int) -> bool:
        return board != "lobby" and (board != self.kind or (board == "table" and turn > self.first))


@dataclass(slots=True)
class Debts:
    """What one change to a table owes its channel."""

    board: Kind | None = None
    turn: int = 0
    ending: Sequence[Kind] = ()
    """What follows the result."""
    notices: Sequence[int] = ()
    removals: Sequence[Removal] = ()
    retold: Collection[int] = ()
    """The turns whose story has changed."""
    erased: bool = False
    unseen: bool = False
    """There is nowhere to show the table, so nothing new is owed any more."""


async def _add(
    db: aiosqlite.Connection,
    record: TableRecord,
    kind: Kind,
    first: int = 0,
    last: int = 0,
    user_id: int | None = None,
) -> int:
    place = record.place
    cursor = await db.execute(
        "INSERT INTO posts (table_id, guild_id, channel_id, kind, first, last, in_chat, user_id)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (record.id, place.guild_id, place.channel_id, kind, first, last, place.in_chat, user_id),
    )
    return cursor.lastrowid or 0


async def _select(db: aiosqlite.Connection, where: str, *values: object) -> list[Post]:
    return [Post(*row) for row in await db.execute_fetchall(f"SELECT {_COLUMNS} FROM posts {where}", values)]


async def write_debts(db: aiosqlite.Connection, record: TableRecord, debts: Debts) -> None:
    """Part of the transaction that saves the change."""
    here = f"WHERE table_id = {record.id:d}"
    if debts.erased:
        await db.execute(f"{_DISCARD}, correcting = 1 {here} AND {_NOTICE} AND {_TRIED}")
        if not (record.wait and record.wait.told):
            await db.execute(f"{_DISCARD}, correcting = 1 {here} AND kind = 'ping'")
        await db.execute(f"{_CORRECT} {here} AND NOT {_NOTICE} AND kind NOT IN ('replay', 'ping', 'thread')")
    for turn in debts.retold:
        await db.execute(f"{_CORRECT} {here} AND {_TELLS} AND ? BETWEEN first AND last", (turn,))
    for seat in debts.notices:
        await _add(db, record, "notice", seat)
    for removal in debts.removals:
        await _add(db, record, "removal", removal.replaced, removal.by_host, removal.user_id)
    if debts.board:
        await _owe_board(db, record, debts.board, debts)
    else:
        for each in debts.ending:
            await _add(db, record, each, 0, debts.turn)
    if debts.unseen:
        await db.execute(f"{_DISCARD} {here} AND message_id IS NULL AND kind != 'thread'")
        await db.execute(f"UPDATE posts SET owed = 0 {here} AND kind != 'litter' AND NOT correcting")


async def _owe_board(db: aiosqlite.Connection, record: TableRecord, board: Kind, debts: Debts) -> None:
    for old in await _select(db, f"WHERE table_id = ? AND kind IN {BOARDS}", record.id):
        if not old.gives_way_to(board, debts.turn):
            await db.execute("UPDATE posts SET owed = owed + 1 WHERE id = ?", (old.id,))
            return
        kind = "opening" if old.kind == "lobby" else "scene"
        last = debts.turn if (kind, board) == ("scene", "result") else debts.turn - 1
        await db.execute(
            "UPDATE posts SET owed = owed + 1, kind = ?, last = ? WHERE id = ?", (kind, last, old.id)
        )
    await _add(db, record, board, debts.turn)
    for each in debts.ending if board == "result" else ():
        await _add(db, record, each, 0, debts.turn)


async def outlive(db: aiosqlite.Connection, table_id: int, stories: Sequence[Story]) -> None:
    """The table is being deleted. What can no longer be rewritten goes, and what quotes a story is noted."""
    await db.execute("DELETE FROM posts WHERE table_id = ? AND in_chat", (table_id,))  # Out of reach.
    here = f"WHERE table_id = {table_id:d} AND kind NOT IN ('thread', 'litter')"
    await db.executemany(
        "INSERT INTO quotes SELECT id, guild_id, ?, ?, ?, ? FROM tables WHERE id = ?",
        [(each.turn, each.user_id, each.name, each.words, table_id) for each in stories if each.words],
    )
    await db.execute(f"{_DISCARD} {here} AND owed AND (correcting OR message_id IS NULL OR {_TELLS})")
    await db.execute(f"DELETE FROM posts {here} AND NOT ({_TELLS} AND EXISTS ({_QUOTED}))")


class Posts:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def _where(self, where: str, *values: object) -> list[Post]:
        sql = f"SELECT {_COLUMNS} FROM posts WHERE {where} ORDER BY id"
        return [Post(*row) for row in await self._db.look_up(sql, *values)]

    async def owed(self, table_id: int) -> list[Post]:
        """Oldest first."""
        return await self._where("table_id = ? AND owed", table_id)

    async def board(self, table_id: int) -> Post | None:
        return next(iter(await self._where(f"table_id = ? AND kind IN {BOARDS}", table_id)), None)

    async def owing(self) -> list[int]:
        """The tables that owe anything, deleted ones too."""
        return await self._db.column("SELECT DISTINCT table_id FROM posts WHERE owed")

    async def owe(self, record: TableRecord, debts: Debts) -> None:
        async with self._db.transaction() as db:
            await write_debts(db, record, debts)

    async def repost(self, record: TableRecord, board: Post) -> None:
        """Owe a new message in place of this one, unless it has become a scene meanwhile."""
        async with self._db.transaction() as db:
            cursor = await db.execute(f"{_DISCARD} WHERE id = ? AND kind = ?", (board.id, board.kind))
            if cursor.rowcount:
                await _add(db, record, board.kind, board.first)

    async def abandon(self, post: Post) -> None:
        """Its message can no longer be changed, so that is litter, and the post is owed a new one."""
        async with self._db.transaction() as db:
            await db.execute(
                "INSERT INTO posts (table_id, channel_id, kind, message_id, correcting, in_chat)"
                " SELECT table_id, channel_id, 'litter', message_id, correcting, 1 FROM posts WHERE id = ?",
                (post.id,),
            )
            await db.execute(
                "UPDATE posts SET message_id = NULL, sent_at = NULL, correcting = 0 WHERE id = ?", (post.id,)
            )

    async def merge(self, scenes: Sequence[Post]) -> None:
        """These scenes, which follow one another and have not been sent, become one."""
        if len(scenes) > 1:
            async with self._db.transaction() as db:
                await db.execute("UPDATE posts SET last = ? WHERE id = ?", (scenes[-1].last, scenes[0].id))
                await db.executemany("DELETE FROM posts WHERE id = ?", [(each.id,) for each in scenes[1:]])

    async def rewrite_scenes(self, table_id: int) -> None:
        await self._db.write(
            "UPDATE posts SET owed = owed + 1 WHERE table_id = ? AND kind = 'scene'", table_id
        )

    async def discard_pings(self, table_id: int, *, before: int = 2**63 - 1) -> None:
        await self._db.write(f"{_DISCARD} WHERE table_id = ? AND kind = 'ping' AND id < ?", table_id, before)

    async def aside(self, record: TableRecord, kind: Kind, sent_at: float) -> Post:
        """One that is sent now or never. It is noted only so that it can be deleted."""
        async with self._db.transaction() as db:
            post_id = await _add(db, record, kind)
            await db.execute("UPDATE posts SET owed = 0, sent_at = ? WHERE id = ?", (sent_at, post_id))
            return (await _select(db, "WHERE id = ?", post_id))[0]

    async def mentions(self, post: Post, user_ids: Sequence[int]) -> None:
        """A notice names members whom its table's record does not."""
        if post.in_chat:  # It could not be taken back.
            return
        async with self._db.transaction() as db:
            await db.executemany(
                "INSERT INTO posts (table_id, guild_id, channel_id, kind, message_id, owed, user_id)"
                " VALUES (?, ?, ?, 'notice', ?, 0, ?)",
                [(post.table_id, post.guild_id, post.channel_id, post.message_id, each) for each in user_ids],
            )

    async def sent_for(self, user_id: int, guild_id: int | None, channel_id: int, message_id: int) -> None:
        """A message that names a member and belongs to no table, which is table 0."""
        await self._db.write(
            "INSERT INTO posts (table_id, guild_id, channel_id, kind, message_id, owed, user_id)"
            " VALUES (0, ?, ?, 'notice', ?, 0, ?)",
            *(guild_id, channel_id, message_id, user_id),
        )

    async def sent_by_dm(self, record: TableRecord, channel_id: int, message_id: int) -> None:
        """A notice that names players. It is noted only so that an erasure deletes it."""
        await self._db.write(
            "INSERT INTO posts (table_id, guild_id, channel_id, kind, message_id, owed)"
            " VALUES (?, ?, ?, 'notice', ?, 0)",
            *(record.id, record.place.guild_id, channel_id, message_id),
        )

    async def set_sent(self, post: Post) -> None:
        sql = "UPDATE posts SET message_id = ?, sent_at = ? WHERE id = ?"
        await self._db.write(sql, post.message_id, post.sent_at, post.id)

    async def settle(self, post: Post) -> None:
        """Its message shows all that was owed when it was read."""
        await self._db.write(
            "UPDATE posts SET message_id = ?, correcting = correcting AND owed != ?,"
            " owed = iif(owed = ?, 0, owed) WHERE id = ?",
            *(post.message_id, post.owed, post.owed, post.id),
        )

    async def drop(self, post: Post) -> None:
        await self._db.write("DELETE FROM posts WHERE id = ?", post.id)

    # What outlives a table

    async def made_thread(self, record: TableRecord, user_id: int) -> None:
        """Its name is this member's name, or their words."""
        await self._db.write(
            "INSERT INTO posts (table_id, guild_id, channel_id, kind, owed, user_id, game)"
            " VALUES (?, ?, ?, 'thread', 0, ?, ?)",
            *(record.id, record.place.guild_id, record.place.channel_id, user_id, record.game),
        )

    async def quotes(self, table_id: int) -> list[Story]:
        sql = "SELECT turn, user_id, name, words FROM quotes WHERE table_id = ? ORDER BY turn"
        rows = await self._db.rows(sql, table_id)
        return [Story(turn=turn, user_id=user, name=name, words=words) for turn, user, name, words in rows]

    async def unquote(self, table_id: int, turn: int) -> None:
        async with self._db.transaction() as db:
            await _unquote(db, "table_id = ? AND turn = ?", table_id, turn)

    async def naming(self, user_id: int) -> list[int]:
        """The tables, deleted ones too, whose posts `take_back` would correct."""
        sql = " UNION ".join(f"SELECT table_id FROM {each} WHERE user_id = ?" for each in ("posts", "quotes"))
        return await self._db.column(sql, user_id, user_id)

    async def take_back(self, user_id: int) -> None:
        """A member's quoted stories, their threads' names, and the notices that mention them."""
        async with self._db.transaction() as db:
            await db.execute(f"{_DISCARD} WHERE user_id = ? AND {_NOTICE}", (user_id,))
            await db.execute(f"{_CORRECT}, user_id = NULL WHERE user_id = ?", (user_id,))
            await _unquote(db, "user_id = ?", user_id)

    async def knows(self, table_id: int, message_id: int) -> bool:
        return bool(await self._where("table_id = ? AND message_id = ?", table_id, message_id))

    async def unquote_unknown(self, table_id: int, guild_id: int, channel_id: int, message_id: int) -> None:
        """Owe the removal of every story from a scene that an earlier version posted and forgot."""
        await self._db.write(
            "INSERT INTO posts (table_id, guild_id, channel_id, message_id, kind, first, last, correcting)"
            " VALUES (?, ?, ?, ?, 'scene', -1, -1, 1)",
            *(table_id, guild_id, channel_id, message_id),
        )

    async def forget_channel(self, channel_id: int) -> None:
        await self._db.write("DELETE FROM posts WHERE channel_id = ?", channel_id)

    async def tidy(self) -> None:
        """Forget stories that are no longer shown, and deleted tables' messages that no longer show one."""
        async with self._db.transaction() as db:
            await db.execute(
                f"DELETE FROM quotes WHERE table_id NOT IN (SELECT table_id FROM posts WHERE {_TELLS})"
            )
            await db.execute(
                "DELETE FROM posts WHERE table_id NOT IN (SELECT id FROM tables)"
                f" AND NOT owed AND user_id IS NULL AND NOT ({_TELLS} AND EXISTS ({_QUOTED}))"
            )


async def _unquote(db: aiosqlite.Connection, which: str, *values: object) -> None:
    await db.execute(f"{_CORRECT} WHERE {_TELLS} AND EXISTS ({_QUOTED} AND {which})", values)
    await db.execute(f"DELETE FROM quotes WHERE {which}", values)
