import pytest

from bot.store.places import Place
from bot.tables.clocks.scheduler import Scheduler
from bot.tables.lobbies import opening
from tests.bot.pebbles import PebblesKit
from tests.bot.tables.game import ANN, CHANNEL, GUILD, Game
from tests.bot.tables.rig import Time, managed


@pytest.fixture
async def game(tmp_path):
    time = Time()
    async with managed(tmp_path, PebblesKit(tmp_path), time, time.set_alarm) as tables:
        await Scheduler(tables).start()
        await opening.open_lobby(tables, ANN, "pebbles", Place("server", GUILD, CHANNEL))
        yield Game(tables, time)
