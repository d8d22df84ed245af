"""The adventure's tutorial and hints."""

import pytest

from bot.games.adventure.hints import AdventureHints
from bot.games.adventure.tutorial import AdventureTutorial
from engine.adventure.game import ADVENTURE
from engine.core.match import Match
from tests.engine.adventure.table import Table

TAPS = (
    *("Play all", "Go to Sugarcube Corner", "Task: 1 Pink cube", "Buy Winona", "Store 1 Energon", "Pink"),
    *("End turn", "Play all", "Flip", "Attempt the Hurdle", "Pay 2 Help"),
)


def test_the_tutorial_is_a_legal_game_with_short_lessons():
    tutorial = AdventureTutorial()
    match = tutorial.start()
    while not (lesson := tutorial.lesson(match)).last:
        assert len(str(lesson.text)) <= 180
        match.answer(0, *lesson.answers)
        match = Match.load(ADVENTURE, match.save())
        ADVENTURE.check(match.state)
    assert match.state.board.challenge.level == 2


async def test_the_tutorial_is_played_by_its_buttons_across_a_restart(server):
    ann = server.person("Ann")
    panel = await ann.slash("tutorial", game="adventure")
    for number, tap in enumerate(TAPS, 1):
        if number == 6:
            await server.restart()
            panel = await ann.slash("tutorial", game="adventure")
        assert f"**{number}. " in panel.text
        await ann.press(next(label for label in panel.buttons if tap in label))
    assert "Hurdle overcome!" in panel.text


async def test_a_bare_tutorial_is_this_tables_game_and_somebody_alone_has_hints(server):
    ann = server.person("Ann")
    await server.start(ann, game="adventure")
    await ann.slash("hand")
    await ann.press("Hint")
    assert "Playing is free" in ann.last.text
    assert "The Hurdle, top left" in (await ann.slash("tutorial")).text


@pytest.mark.parametrize(
    ("player", "move", "why"),
    [
        ({"at": "Sweet Apple Acres", "supply": {"info": 2}}, "Task: 1 Pink", "still needs 3 Pink cubes."),
        ({"supply": {"move": 1, "info": 2}}, "Go to Sweet Apple Acres", "a Task there helps"),
        ({"supply": {"pink_cube": 3}}, "End turn", "about 0% of the Chaos"),
        (
            {"at": "Canterlot", "supply": {"pink_cube": 4, "blue_cube": 1, "green_cube": 1}},
            "End turn",
            "The attempt can wait",
        ),
    ],
)
def test_a_hint_says_why(player, move, why):
    lines = AdventureHints().hint(Table(player).match, 0).lines
    assert move in str(lines[0])
    assert why in str(lines[1])
