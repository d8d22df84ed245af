"""`server` is the real bot in a simulated guild: see tests/bot/driver.py."""

import pytest


@pytest.fixture
async def server(tmp_path, monkeypatch):
    from tests.bot.driver import serve

    async with serve(tmp_path, monkeypatch) as server:
        yield server
