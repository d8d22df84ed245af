"""Migrations, and a database from each release."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import DATABASE, UnusableData, database
from bot.store.database import migrate
from tests.bot.driver import serve

FIXTURES = Path(__file__).parent


def query(path, sql):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(sql).fetchall()


@pytest.fixture
def path(tmp_path):
    migrate(tmp_path / DATABASE)
    return tmp_path / DATABASE


def add_migration(monkeypatch, script):
    scripts = [*database.migrations(), script]
    monkeypatch.setattr(database, "migrations", lambda: scripts)
    return len(scripts)


def test_a_migration_backs_up_first(path, monkeypatch):
    version = add_migration(monkeypatch, "DROP TABLE members;")
    migrate(path)
    assert query(path, "PRAGMA user_version") == [(version,)]
    assert query(path.with_name(f"ponytable-before-v{version}.db"), "SELECT count(*) FROM members") == [(0,)]


def test_a_migration_that_fails_changes_nothing(path, monkeypatch):
    version = add_migration(monkeypatch, "DROP TABLE members; DROP TABLE nonsense;")
    with pytest.raises(UnusableData, match="nonsense"):
        migrate(path)
    assert query(path, "PRAGMA user_version") == [(version - 1,)]
    assert query(path, "SELECT count(*) FROM members") == [(0,)]


def test_newer_or_foreign_data_is_refused_untouched(path):
    query(path, "PRAGMA user_version = 999")
    for data, words in ((path.read_bytes(), "newer version"), (b"not a database" * 99, "Cannot open")):
        path.write_bytes(data)
        with pytest.raises(UnusableData, match=words):
            migrate(path)
        assert path.read_bytes() == data


@pytest.mark.parametrize("version", [1, 4])
async def test_a_database_of_each_released_version_opens_whole(tmp_path, monkeypatch, version):
    """Each holds a finished game, one in mid-power, a lobby, a tutorial and all that is kept beside."""
    with closing(sqlite3.connect(tmp_path / DATABASE)) as db:
        db.executescript((FIXTURES / f"version-{version}.sql").read_text("utf-8"))
        (guild_id,) = db.execute("SELECT guild_id FROM tables WHERE id = 1").fetchone()
    async with serve(tmp_path, monkeypatch) as server:
        manager, tables = server.tables, []
        for table_id in range(1, 5):
            async with manager.look(table_id) as table:
                tables.append(table)
        assert [table.record.status for table in tables] == ["over", "playing", "lobby", "playing"]
        assert [table.record.kind for table in tables] == ["game", "game", "game", "tutorial"]
        assert [table.record.place.guild_id for table in tables] == [guild_id] * 3 + [None]
        over, playing, lobby, _ = tables
        assert over.match.outcome.winners == (0,)
        assert [seat.name for seat in playing.record.seats] == ["Ann", "Bob"]
        assert playing.match.prompt.card
        assert not playing.match.restarted
        assert any(" ships " in playing.sentence(event) for event in playing.events)
        assert all(playing.sentence(event).endswith((".", "!", "?")) for event in playing.events)
        assert (lobby.record.pace, lobby.record.seats[1].computer) == ("live-5", "easy")
        async with manager.change(2, quiet=True) as table:
            table.answer(table.match.prompt.seat, table.match.prompt.default())

        ann, kit = playing.record.host, playing.kit
        assert (await manager.store.members.settings(ann)).pings is False
        assert (await manager.store.results.tallies(guild_id, "shipfic", ann))["earlier"].won == 1
        assert [saved.name for saved in await manager.store.members.texts(ann, "duel/deck")] == ["Mine"]
        assert (
            "bakery"
            in (await manager.catalogue.available(kit, guild_id, playing.record.place.channel_id)).allowed[-1]
        )
        assert (await manager.catalogue.packs(kit, guild_id))[-1].title == "bakery"
        setup = await manager.store.guilds.setup(guild_id, playing.record.place.channel_id)
        assert setup.options == ({"shipfic": {"target": ["3"]}} if version >= 3 else {})
        assert [pack.dealt for pack in await manager.store.guilds.uploads(guild_id, "shipfic")] == [4]


async def test_a_look_up_sees_what_is_committed_and_waits_for_no_write(path):
    opened, sql = database.Database(path), "SELECT user_id FROM members"
    await opened.open()
    async with opened.transaction() as db:
        await db.execute("INSERT INTO members VALUES (1, '{}')")
        assert await opened.look_up(sql) == []
    assert await opened.look_up(sql) == [(1,)]
    await opened.close()
    with pytest.raises(database.NotSaved):
        await opened.look_up(sql)
