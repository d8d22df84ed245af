from pathlib import Path

import pytest

from bot.settings import load_settings
from engine.core.errors import Refusal


@pytest.fixture(autouse=True)
def env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "PONYTABLE_DATA", "PONYTABLE_API", "PONYTABLE_LOG"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / ".env"


def test_nothing_needs_setting():
    settings = load_settings()
    assert (settings.token, settings.api, settings.log) == (None, None, "info")
    assert settings.data.name == "ponytable"


@pytest.mark.parametrize(
    "text", ["DISCORD_TOKEN=abc", "\ufeffDISCORD_TOKEN = abc\r\n", 'OTHER=1\nexport DISCORD_TOKEN="abc"\n']
)
def test_the_file_is_read_as_people_write_it(env_file, text):
    env_file.write_bytes(text.encode())
    settings = load_settings()
    assert settings.token.get_secret_value() == "abc"
    assert "abc" not in repr(settings.token)


def test_the_environment_wins_unless_it_is_empty(env_file, monkeypatch):
    env_file.write_text("PONYTABLE_DATA=here\nPONYTABLE_LOG=DEBUG")
    monkeypatch.setenv("PONYTABLE_DATA", "~/ponies")
    monkeypatch.setenv("PONYTABLE_LOG", "")
    settings = load_settings()
    assert (settings.data, settings.log) == (Path.home() / "ponies", "debug")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"PONYTABLE_API=s3cret", "PONYTABLE_API"),
        (b"PONYTABLE_LOG=s3cret", "PONYTABLE_LOG"),
        ("DISCORD_TOKEN=s3cret".encode("utf-16"), "UTF-8"),
    ],
)
def test_a_bad_setting_is_named_and_its_value_is_not(env_file, content, cause):
    env_file.write_bytes(content)
    with pytest.raises(Refusal, match=cause) as caught:
        load_settings()
    assert "s3cret" not in str(caught.value)
