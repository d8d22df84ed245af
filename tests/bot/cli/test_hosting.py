"""What `run` and `health` decide without connecting, and the log. tests/process has the rest."""

import logging
import os
import time

import pytest

from bot.cli import folder, hosting
from bot.cli.logs import start_logging


@pytest.fixture(autouse=True)
def _keep_pytests_logging():
    root = logging.getLogger()
    handlers, level = root.handlers[:], root.level
    yield
    root.handlers[:] = handlers
    root.setLevel(level)
    logging.getLogger("bot").setLevel(logging.NOTSET)
    logging.captureWarnings(False)


@pytest.fixture(autouse=True)
def _never_connect(monkeypatch):
    monkeypatch.setattr("bot.cli.serve.serve", lambda *_: pytest.fail("it tried to connect"))


@pytest.mark.parametrize("token", ["two words", "line\nbreak", "“quoted”"])
def test_a_mangled_token_is_refused_without_being_shown(ponytable, monkeypatch, token):
    monkeypatch.setenv("DISCORD_TOKEN", token)
    result = ponytable("run")
    assert (result.exit_code, "Copy it again" in result.stderr, token in result.output) == (2, True, False)


@pytest.mark.parametrize("written", ["a.b", " a.b\r\n", '"a.b"', "Bot a.b"])
def test_a_token_is_read_as_people_paste_it(ponytable, monkeypatch, written):
    async def serve(settings, token):
        return int(token != "a.b")

    monkeypatch.setattr("bot.cli.serve.serve", serve)
    monkeypatch.setenv("DISCORD_TOKEN", written)
    assert ponytable("run").exit_code == 0


def test_a_data_folder_that_cannot_be_made_is_named(ponytable, monkeypatch, tmp_path):
    monkeypatch.setenv("DISCORD_TOKEN", "token")
    (tmp_path / "data").write_text("a file")
    result = ponytable("run")
    assert (result.exit_code, f"{tmp_path / 'data'} cannot be" in result.stderr) == (2, True)


def test_without_its_extra_the_demo_says_what_to_install(ponytable, monkeypatch):
    monkeypatch.setattr(hosting, "find_spec", lambda name: None)
    assert "pip install '.[demo]'" in ponytable("demo").stderr


def test_health_follows_the_pulse(ponytable, tmp_path):
    data = tmp_path / "data"
    with folder.claimed(data):
        assert ponytable("health").exit_code == 1
        folder.pulse(data)
        assert ponytable("health").exit_code == 0
        os.utime(data / folder.PULSE, (0, time.time() - 300))
        result = ponytable("health")
    assert (result.exit_code, "stuck" in result.stdout) == (1, True)


@pytest.mark.parametrize("path", ["webhooks/12/{}/messages/@original", "interactions/12/{}/callback"])
def test_the_log_hides_an_interactions_token(capsys, path):
    start_logging("info")
    error = TimeoutError(f"Connection timeout to host /api/v10/{path.format('aW50-ZX_J9')}")
    logging.getLogger("bot.ui").warning("A reply failed: %s", error, exc_info=error)
    assert capsys.readouterr().err.count(path.format("[token]")) == 2


def test_the_log_hides_the_token_even_in_a_traceback_and_keeps_libraries_quiet(capsys):
    start_logging("debug", secret="s3cret")
    logging.getLogger("aiosqlite").debug("a query with a hand in it")
    logging.getLogger("bot.tables").debug("Sent %s", "s3cret", exc_info=ValueError("bad header s3cret"))
    logged = capsys.readouterr().err
    assert (logged.count("[token]"), "s3cret" in logged, "a hand" in logged) == (2, False, False)
