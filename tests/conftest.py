"""The real bot in a simulated guild: see tests/bot/driver.py."""

import pytest


@pytest.fixture
async def server(tmp_path, monkeypatch):
    from tests.bot.driver import serve

    monkeypatch.setattr("bot.commands.reply.QUICK_SECONDS", 2)  # Or a busy machine would change the replies.
    async with serve(tmp_path, monkeypatch) as server:
        yield server


@pytest.fixture
async def beach(tmp_path, monkeypatch):
    """A server whose only game is the toy in tests/bot/pebbles.py."""
    from tests.bot.driver import serve

    monkeypatch.setattr("bot.games.registry.GAMES", {"pebbles": "tests.bot.pebbles:PebblesKit"})
    async with serve(tmp_path, monkeypatch) as server:
        yield server
