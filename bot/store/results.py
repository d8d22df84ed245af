"""What `/stats` shows. Every question is asked of one server."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import aiosqlite

from bot.store import ratings
from bot.store.database import Database
from bot.store.ratings import Rating
from bot.store.records import TableRecord

Mode = Literal["people", "unopposed", "computers", "earlier"]
"""Whom a game was against. Those from before ratings are `earlier`, as that was not noted."""
Verdict = Literal["won", "lost", "tied"]
_AGAINST = "other.table_id = own.table_id AND other.side != own.side"


class Result(NamedTuple):
    user_id: int
    mode: Mode
    ended_at: float
    side: int
    """Teammates share one."""
    verdict: Verdict
    score: int | None
    rated_against: Sequence[int]
    """The members whom they beat, or lost to."""
    rivals: int
    """How many members their rating was at stake against."""


class Tally(NamedTuple):
    user_id: int
    played: int
    won: int
    best: int | None = None


class Finish(NamedTuple):
    game: str
    mode: Mode
    ended_at: float
    verdict: Verdict
    score: int | None
    moved: int | None
    rivals: list[int]


class Rivalry(NamedTuple):
    rival: int
    game: str
    played: int
    won: int
    lost: int
    """To this rival. A game that a third player won is neither."""


async def write_results(
    db: aiosqlite.Connection, record: TableRecord, results: Sequence[Result]
) -> dict[int, int]:
    """Part of the transaction that ends the game. Returns how ratings moved, by member."""
    where = record.place.guild_id, record.game
    before, moves = {}, {}
    for user_id in {each for result in results for each in (result.user_id, *result.rated_against)}:
        sql = "SELECT mu, sigma FROM ratings WHERE guild_id = ? AND game = ? AND user_id = ?"
        before[user_id] = Rating(*next(iter(await db.execute_fetchall(sql, (*where, user_id))), ()))
    for result in results:
        user_id, won = result.user_id, result.verdict == "won"
        if rivals := [before[each] for each in result.rated_against]:
            rating = ratings.after(before[user_id], rivals, won=won, out_of=result.rivals)
            moves[user_id] = rating.shown - before[user_id].shown
            sql = "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?)"
            await db.execute(sql, (*where, user_id, *rating))
        await db.execute(
            "INSERT INTO results (guild_id, game, user_id, mode, played, won, best)"
            " VALUES (?, ?, ?, ?, 1, ?, ?) ON CONFLICT (guild_id, user_id, game, mode)"
            " DO UPDATE SET played = played + 1, won = won + excluded.won,"
            " best = max(coalesce(best, excluded.best), coalesce(excluded.best, best))",
            (*where, user_id, result.mode, won, result.score),
        )
        ending = result.mode, result.ended_at, result.side, result.verdict, result.score, moves.get(user_id)
        await db.execute(
            "INSERT INTO finishes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (record.id, user_id, *where, *ending),
        )
    return moves


class Results:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def tallies(self, guild_id: int, game: str, user_id: int) -> dict[Mode, Tally]:
        sql = "SELECT mode, played, won, best FROM results WHERE guild_id = ? AND game = ? AND user_id = ?"
        rows = await self._db.rows(sql, guild_id, game, user_id)
        return {mode: Tally(user_id, *counts) for mode, *counts in rows}

    async def rating(self, guild_id: int, game: str, user_id: int) -> int | None:
        sql = "SELECT mu FROM ratings WHERE guild_id = ? AND game = ? AND user_id = ?"
        mu = await self._db.value(sql, guild_id, game, user_id)
        return None if mu is None else Rating(mu).shown

    async def top_ratings(self, guild_id: int, game: str, count: int) -> dict[int, int]:
        sql = "SELECT user_id, mu FROM ratings WHERE guild_id = ? AND game = ? ORDER BY mu DESC, 1 LIMIT ?"
        rows = await self._db.rows(sql, guild_id, game, count)
        return {user_id: Rating(mu).shown for user_id, mu in rows}

    async def best_scores(self, guild_id: int, game: str, count: int) -> dict[int, int]:
        """In games against nobody."""
        return dict(
            await self._db.rows(
                "SELECT user_id, best FROM results WHERE guild_id = ? AND game = ? AND mode = 'unopposed'"
                " AND best > 0 ORDER BY best DESC, played, user_id LIMIT ?",
                guild_id,
                game,
                count,
            )
        )

    async def most_wins(self, guild_id: int, game: str, mode: Mode, count: int) -> list[Tally]:
        rows = await self._db.rows(
            "SELECT user_id, played, won FROM results WHERE guild_id = ? AND game = ? AND mode = ? AND won"
            " ORDER BY won DESC, played, user_id LIMIT ?",
            guild_id,
            game,
            mode,
            count,
        )
        return [Tally(*row) for row in rows]

    async def most_wins_since(
        self, guild_id: int, game: str, mode: Mode, count: int, since: float
    ) -> list[Tally]:
        rows = await self._db.rows(
            "SELECT user_id, count(*) AS played, sum(verdict = 'won') AS won FROM finishes"
            " WHERE guild_id = ? AND game = ? AND mode = ? AND ended_at >= ?"
            " GROUP BY user_id HAVING won ORDER BY won DESC, played, max(ended_at), user_id LIMIT ?",
            guild_id,
            game,
            mode,
            since,
            count,
        )
        return [Tally(*row) for row in rows]

    async def recent(self, guild_id: int, user_id: int, count: int) -> list[Finish]:
        rows = await self._db.rows(
            "SELECT game, mode, ended_at, verdict, score, moved,"
            f" (SELECT group_concat(user_id, ' ') FROM finishes AS other WHERE {_AGAINST})"
            " FROM finishes AS own WHERE guild_id = ? AND user_id = ?"
            " ORDER BY ended_at DESC, table_id DESC LIMIT ?",
            guild_id,
            user_id,
            count,
        )
        return [Finish._make((*row, [*map(int, (rivals or "").split())])) for *row, rivals in rows]

    async def rivalries(self, guild_id: int, user_id: int) -> list[Rivalry]:
        """The most played first."""
        rows = await self._db.rows(
            "SELECT other.user_id, own.game, count(*), sum(own.verdict = 'won' AND other.verdict = 'lost'),"
            " sum(own.verdict = 'lost' AND other.verdict = 'won')"
            f" FROM finishes AS own JOIN finishes AS other ON {_AGAINST}"
            " WHERE own.guild_id = ? AND own.user_id = ? GROUP BY 1, 2"
            " ORDER BY 3 DESC, max(own.ended_at) DESC, 1",
            guild_id,
            user_id,
        )
        return [Rivalry(*row) for row in rows]
