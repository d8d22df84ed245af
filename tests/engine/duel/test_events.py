"""The duel's events are facts, and `wording.py` has a sentence for each."""

from dataclasses import replace

import pytest

from engine.core.game import Setup
from engine.core.simulate import random_computer
from engine.duel.cards.card import Card
from engine.duel.game import DUEL
from tests.engine.core.facts import EventChecks, leaked, listen
from tests.engine.duel import booster_cases, starter_cases
from tests.engine.duel.table import ZECORA, Table, contact, full, invented, shorts, side


def face_up(view):
    if isinstance(view, Card):
        return {view.number}
    return set().union(*map(face_up, view)) if isinstance(view, tuple) else set()


@pytest.fixture(scope="module")
def heard():
    setups = [Setup(2, seed, {"decks": ["random"] * (seed % 3)}) for seed in range(40)]
    return [each for setup in setups for each in listen(DUEL, setup, random_computer, face_up)]


def using(verb, theirs=None, **mine):
    card = invented("X01", abilities=[{"on": "play", "do": [verb]}])
    return Table(side(hand="X01", **mine), theirs, cards=[card]).play("X01").events


@pytest.fixture
def rare():
    return list(rare_events())


def rare_events():
    yield from using({"verb": "remove", "to": {"rival": True}}, side(ZECORA))
    yield from using({"verb": "draw"}, top="", under=0)
    yield from using({"verb": "draw", "both": True}, side(top="", under=0), top="", under=0)
    yield from Table().match.leave(1)
    yield from using({"verb": "switch"}, lines=f"C01 . {ZECORA}")
    for case in (*starter_cases.CASES, *booster_cases.CASES):
        if table := case.played():
            yield from table.events


class TestEvents(EventChecks):
    game, methods = DUEL, ("credit",)


def test_a_hidden_card_is_noticed_though_the_sentence_leaves_it_out(heard):
    drawn = next(each for each in heard if each.event.name == "drawn")
    assert leaked(drawn._replace(event=replace(drawn.event, name="end", only=None)))


def test_a_plan_is_made_without_naming_its_card():
    (event,) = (each for each in using({"verb": "plan"}, plans=". . C04 C04") if each.kind == "effect")
    assert (event.cards, event.amounts) == ((full("X01"),), {"stage": 2})


def test_an_effect_names_its_card_then_its_targets_and_where_they_stood():
    events = using({"verb": "retire", "to": {"rival": True, "pick": "all"}}, side(f"C01 . {ZECORA}"))
    (event,) = (each for each in events if each.kind == "effect")
    assert (event.seat, shorts(event.cards), event.places) == (0, f"X01 C01 {ZECORA}", ("1:0", "1:2"))


def test_a_contact_names_the_attacker_first():
    event = contact(side(". C01", scene="ER01"), side(f". {ZECORA}", scenes=0), turn=4).events[0]
    assert (event.name, event.seat, event.others) == ("contact", 1, (0,))
    assert (shorts(event.cards), event.places) == (f"{ZECORA} C01", ("1:1", "0:1"))
    assert event.amounts["attack"] == 2
