"""Computers' names, their mark, and their remarks."""

from types import SimpleNamespace

import pytest
from PIL import Image

from bot.render.lettering import Face, fit, write
from bot.store.pen_names import PEN_NAMES
from bot.store.records import Seat, TableRecord
from bot.tables.remarks import remark
from engine.core.events import Event
from engine.core.text import Text
from engine.shipfic.computer.tastes import TASTES, Taste
from engine.shipfic.game import SHIPFIC
from tests.bot.commands.test_names import names, set_nickname
from tests.engine.shipfic.positions import position


async def test_a_member_cannot_pass_for_a_computer(beach):
    ann, bob = beach.people("Ann", "Bob")
    set_nickname(beach, bob, "🤖\ufe0f Inkblot")
    await ann.slash("play")
    await bob.press("Join")
    await ann.press("Add computer")
    assert await names(beach) == ["Ann", "Inkblot", "🤖 Plot Bunny"]


async def test_a_computer_keeps_its_name_when_its_strength_changes(beach):
    ann = beach.person("Ann")
    await ann.slash("play")
    await ann.press("Add computer")
    await ann.press("Hard")
    seat = (await beach.table()).record.seats[1]
    assert (seat.name, seat.strength) == ("🤖 Inkblot", Text("hard computer"))


@pytest.mark.parametrize(
    ("stored", "name"),
    [
        ({"name": "🤖 Ann", "user_id": 1}, "Ann"),
        ({"name": "🤖", "user_id": 1}, "Player"),
        ({"computer": "easy", "number": 2}, "🤖 Easy computer 2"),
        ({"computer": "easy"}, "🤖 A former player"),
        ({"computer": "hard", "number": 1, "pen": len(PEN_NAMES)}, "🤖 Inkblot 2"),
    ],
)
def test_every_computer_is_marked_and_no_member_is(stored, name):
    assert Seat(**stored).name == name


def test_a_picture_draws_the_mark_even_when_the_name_is_cut_short():
    assert fit("🤖 Cliffhanger", Face.BOLD, (70, 24), 20).lines[0].startswith("🤖")
    image = Image.new("RGB", (200, 40), "white")
    write(image, "🤖", (0, 0, 200, 40), 30, (255, 255, 255))
    assert len(image.getcolors(8000)) > 1


def test_each_pen_name_has_a_taste_of_its_own():
    assert len({taste.who for taste in TASTES}) == len(PEN_NAMES)


def remarks(pony, seat):
    """Over a long game in which this seat ships that Pony every turn. Inkblot likes Villains."""
    match = position()
    seats = [Seat(name="Ann", user_id=1), Seat(computer="easy", number=1, pen=0)]
    table = SimpleNamespace(
        id=1,
        record=TableRecord(game="shipfic", host=1, seats=seats),
        kit=SimpleNamespace(game=SHIPFIC),
        view=match.view,
    )
    turns = ([Event("play.pair", seat, (pony, match.state.start), turn=turn)] for turn in range(seat, 60, 2))
    return [str(said) for events in turns if (said := remark(table, events))]


def test_a_computer_remarks_on_its_own_taste_and_never_repeats_itself():
    assert remarks("core/queen-chrysalis", 1) == [f"🤖 Inkblot: “{line}”" for line in TASTES[0].remarks]
    assert remarks("core/zecora", 1) == remarks("core/queen-chrysalis", 0) == []


async def test_a_remark_is_in_the_scene_and_not_in_the_panel(server, monkeypatch):
    monkeypatch.setattr("bot.tables.remarks.ROUNDS_APART", 1)
    monkeypatch.setattr(Taste, "shown_in", lambda *_: True)
    ann = server.person("Ann")
    await ann.slash("play")
    await ann.press("Add computer")
    await ann.press("Start")
    await server.finish_turn()
    said = str(TASTES[0].remarks[0])
    first = next(each.text for each in server.messages() if said in each.text)
    assert first.startswith("**Scene")
    assert f"🤖 Inkblot: “{said}”" in first
    assert said not in (await ann.slash("hand")).text
