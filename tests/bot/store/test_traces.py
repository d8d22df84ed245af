"""Where erased data could linger in the data folder."""

import os
import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.store import DATABASE, Store, database
from bot.store.backup import back_up, restore
from bot.tables.clocks.pace import DAY, HOUR
from tests.bot.commands.test_erasing import erase, stored
from tests.bot.commands.test_zip_uploads import bakery
from tests.bot.games.shipfic.zips import GREEN, RED
from tests.release.upgrade import Upgraded, write_data


def rows(file, sql):
    with closing(sqlite3.connect(file)) as db:
        return db.execute(sql).fetchall()


def pictures(server):
    return {path.name for path in server.data_dir.rglob("*.jpg")}


def age(server, pattern, seconds):
    then = server.tables.clock.wall_time() - seconds
    for path in server.data_dir.glob(pattern):
        os.utime(path, (then, then))


async def test_an_upgrades_copy_loses_the_member_and_plays_on_for_the_others(server, tmp_path):
    write_data(data := tmp_path / "release")
    upgraded = await Upgraded(server).start(data)
    (copy,) = data.glob("ponytable-before-*")
    upgraded.enter("bakery")
    member, revision = await server.asked(), (await server.match()).revision
    shared = f"SELECT id, position FROM tables, players WHERE id = table_id AND user_id != {member.id}"
    others = f"SELECT * FROM results WHERE user_id != {member.id}"
    unchanged = (shared, others, "PRAGMA user_version", "SELECT sql FROM sqlite_master")
    before = [sorted(rows(copy, sql), key=repr) for sql in unchanged]
    assert str(member.id).encode() in copy.read_bytes()

    await erase(member)
    traces = (str(member.id).encode(), member.id.to_bytes(8), f'"name":"{member.name}"'.encode())
    assert [trace for trace in traces if trace in stored(server)] == []
    assert [sorted(rows(copy, sql), key=repr) for sql in unchanged] == before

    (back := tmp_path / "back").mkdir()
    shutil.copy(copy, back / DATABASE)
    await upgraded.start(back)
    table = await server.table()
    assert table.match.revision > revision, "A computer has made their move"
    assert (await server.asked()).id == table.record.host != member.id
    await server.answer()


async def test_a_drafts_pictures_go_with_their_owner_from_every_copy(server):
    admin, ann = server.person("Admin", manage_guild=True), server.person("Ann")
    await admin.slash("packs", upload=bakery(GREEN), name="Ours")
    await admin.press("Add pack")
    ours = pictures(server)
    await ann.slash("packs", upload=bakery(RED), name="Hers")
    hers = pictures(server) - ours
    assert ours
    assert hers
    await server.tables.store.database.close()
    back_up(server.data_dir, backup := server.data_dir / "backup.db")
    kept = restore(server.data_dir, backup)
    await server.restart()

    await erase(ann)
    assert pictures(server) == ours == {path.name for path in kept.rglob("*.jpg")}
    assert len(rows(backup, "SELECT path FROM backup_pictures")) == len(ours)
    assert not [name for name in hers if name.encode() in stored(server)]
    assert ann.id.to_bytes(8) not in stored(server)


async def test_a_cancelled_drafts_pictures_go_within_two_hours(server):
    ann = server.person("Ann")
    await ann.slash("packs", upload=bakery(RED))
    await ann.press("Cancel")
    await server.wait(HOUR)
    assert pictures(server)
    for path in server.data_dir.rglob("*.jpg"):
        os.utime(path, (0, path.stat().st_mtime - HOUR))
    await server.wait(HOUR)
    assert not pictures(server)


async def test_a_copy_that_cannot_be_changed_is_owned_up_to(beach):
    ann = beach.person("Ann")
    (beach.data_dir / "torn.db").write_bytes(b"SQLite format 3\0" + bytes(200))
    with beach.expecting_errors() as errors:
        assert "could not be changed" in (await erase(ann)).text
    assert "torn.db" in errors[0]


async def test_another_programs_database_is_left_alone(beach):
    ann = beach.person("Ann")
    rows(other := beach.data_dir / "other.db", f"CREATE TABLE members AS SELECT {ann.id} AS user_id")
    before = other.read_bytes()
    await erase(ann)
    assert other.read_bytes() == before


async def test_a_departed_server_goes_from_copies_and_reports(beach):
    await beach.start(*beach.people("Ann", "Bob"))
    back_up(beach.data_dir, beach.data_dir / "backup.db")
    (beach.data_dir / "reports").mkdir()
    (beach.data_dir / "reports" / "old.json").write_text(str(beach.guild.id))
    age(beach, "reports/*", 0)
    await beach.tables.store.guilds.set_departed([beach.guild.id], beach.tables.clock.now() - 15 * DAY)
    beach.tables.presenter.has_guild = lambda guild_id: False
    await beach.wait(HOUR)
    assert list(beach.data_dir.glob("reports/*"))
    age(beach, "reports/*", 14 * DAY)
    await beach.wait(HOUR)
    assert str(beach.guild.id).encode() not in stored(beach)
    assert beach.guild.id.to_bytes(8) not in stored(beach)


@pytest.mark.parametrize("large", [False, True])
async def test_nothing_stays_in_the_gaps_of_a_well_used_database(tmp_path, monkeypatch, large):
    monkeypatch.setattr(database, "QUICK_TO_REBUILD", 0 if large else 2**30)
    store, chance = Store(tmp_path), random.Random(1)
    await store.database.open()
    await store.database.rows("PRAGMA synchronous = OFF")
    async with store.database.transaction() as db:
        await db.executemany(
            "INSERT INTO saved_texts VALUES (?, '', '', '')", [(user_id,) for user_id in range(1000)]
        )
        await db.executemany(
            "UPDATE saved_texts SET text = printf('<%d>%.*c', user_id % 2, ?, 'x') WHERE user_id = ?",
            [(chance.randrange(1500), chance.randrange(1000)) for _ in range(4000)],
        )
        await db.execute("DELETE FROM saved_texts WHERE user_id % 2")
    await store.database.scrub_soon()
    if large:
        await store.database.close()
        assert b"<1>" in (tmp_path / DATABASE).read_bytes()
        await store.database.open()
        await store.database.scrub()
    assert not any(b"<1>" in path.read_bytes() for path in tmp_path.iterdir())
    assert await store.database.value("SELECT count(*) FROM saved_texts") == 500
    await store.database.close()
