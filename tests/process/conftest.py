import sqlite3
from contextlib import closing

import pytest

from bot.store import DATABASE
from engine.core.game import Setup
from engine.core.match import Match
from engine.shipfic.game import SHIPFIC
from tests.process.host import Host
from tests.process.stand_in import TOKEN, StandIn


@pytest.fixture
async def discord():
    async with StandIn() as stand_in:
        yield stand_in
    assert stand_in.unknown == []


@pytest.fixture
async def host(discord, tmp_path):
    async with Host(discord, tmp_path) as host:
        yield host
    assert TOKEN not in host.log


@pytest.fixture
def match():
    """A game too long to end during a test."""
    return Match.start(SHIPFIC, Setup(2, seed=3, choices={"target": ["99"]}))


@pytest.fixture
def stored(host):
    """Reads one column from the bot's database."""

    def column(query):
        with closing(sqlite3.connect(host.data / DATABASE)) as database:
            return [row[0] for row in database.execute(query)]

    return column
