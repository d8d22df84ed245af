"""The adventure's events are facts, and `wording.py` has a sentence for each."""

from dataclasses import fields, is_dataclass, replace

import pytest

from engine.adventure.cards.currencies import COLOURS
from engine.adventure.computer.players import hard
from engine.adventure.game import ADVENTURE
from engine.core.game import Setup
from engine.core.simulate import random_computer
from tests.engine.adventure.table import Table, card, ids
from tests.engine.core.facts import EventChecks, leaked, listen


def strings(value):
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value) if field.name != "cards"]
    if isinstance(value, list | tuple | dict):
        return set().union(*map(strings, value))
    return {value} if isinstance(value, str) else set()


def careless(match, seed):
    return (hard if seed % 8 else random_computer)(match, seed)


@pytest.fixture(scope="module")
def heard():
    setups = [Setup(1 + seed % 4, seed, {"situations": ["6"]}) for seed in range(12)]
    games = (listen(ADVENTURE, setup, careless, lambda view: strings(view.board)) for setup in setups)
    return [each for game in games for each in game]


@pytest.fixture
def rare():
    return list(rare_events())


def rare_events():
    match = Table({"supply": {"token": 1}}, {}).match
    yield from match.leave(0) + match.join(0) + match.leave(0) + match.leave(1)
    yield from Table(adventure=[]).do("End turn").events
    yield from Table(hurdle="Devastator", hurdle_clouds=1, adventure=["Kickback"]).do("End turn").events
    twilight = {"pony": "Twilight", "flipped": True, "batteries": COLOURS}
    yield from Table(twilight, set_aside=[]).do("Unleash").events


class TestEvents(EventChecks):
    game, methods = ADVENTURE, ("sum_up",)


def test_a_face_down_card_is_noticed_though_the_sentence_leaves_it_out(heard):
    first = heard[0]
    assert leaked(first._replace(event=replace(first.event, name="fail", cards=first.match.state.set_aside)))


def test_a_task_holds_its_place_its_cost_and_its_reward():
    (event,) = Table({"at": "Manehattan", "supply": {"info": 2}}).do("Task: 1 Green").events
    assert (event.cards, event.places) == (ids("Manehattan"), (f"{card('Manehattan')}:0",))
    assert event.amounts == {"cost.info": 2, "gained.green_cube": 1}


def test_playing_everything_is_one_event_with_the_cards_in_order():
    hand = ["Helping Hoof", "Good Idea", "Helping Hoof"]
    (event,) = Table({"hand": hand}).do("Play all").events
    assert (event.name, event.cards) == ("play.all", ids(*hand))
    assert event.amounts == {"gained.help": 2, "gained.info": 1}


def test_an_event_does_not_change_once_it_is_shown():
    table = Table({"hand": ["Think on Your Hooves"]}).do("Play Think")
    (shown,) = table.events
    table.do("3 Move")
    assert (shown.amounts, table.events[1].amounts) == ({}, {"gained.move": 3})
