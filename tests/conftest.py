"""The real bot in a simulated guild: see tests/bot/driver.py."""

import os

import pytest
from hypothesis import settings

_OURS = ("DISCORD_TOKEN", "PONYTABLE_")
_TERMINALS = ("COLUMNS", "LINES", "TERM", "TTY_", "FORCE_COLOR", "NO_COLOR", "PY_COLORS", "GITHUB_ACTIONS")

settings.load_profile("ci")  # Seeded, and with no deadline for a slow machine to miss.


def pytest_sessionstart():
    """Hide the developer's own settings. `.ci/run` covers the other half: what a machine lacks."""
    for name in [name for name in os.environ if name.upper().startswith((*_OURS, *_TERMINALS))]:
        del os.environ[name]


@pytest.fixture(autouse=True, scope="session")
def _own_home(tmp_path_factory):
    """So that the default data folder is never a real one."""
    home = str(tmp_path_factory.mktemp("home"))
    os.environ.update(HOME=home, USERPROFILE=home, XDG_DATA_HOME=home)


@pytest.fixture
async def server(tmp_path, monkeypatch):
    from tests.bot.driver import serve

    monkeypatch.setattr(
        "bot.interactions.reply.QUICK_SECONDS", 2
    )  # Or a busy machine would change the replies.
    async with serve(tmp_path, monkeypatch) as server:
        yield server


@pytest.fixture
async def beach(tmp_path, monkeypatch):
    """A server whose only game is the toy in tests/bot/pebbles.py."""
    from tests.bot.driver import serve

    monkeypatch.setattr("bot.games.registry.GAMES", {"pebbles": "tests.bot.pebbles:PebblesKit"})
    async with serve(tmp_path, monkeypatch) as server:
        yield server
