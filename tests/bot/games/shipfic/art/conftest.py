import pytest
from typer.testing import CliRunner

from bot.cli.app import app


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PONYTABLE_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def ponytable(data):
    return lambda *words: CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)
