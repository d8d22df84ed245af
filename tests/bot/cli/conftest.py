import pytest
from typer.testing import CliRunner

from bot.cli.app import app


@pytest.fixture
def ponytable(tmp_path, monkeypatch):
    """Runs the command in an empty folder, with none of the developer's own settings."""
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "PONYTABLE_API", "PONYTABLE_LOG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PONYTABLE_DATA", str(tmp_path / "data"))
    return lambda *arguments: CliRunner().invoke(app, [str(x) for x in arguments], catch_exceptions=False)
