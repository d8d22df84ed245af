"""Saves from each released version must open whole. Never regenerate these files: add new ones."""

import json
from pathlib import Path

import pytest

from engine.core.errors import BadSave
from engine.core.match import Match
from engine.core.save import Save
from engine.core.simulate import verify
from engine.shipfic.cards.rulings import rulings_for
from engine.shipfic.game import SHIPFIC

SAVES = Path(__file__).parent / "saves"


def open_save(name):
    return Match.load(SHIPFIC, Save(**json.loads((SAVES / name).read_text())))


def test_a_version_1_save_resumes_in_the_middle_of_a_swap():
    match = open_save("v1-mid-swap.json")
    assert not match.restarted
    assert (match.revision, match.prompt.seat, match.prompt.card) == (76, 2, "core/octavia")
    view = match.view(2)
    assert [player.score for player in view.players] == [2, 1, 1]
    assert view.hand == ("core/changeling-earth-pony",)
    assert len(view.ponies) == 13
    assert [pony.disguise for pony in view.ponies.values() if pony.disguise] == ["Aria"]
    match.answer(2, next(match.prompt.answers()))
    verify(match)


def test_a_version_1_save_can_be_undone():
    match = open_save("v1-mid-swap.json")
    match.undo(2)
    match.undo(2)
    assert "core/octavia" in verify(match).view(2).hand


def test_a_save_that_names_an_unknown_card_is_damaged():
    save = open_save("v1-mid-swap.json").save()
    with pytest.raises(BadSave, match="core/octavio"):
        Match.load(SHIPFIC, save._replace(position=save.position.replace("core/octavia", "core/octavio")))


def test_every_save_version_has_a_fixture():
    versions = {path.name.split("-")[0] for path in SAVES.iterdir()}
    assert versions == {f"v{version + 1}" for version in range(SHIPFIC.save_version)}


def test_a_version_1_save_gets_the_ruling_on_stubborn_twilight():
    match = open_save("v1-stubborn-twilight.json")
    start = match.state.cards[match.state.start]
    assert "A discarded Goal does not turn her" in start.house_rulings[0]
    face_down, discards = rulings_for(start).house
    assert str(face_down) == "Face down, she is the same Pony without this rule."
    assert "that a power discards" in str(discards)
    match.answer(0, ("core/rodeo",))
    assert (match.restarted, match.view(0).face_down) == (False, True)
