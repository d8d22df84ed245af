"""The animation that follows an adventure."""

from io import BytesIO

import pytest
from PIL import Image

from bot.games.adventure.replay import AdventureReplay
from engine.adventure.computer.players import hard
from engine.adventure.game import ADVENTURE
from engine.core.game import Setup
from engine.core.match import Match
from tests.engine.adventure.table import Table

REPLAY, LIMIT = AdventureReplay(), 2**23
FORMAT_1 = (
    '{"format":1,"turn":5,"active":0,"hurdle":"equestria/parasprites-for-breakfast","hurdle_clouds":2,'
    '"setback":false,"final_clouds":1,"cubes":{"green_cube":0,"pink_cube":2,"blue_cube":1},'
    '"sites":["equestria/canterlot"],"standees":[[0,"equestria/canterlot"]],'
    '"row":[null,"equestria/angel",null,null,null,null]}'
)


def played(choose):
    """The last view, and the notes that a table would have kept."""
    match = Match.start(ADVENTURE, Setup(2, 1))
    notes = [REPLAY.frame(match.view(None))]
    while match.prompt:
        match.answer(match.prompt.seat, choose(match))
        notes.append(REPLAY.frame(match.view(None)))
    return match.view(None), notes


@pytest.fixture
def captions(monkeypatch):
    told = []

    def captioned(image, text, index, count):
        told.extend([None] * (count - len(told)))
        told[index] = text
        return image

    monkeypatch.setattr("bot.render.badges.captioned", captioned)
    return told


def test_a_win_shows_every_turn_and_each_hurdle_overcome(captions):
    view, notes = played(lambda match: hard(match, 0))
    assert view.outcome.winners
    assert REPLAY.draw(view, notes, LIMIT).extension == "gif"
    *turns, ending = map(str, captions)
    assert {text.split()[1] for text in turns} == {str(turn + 1) for turn in range(view.turn + 1)}
    assert sum("Overcome" in text for text in turns) == 3
    assert ending == view.outcome.text


def test_a_loss_has_a_frame_a_turn_and_ends_on_its_cause(captions):
    view, notes = played(lambda match: match.prompt.default())
    REPLAY.draw(view, notes, LIMIT)
    assert len(captions) == view.turn + 1
    assert str(captions[-1]).startswith("The team loses")


def test_a_note_holds_nothing_that_lies_face_down():
    match = Match.start(ADVENTURE, Setup(2, 0))
    note = REPLAY.frame(match.view(None))
    assert match.state.board.hurdle in note
    assert not [each for each in (*match.state.hurdles, *match.state.locations) if f'"{each}"' in note]


def test_a_format_1_note_still_draws():
    assert Image.open(BytesIO(REPLAY.draw(Table({}).match.view(None), [FORMAT_1], LIMIT).data)).n_frames == 2
