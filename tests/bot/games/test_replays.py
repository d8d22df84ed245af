"""What every game's replay does with frames that it cannot use, and after its cards have changed."""

import json
import re
from functools import partial
from io import BytesIO

import pytest
from PIL import Image

from bot.games.registry import GAMES, load_kit
from engine.core.game import Setup
from engine.core.match import Match
from engine.core.save import Save

LIMIT = 2**23
TURNS, KEPT = 7, 4
VERSION = re.compile(r'^(\[|\{"format":)\d,')
CARD = re.compile(r'"(?:[a-z-]+/|SD01)[^"]+"')
WRONG = (None, -1, 99, "no/such", [])


class Played:
    """The opening of a game, with a few of the frames that a table would have stored."""

    def __init__(self, kit):
        self.kit, match, frames = kit, Match.start(kit.game, Setup(2, 1)), {}
        self.dealt, self.opening = match.save(), kit.replay.frame(match.view(None))
        while match.prompt and match.turn < TURNS:
            frames[match.turn] = kit.replay.frame(match.view(None))
            match.answer(match.prompt.seat, kit.game.computers()["easy"](match, 0))
        self.view, self.frames = match.view(None), list(frames.values())[-KEPT:]
        self.whole = self.draw(self.frames)

    def draw(self, frames):
        return self.kit.replay.draw(self.view, frames, LIMIT)


@pytest.fixture(scope="module", params=GAMES)
def played(request, tmp_path_factory):
    return Played(load_kit(request.param, tmp_path_factory.mktemp("data")))


def length(picture):
    return Image.open(BytesIO(picture.data)).n_frames


def key_of(card):
    return card.get("number") or card["id"]


def spoiled(value):
    """Each copy of some JSON that has one wrong value in it."""
    yield from WRONG
    if isinstance(value, list):
        for at, each in enumerate(value):
            yield from ([*value[:at], wrong, *value[at + 1 :]] for wrong in spoiled(each))
    elif isinstance(value, dict):
        for key, each in value.items():
            yield from (value | {key: wrong} for wrong in spoiled(each))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda frame: "",
        lambda frame: frame[:-9],
        lambda frame: "[1]",
        lambda frame: VERSION.sub(r"\g<1>99,", frame),
        lambda frame: CARD.sub('"no/such"', frame, count=1),
    ],
    ids=["empty", "cut short", "another shape", "newer", "an unknown card"],
)
def test_an_unusable_frame_is_as_good_as_a_missing_one(played, spoil):
    first, second, *rest = played.frames
    without = played.draw([first, *rest])
    assert length(without) == length(played.whole) - 1
    assert played.draw([first, spoil(second), *rest]) == without


def test_without_a_usable_frame_there_is_no_replay(played):
    assert played.draw([]) is None
    assert played.draw(["{", "null"]) is None


def test_a_frame_with_any_one_wrong_value_is_skipped_or_drawn(played, monkeypatch):
    monkeypatch.setattr("bot.render.encode.animation", lambda count, draw, *_: draw(0).mode.encode())
    frames = map(json.dumps, spoiled(json.loads(played.frames[0])))
    assert {played.draw([frame]) is None for frame in frames} == {True, False}


@pytest.mark.parametrize("change", ["title", "id"])
def test_a_replay_shows_the_games_own_cards_whatever_the_library_has_today(played, change):
    """It ends on the deal, so that the changed card is nowhere in sight but in one frame."""
    kit, save, frame = played.kit, played.dealt, played.frames[-1]

    def replay(save, frame):
        return kit.replay.draw(Match.load(kit.game, save).view(None), [frame], LIMIT)

    today, stored = replay(save, frame), json.loads(save.cards)
    cards = stored["cards"]
    named = set(CARD.findall(frame)) - set(CARD.findall(played.opening))
    titled = (each for each in cards if each.get("kind") != "scene")  # A scene is drawn without its title.
    card = next(each for each in titled if json.dumps(key_of(each)) in named)
    if change == "title":
        card["title"] = "As it was once printed"
        then = replay(save._replace(cards=json.dumps(stored)), frame)
        assert then.data != today.data
    else:
        renamed = partial(re.sub, re.escape(key_of(card)) + r'(?=\\*")', r"\g<0>-old")
        then = replay(Save(*map(renamed, save)), renamed(frame))
    assert length(then) == length(today) == 2
