"""Shipfic's events are facts, and `wording.py` has a sentence for each."""

import re
from collections import Counter
from dataclasses import replace
from unittest.mock import patch

import pytest

from engine.core.game import Setup
from engine.core.match import Match
from engine.core.simulate import random_computer
from engine.shipfic.game import SHIPFIC
from engine.shipfic.rules.menu import END
from engine.shipfic.scenario.runner import run
from engine.shipfic.scenario.schema import Scenario
from engine.shipfic.state.cells import read_cell, sides
from engine.shipfic.state.position import Slot
from tests.engine.core.facts import EventChecks, Heard, leaked, listen
from tests.engine.shipfic.positions import position, row
from tests.engine.shipfic.random_games import SHORT_FROM, mixture
from tests.engine.shipfic.scenario_files import opening, scenarios

START = "Fanfic Author Twilight"
CELL = r"-?\d+,-?\d+"


def face_up(view):
    won = [card for player in view.players for each in player.won for card in (each.card, each.under)]
    return {
        *(card for pony in view.ponies.values() for card in (pony.card, *pony.under)),
        *(card for pile in view.discards.values() for card in pile),
        *(goal.card for goal in view.goals),
        *(*view.ships.values(), *view.removed, *won),
    }


def listen_to(scenario):
    found, answer = [], Match.answer

    def noting(match, seat, option_ids):
        before = face_up(match.view(None))
        events = answer(match, seat, option_ids)
        found.extend(Heard(event, match, before | face_up(match.view(None))) for event in events)
        return events

    with patch.object(Match, "answer", noting):
        assert not run(scenario, opening(scenario)).failures
    return found


@pytest.fixture(scope="module")
def heard():
    """Whole games, and the first few of each event that the scenarios make."""
    setups = map(mixture, range(SHORT_FROM, SHORT_FROM + 12))
    found = [each for setup in setups for each in listen(SHIPFIC, setup, random_computer, face_up)]
    counts = Counter()
    # Those that only try a Goal make no event that games do not.
    varied = (each for each in scenarios() if not re.search(": (won|missed)", each.name))
    for each in (each for scenario in varied for each in listen_to(scenario)):
        counts[each.event.name] += 1
        found += [each] * (counts[each.event.name] <= 3)
    # A disguise names the card that it imitates, and says nothing of where that is.
    return [
        each._replace(face_up={*each.face_up, each.event.cards[1]}) if each.event.name == "disguise" else each
        for each in found
    ]


@pytest.fixture
def rare():
    return list(rare_events())


def rare_events():
    match = Match.start(SHIPFIC, Setup(2, 0))
    yield from match.join(2) + match.leave(0) + match.leave(1)
    yield from Match.start(SHIPFIC, Setup(1, 0, {"variants": ["solitaire"]})).leave(0)
    yield from beginning({"variants": ["solitaire"]}, turn=10)
    yield from beginning({"variants": ["ridiculously-long-haul"]}, turn=21)
    yield from beginning({"goals": ["Hot for Teacher"], **row("Mortal Celestia")}, sandbox=False)
    yield from beginning({}, sandbox=False)
    puzzle = position(**row("Tom")).state
    puzzle.puzzle, puzzle.ledger.plays = True, 1
    yield from Match(SHIPFIC, puzzle).answer(0, (END,))
    true = ["Starry Picnics", "Party Soft", "Tea Party", "Simple Ways"]
    ponies = row("Moe Fluttershy", "Pinkamena", "Black Widow Rarity", "Sharpshooter Applejack")
    yield from beginning({"packs": ["practically-canon"], "goal_deck": true, **ponies})
    keys = {"start": "Stubbornly Self-Reliant Twilight", "goals": ["Hot for Teacher"]}
    yield from beginning(
        keys | {"packs": ["multiplicity"]}, face_down=True, goals=(Slot("core/hot-for-teacher", until=0),)
    )
    step = {"pony": "Luna, Queen of the Bats", "ship": "Detention", "from": "0,0", "to": "0,1"}
    keys = {"packs": ["con-2014"], "deck": ["Lyra", "Shmoopy Boo!"], "bare_decks": True}
    yield from (each.event for each in listen_to(Scenario(name="No Ship to summon", steps=[step], **keys)))


