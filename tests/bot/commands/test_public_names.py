"""Somebody who knows only the commands and the named buttons gets from /play to the end of every game."""

import random

import pytest

from bot.games.registry import GAMES
from tests.bot.driver import BUTTON, SELECT

ASIDE = ("More", "My hand")
SELDOM = ("Back", "Undo")


@pytest.mark.parametrize("game", GAMES)
async def test_random_picks_finish_a_game_against_a_computer(server, game):
    ann, chance = server.person("Ann"), random.Random(0)
    await ann.slash("play", game=game)
    if game == "shipfic":  # A game to 11 takes hundreds of clicks.
        await ann.press("Options")
        await ann.choose("Target", "1 point")
    await ann.press("Add computer")
    await ann.press("Start", on=server.board())
    panel = await ann.press("My hand")
    await ann.press("Hint")
    for _ in range(1000):
        if "My hand" not in server.board().buttons:
            break
        controls = [
            part
            for part in panel.parts(BUTTON) + panel.parts(SELECT)
            if not part.get("disabled") and part.get("label") not in (*ASIDE, "Hint")
            if part.get("label") not in SELDOM or chance.random() < 0.1
        ]
        part = chance.choice(controls)
        values = [option["value"] for option in part.get("options", ())]
        count = chance.randint(part["min_values"], part["max_values"]) if values else 0
        await ann.use(panel, part, chance.sample(values, count))
        assert "⚠️" not in panel.text
    assert "game over" in server.board().text
    assert "The game is over" in panel.text
    assert not any("My hand" in message.buttons for message in server.messages())
    assert "in 1 game" in (await ann.slash("stats")).text
