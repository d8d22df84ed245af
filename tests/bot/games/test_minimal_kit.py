"""A game whose kit has no optional part is offered none of them, and can be played to its end."""

import pytest

from bot.games.kit import Kit, LobbyPart
from engine.core.game import Setup
from tests.bot.driver import serve
from tests.bot.pebbles import Pebbles, PebblesCards, PebblesKit, PebblesPanel, PebblesTable


class ShortGame(LobbyPart):
    def setup(self, lobby, seed):
        return Setup(len(lobby.seats), seed, {"hand": ["3"], "target": ["2"], "pouches": []})


class MinimalKit(Kit):
    game, title, blurb, colour, seats = Pebbles(), "Pebbles", "Skim them.", 0, range(2, 3)
    rules = PebblesKit.rules

    def __init__(self, data_dir):
        super().__init__(data_dir)
        self.table, self.panel = PebblesTable(), PebblesPanel()
        self.cards, self.lobby = PebblesCards(), ShortGame()


@pytest.fixture
async def bare(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.games.registry.GAMES", {"pebbles": f"{__name__}:MinimalKit"})
    async with serve(tmp_path, monkeypatch) as server:
        yield server


async def test_it_is_played_to_the_end(bare):
    ann, bob = bare.people("Ann", "Bob")
    await ann.slash("play")
    assert "/tutorial" not in bare.board().text
    options = await ann.press("Options")
    assert "Untimed" in str(options.options)
    assert "Hints" not in str(options.options)
    await bob.press("Join")
    await ann.press("Start")
    assert "Hint" not in (await ann.slash("hand")).buttons
    assert len((await ann.press("Browse")).options) == len(["pictures", "words", "hand", "log"])
    for pebble in ("Pebble 0/0/", "Pebble 0/1/"):
        await bare.answer((pebble,))
    assert (await bare.match()).outcome.winners == (0,)
    assert "wins" in bare.board().text
    assert not any("Replay" in message.text for message in bare.messages())


async def test_commands_for_absent_parts_say_so(bare):
    mod = bare.person("Mod", manage_guild=True, manage_channels=True)
    assert "no tutorial" in (await mod.slash("tutorial")).text
    assert "no packs to choose" in (await mod.slash("packs")).text