def beginning(keys, **fields):
    """What happens as a turn begins in this position."""
    return Match(SHIPFIC, replace(position(**keys).state, begun=False, **fields)).opening


class TestEvents(EventChecks):
    game, methods = SHIPFIC, ("win", "end_on_points", "discard_cards")
    own_ids = rf"{CELL}( {CELL})?|keyword:.+"


def told(name, step, **keys):
    """The last such event of one step, and its cards by title."""
    found = listen_to(Scenario(name="test", steps=[step], **keys))
    event, match, _ = [each for each in found if each.event.name == name][-1]
    return event, [match.state.cards[card].title for card in event.cards]


def test_a_hidden_card_is_noticed_though_the_sentence_leaves_it_out(heard):
    drew = next(
        each for each in heard if each.event.name == "drew" and not each.face_up & {*each.event.cards}
    )
    assert leaked(drew._replace(event=replace(drew.event, name="stuck", only=None)))


def test_every_card_has_its_place_and_every_couple_stood_side_by_side(heard):
    placed = [each.event for each in heard if each.event.places]
    assert sum("break-ups" in event.amounts for event in placed) > 100
    for event in placed:
        assert len(event.cards) <= len(event.places) <= 2 * len(event.cards), event
        end = len(event.cards)
        parted = [*map(read_cell, event.places[end - 2 * event.amounts.get("break-ups", 0) : end])]
        assert all(one in sides(other) for one, other in zip(parted[::2], parted[1::2], strict=True)), event


def test_a_pairing_holds_the_new_pony_then_its_partner_then_their_ship():
    step = {"pony": "Lyra", "ship": "Detention", "from": "1,0", "to": "1,-1"}
    event, titles = told("play.pair", step, **row("Tom"))
    assert (titles, event.places) == (["Lyra", "Tom", "Detention"], ("1,-1", "1,0", "1,-1 1,0"))


def test_a_love_poison_holds_the_couples_that_it_parts_and_where_the_pony_came_from():
    step = {"ship": "Shmoopy Boo!", "move": "2,0", "from": "0,0", "to": "0,1"}
    event, titles = told("play.poison", step, **row("Tom", "Lyra"))
    assert (titles, event.amounts) == (["Lyra", START, "Shmoopy Boo!", "Tom", "Lyra"], {"break-ups": 1})
    assert event.places == ("0,1", "0,0", "0,0 0,1", "1,0", "2,0", "2,0")


def test_a_swap_holds_where_each_pony_went_and_came_from():
    step = {"pony": "Octavia", "ship": "Detention", "from": "0,0", "to": "0,1", "pony_power": ["Tom", "Lyra"]}
    event, titles = told("swap", step, **row("Tom", "Lyra"))
    assert (titles, event.amounts) == (["Lyra", "Tom", START, "Tom"], {"break-ups": 1})
    assert event.places == ("1,0", "2,0", "0,0", "1,0", "2,0", "1,0")


def test_a_wreck_holds_the_ponies_of_its_ship():
    keys = {"packs": ["power-gaming"], "hand": ["Shipwrecker Scootaloo"], **row("Tom")}
    event, titles = told("play.wreck", {"use": ["Shipwrecker Scootaloo", "0,0 1,0"]}, **keys)
    assert (titles[0], titles[2:]) == ("Shipwrecker Scootaloo", [START, "Tom"])
    assert event.places == ("", "0,0 1,0", "0,0", "1,0")


def test_a_won_goal_holds_its_points():
    step = {"pony": "Mortal Celestia", "ship": "Detention", "from": "0,0", "to": "0,1"}
    event, titles = told("won", step, goals=["Hot for Teacher"])
    assert (event.seat, titles, event.amounts) == (0, ["Hot for Teacher"], {"points": 2})


def test_a_goal_that_is_put_under_the_deck_is_not_discarded():
    step = {"pony": "Editor", "ship": "Detention", "from": "0,0", "to": "0,1", "pony_power": ["Bake Off"]}
    keys = {"packs": ["fan-wording.pon"], "goals": ["Bake Off"], "goal_deck": ["Far Off"]}
    state = listen_to(Scenario(name="test", steps=[step], **keys))[-1].match.state
    assert (state.decks["goal"], state.discards["goal"]) == (["my-fan-wording/bake-off"], [])
