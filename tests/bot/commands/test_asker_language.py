"""Suggestions, forms and refusals are in the asker's language."""

import pytest

from engine.core import language
from tests.bot.elsewhere import altering

SPANISH = {
    "Paste {list}": "Pega {list}",
    "Or a file": "O un archivo",
    "Only the host or a moderator can start the game.": "Solo el anfitrión puede empezar.",
}


@pytest.fixture
def spanish(server, tmp_path, monkeypatch):
    (folder := tmp_path / "languages").mkdir()
    entries = (f'msgid "{english}"\nmsgstr "{spanish}"\n' for english, spanish in SPANISH.items())
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n'
    (folder / "es.po").write_text("\n".join([header, *entries]), "utf-8")
    monkeypatch.setattr(language, "FOLDER", folder)
    return altering(server, lambda payload: payload.update(locale="es-ES"))


async def test_a_form_and_a_refusal(server, spanish):
    ann, bob = server.people("Ann", "Bob")
    await ann.slash("play", game="duel")
    await ann.press("My choices")
    with spanish:
        assert (await bob.press("Start")).text == "Solo el anfitrión puede empezar."
        await ann.press("Paste a deck list")
    assert ann.result.modal["title"] == "Pega a deck list"
    assert ann.result.modal["components"][-1]["label"] == "O un archivo"


async def test_suggestions(server, spanish, monkeypatch):
    read_in = []

    async def suggest(ctx, typed):
        read_in.append(language.reader().code)
        return []

    monkeypatch.setattr("bot.commands.reference.inspection.suggest", suggest)
    ann = server.person("Ann")
    with spanish:
        await ann.suggest("Rarity")
    await ann.suggest("Rarity")
    assert read_in == ["es", "en"]
