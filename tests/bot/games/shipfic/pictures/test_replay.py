from io import BytesIO

import pytest
from PIL import Image

from bot.games.shipfic.kit import ShipficKit
from bot.games.shipfic.pictures.replay import Frame
from tests.engine.shipfic.positions import position, row

NAMES = ["Lyra", "Gilda", "Tom", "Octavia", "Zecora"]
FORMAT_1 = (
    '{"format":1,"turn":2,"won":1,"ponies":[[0,0,"core/lyra",3],[0,1,"core/tom",0],[1,0,"core/gilda",0]]}'
)


@pytest.fixture
def kit(tmp_path):
    return ShipficKit(tmp_path)


@pytest.fixture(scope="module")
def views():
    return [position(**row(*NAMES[:count])).view(None) for count in range(len(NAMES) + 1)]


def length(picture):
    return Image.open(BytesIO(picture.data)).n_frames


def test_the_replay_has_a_frame_for_each_state_of_the_grid(kit, views):
    notes = [kit.replay.frame(view) for view in views for _ in range(2)]
    assert length(kit.replay.draw(views[-1], notes, 2**20)) == len(views)
    assert kit.replay.draw(views[0], notes[:2], 2**20) is None


def test_the_replay_keeps_within_the_limit(kit, views):
    notes = [kit.replay.frame(view) for view in views]
    limit = len(kit.replay.draw(views[-1], notes, 2**20).data) // 2
    assert len(kit.replay.draw(views[-1], notes, limit).data) <= limit
    assert kit.replay.draw(views[-1], notes, 100) is None


def test_format_1_still_draws(kit, views):
    assert Frame.model_validate_json(FORMAT_1).ships() == {((0, 0), (1, 0)), ((0, 0), (0, 1))}
    assert length(kit.replay.draw(views[-1], [FORMAT_1], 2**20)) == 2


def test_a_frame_holds_the_whole_grid(kit, views):
    frame = Frame.model_validate_json(kit.replay.frame(views[-1]))
    assert frame.ships() == set(views[-1].ships)
    assert frame.cards() == {cell: pony.card for cell, pony in views[-1].ponies.items()}
