"""The duel's tutorial and hints."""

import pytest

from bot.games.duel.hints import DuelHints
from bot.games.duel.tutorial import DuelTutorial
from engine.core.game import Setup
from engine.core.match import Match
from engine.duel.game import DUEL
from tests.engine.duel.table import Table, contact, side


@pytest.mark.parametrize("last_line", ["Line 1", "Line 3"])
async def test_the_tutorial_is_won_by_doing_as_it_says(server, last_line):
    ann = server.person("Ann")
    panel = await ann.slash("tutorial", game="duel")
    for lesson, *presses in (
        ("**open line**", "Spike", "Line 1"),
        ("**inspo**", "Twilight", "Line 2"),
        ("**intervene**", "End turn"),
        ("4. Boost", "+2: wins"),
        ("**event**", "Search the Library"),
        ("**promotes**", "Spike", last_line),
        ("stage IV wins", "End turn"),
    ):
        assert lesson in panel.text
        for words in presses:
            if lesson in panel.text:  # A step with one answer may not be asked.
                panel = await ann.press(next(label for label in panel.buttons if words in label))
        if lesson == "4. Boost":
            await server.restart()
    assert "You won!" in panel.text


def test_the_lessons_are_short_and_say_what_happens():
    tutorial, told = DuelTutorial(), []
    match = tutorial.start()
    while not (lesson := tutorial.lesson(match)).last:
        DUEL.check(match.state)
        assert len(str(lesson.text)) <= 240
        events = match.answer(match.prompt.seat, lesson.answers[0])
        told += [event.name for event in events if event.kind in ("intervene", "result", "promote")]
    assert told == ["intervene.taken", "result.won", "result.tie", "result.won", "promote", "promote"]
    assert match.outcome.winners == (0,)


@pytest.mark.parametrize(
    ("table", "says"),
    [
        (
            lambda: Table(side(hand="C02", stage=3), side("C02 . C02", plans=". . . .")),
            "Try “④ Fluttershy 6 › Line 2”. After it, line 2 wins the duel.",
        ),
        (Table, "Try “End turn”. There is nothing more that you can play."),
        (
            lambda: contact(side("C06", scenes=5), side("C01")),
            "Try “+1: wins”. It takes you to 3, and they can have 2 at most.",
        ),
    ],
)
def test_a_hint_says_why(table, says):
    assert [str(line) for line in DuelHints().hint(table().match, 0).lines] == [says]


def test_every_hint_of_a_duel_is_legal_and_owes_nothing_to_a_hidden_card():
    match = Match.start(DUEL, Setup(2, 2, {"decks": ["pinkie-pie-bp03", "rarity-bp02"]}))
    while match.prompt and match.turn < 9:
        hint, blind = (DuelHints().hint(each, 0) for each in (match, match.sample(match.prompt.seat, 7)))
        assert [*map(str, hint.lines)] == [*map(str, blind.lines)]
        match.answer(match.prompt.seat, hint.answers[0])
    assert match.turn > 6
