"""In a catalogue that puts every template into Cyrillic letters, any Latin word left was never a template."""

import re
from string import ascii_lowercase

import pytest
from babel.messages.pofile import write_po

from bot.games.registry import GAMES
from engine.core import language
from languages.templates import catalogue
from tests.bot.languages.foreigners import Shown, english_in, look_round, play, printed, speaking

LOCALE = "uk"
_CYRILLIC = "абцдефгхийклмнопщрстувшжыз"
_LETTERS = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), _CYRILLIC + _CYRILLIC.upper())
_KEPT = re.compile(r"(\{[^}]*\}|https?:[^\s)]+|(?<![\w)])/[a-z]+)")


def disguised(template):
    return "".join(
        each if at % 2 else each.translate(_LETTERS) for at, each in enumerate(_KEPT.split(template))
    )


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    entries, folder = catalogue(), tmp_path_factory.mktemp("languages")
    for entry in entries:
        if entry.id:
            entry.string = tuple(map(disguised, entry.id)) if entry.pluralizable else disguised(entry.id)
    with (folder / f"{LOCALE}.po").open("wb") as file:
        write_po(file, entries)
    return folder


@pytest.mark.parametrize("game", GAMES)
async def test_a_whole_game_shows_no_english_of_ours(game, folder, server, monkeypatch):
    monkeypatch.setattr(language, "FOLDER", folder)
    host, guest = server.people("Аня", "Боря")
    shown = Shown(server, monkeypatch)
    with speaking(server, {host.id: LOCALE, guest.id: LOCALE}):
        await play(server, game, host, guest, LOCALE)
        await look_round(guest)
    assert len(shown.drawn) > 20
    assert english_in(shown.texts, printed(server.tables.kits.values())) == {}


def test_english_is_found_beside_a_title():
    assert english_in(["Ход: Big Mac takes Big…", "Big Mac ships"], {"Big Mac"}).keys() == {"takes", "ships"}
