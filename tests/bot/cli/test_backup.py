"""`backup` and `restore` on quiet data. tests/process has them beside a running bot."""

import sqlite3
from contextlib import closing

import pytest

from bot.cli import folder
from bot.store.database import DATABASE, migrate


def sql(file, statement):
    with closing(sqlite3.connect(file)) as database, database:
        return database.execute(statement).fetchall()


def members(data):
    return [user for (user,) in sql(data / DATABASE, "SELECT user_id FROM members")]


@pytest.fixture
def data(tmp_path):
    data = tmp_path / "data"
    migrate(data / DATABASE)
    sql(data / DATABASE, "INSERT INTO members VALUES (1, '{}')")
    (data / "packs/shipfic").mkdir(parents=True)
    (data / "packs/shipfic/mine.json").write_text("my pack")
    return data


def test_a_restore_brings_back_the_database_and_packs_and_keeps_what_it_replaces(ponytable, data):
    assert ponytable("backup", "my backup?.db").exit_code == 0
    sql(data / DATABASE, "INSERT INTO members VALUES (2, '{}')")
    (data / "packs/shipfic/mine.json").write_text("changed")
    result = ponytable("restore", "my backup?.db")
    [kept] = data.glob("replaced-*")
    assert str(kept) in result.stdout
    assert (members(data), members(kept)) == ([1], [1, 2])
    assert [(each / "packs/shipfic/mine.json").read_text() for each in (data, kept)] == ["my pack", "changed"]


def test_a_backup_restores_on_a_new_machine(ponytable, data, tmp_path, monkeypatch):
    ponytable("backup", "b.db")
    monkeypatch.setenv("PONYTABLE_DATA", str(tmp_path / "new/data"))
    assert ponytable("restore", "b.db").stdout == "Restored b.db.\n"
    tables = "SELECT name FROM sqlite_master ORDER BY name"
    assert sql(tmp_path / "new/data" / DATABASE, tables) == sql(data / DATABASE, tables)
    assert members(tmp_path / "new/data") == [1]


def test_a_backup_is_private_and_replaces_an_earlier_one(ponytable, data, tmp_path):
    ponytable("backup", "b.db")
    sql(data / DATABASE, "INSERT INTO members VALUES (2, '{}')")
    ponytable("backup", "b.db")
    assert sql(tmp_path / "b.db", "SELECT count(*) FROM members") == [(2,)]
    assert (tmp_path / "b.db").stat().st_mode & 0o077 == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["b.db", "data"]


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        (f"data/{DATABASE}", "the database itself"),
        (f"data/{DATABASE}-wal", "the database itself"),
        ("data/packs/shipfic/mine.json", "not a backup"),
        ("data", "Is a directory"),
        ("nowhere/b.db", "No such file"),
    ],
)
def test_a_backup_overwrites_nothing_else(ponytable, data, target, cause):
    result = ponytable("backup", target)
    assert result.exit_code == 2
    assert cause in result.stderr
    assert (members(data), (data / "packs/shipfic/mine.json").read_text()) == ([1], "my pack")


def test_a_damaged_database_does_not_replace_a_good_backup(ponytable, data, tmp_path):
    ponytable("backup", "b.db")
    good, whole = (tmp_path / "b.db").read_bytes(), (data / DATABASE).read_bytes()
    (data / DATABASE).write_bytes(whole[:8192] + b"\xff" * (len(whole) - 8192))
    assert ponytable("backup", "b.db").exit_code == 2
    assert (tmp_path / "b.db").read_bytes() == good


def test_with_no_database_there_is_nothing_to_back_up(ponytable):
    assert "nothing to back up" in ponytable("backup", "b.db").stderr


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.unlink(), "no file"),
        (lambda file: file.write_text("words " * 99), "not a database"),
        (lambda file: file.write_bytes(b""), "not a file that"),
        (lambda file: file.write_bytes(file.read_bytes()[:9000]), "malformed"),
        (lambda file: sql(file, "PRAGMA user_version = 999"), "newer version"),
        (lambda file: sql(file, "UPDATE backup_packs SET path = '../../escaped'"), "damaged"),
    ],
)
def test_an_unusable_backup_is_refused_and_nothing_changes(ponytable, data, tmp_path, spoil, cause):
    ponytable("backup", "b.db")
    spoil(tmp_path / "b.db")
    result = ponytable("restore", "b.db")
    assert result.exit_code == 2
    assert cause in result.stderr
    assert members(data) == [1]
    assert {path.name for path in data.iterdir()} <= {DATABASE, "packs", folder.LOCK}
