"""Whole games in the shipped catalogues."""

import re

import pytest

from bot.games.registry import GAMES
from tests.bot.driver import Person
from tests.bot.languages.foreigners import Shown, english_in, look_round, play, printed, speaking

_ONLY_ENGLISH = re.compile(r"(?i)^(the|your?|with|and|of|is|to|for|from|cards?|turn|play|hand|wins?|draw)$")
"""Spanish shares its letters, so English is known by words that no sentence of ours goes long without."""
_CYRILLIC, _SPANISH = re.compile("[а-яё]"), re.compile(r"\b(el|la|de|una?|carta|turno)\b")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("locale", ["es-419", "ru"])
async def test_a_whole_game_shows_no_english_of_ours(game, locale, server, monkeypatch):
    host, guest = server.people("Аня", "Боря")
    shown = Shown(server, monkeypatch)
    with speaking(server, {host.id: locale, guest.id: locale}):
        await play(server, game, host, guest, locale, seed=1)
        await look_round(guest)
    latin = english_in(shown.texts, printed(server.tables.kits.values()))
    assert {word: line for word, line in latin.items() if locale == "ru" or _ONLY_ENGLISH.match(word)} == {}


async def test_at_a_mixed_table_each_reads_their_own_and_the_channel_the_hosts(server, monkeypatch):
    host, guest = server.people("Ana", "Boris")
    read, reply = {host: [], guest: []}, Person._reply

    def noting(person, result):
        if message := reply(person, result):
            read[person].append(message.words)
        return message

    monkeypatch.setattr(Person, "_reply", noting)
    with speaking(server, {host.id: "es-ES", guest.id: "ru"}):
        await play(server, "shipfic", host, guest, "es-ES")
    spanish = "\n".join([*read[host], *(message.words for message in server.messages())])
    assert _SPANISH.search(spanish)
    assert [line for line in spanish.splitlines() if _CYRILLIC.search(line)] == []
    assert len(read[guest]) > 10
    assert [each for each in read[guest] if not _CYRILLIC.search(each) or _SPANISH.search(each)] == []
