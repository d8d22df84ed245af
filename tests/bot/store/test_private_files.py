"""Other users of the machine cannot read anybody's hand, whoever made the data folder."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.store.database import DATABASE, Database


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes")
@pytest.mark.parametrize("old", [False, True])
async def test_the_database_its_log_and_its_copies_are_the_owners_alone(tmp_path, request, old):
    usual = os.umask(0o022)
    request.addfinalizer(lambda: os.umask(usual))
    if old:
        with closing(sqlite3.connect(tmp_path / DATABASE)) as db:
            db.executescript(Path(__file__).with_name("version-1.sql").read_text("utf-8"))
    database = Database(tmp_path / DATABASE)
    await database.open()
    await database.write("DELETE FROM tables")
    modes = [each.stat().st_mode & 0o777 for each in tmp_path.glob("ponytable*.db*")]
    await database.close()
    assert modes == [0o600] * (3 + old)
