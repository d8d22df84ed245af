"""What every game's events must satisfy. Each game's `test_events.py` subclasses `EventChecks`."""

import ast
import inspect
import json
import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from engine.core.chance import Chance
from engine.core.events import Event
from engine.core.match import Match
from engine.core.wording import Narrator

FACTS = ("cards", "places", "amounts", "others", "terms")


class Heard(NamedTuple):
    event: Event
    match: Match
    face_up: set[str]
    """The cards that a spectator could see just before or just after the move."""


def listen(game, setup, answer, face_up):
    """Every event of one game. `face_up` finds the cards in a spectator's view."""
    match, chance = Match.start(game, setup), Chance(setup.seed)
    before = face_up(match.view(None))
    yield from (Heard(event, match, before) for event in match.opening)
    while match.prompt:
        events = match.answer(match.prompt.seat, answer(match, chance.bits()))
        after = face_up(match.view(None))
        yield from (Heard(event, match, before | after) for event in events)
        before = after


def names_logged(game, methods=()):
    """Read from the game's source, so that it covers the events that no test reaches."""
    methods = {"say", "tell", "whisper", "game_over", *methods}
    return {
        name
        for path in Path(inspect.getfile(type(game))).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in methods
        for argument in node.args
        for name in _literals(argument)
    }


def _literals(node):
    if isinstance(node, ast.IfExp):
        return _literals(node.body) + _literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def stored(heard):
    """The event after a trip through JSON, worded from the stored cards alone."""
    event, game = heard.event, heard.match.game
    facts = json.loads(json.dumps({name: getattr(event, name) for name in FACTS}))
    cards = game.card_set.load(game.dump_cards(heard.match.state))
    return replace(Event.of(event.name, event.seat, **facts), narrator=Narrator(game.wording, cards))


def _ids(event):
    return [*event.places, *event.amounts, *event.terms]


def phrases(event, own_ids=""):
    """Whatever in an event is prose rather than an id."""
    pattern = f"[a-z0-9_/:.-]*|{own_ids}"
    return [each for each in _ids(event) if not re.fullmatch(pattern, each)]


def leaked(heard):
    """The cards in a public event that are not face up, and that its sentence does not show."""
    event, cards = heard.event, heard.match.narrator.cards
    held = [card for card in (*event.cards, *_ids(event)) if card in cards and event.only is None]
    return [card for card in held if card not in heard.face_up and cards[card].title not in event.text]


class EventChecks:
    """Its module provides two fixtures: `heard`, from whole games, and `rare`, the events that those miss."""

    game = None
    methods = ()
    """The game's own functions that take an event's name."""
    own_ids = ""
    """A pattern for the game's places and terms, if they are more than lower-case words."""

    def test_the_names_logged_are_the_names_worded(self):
        unmatched = names_logged(self.game, self.methods) ^ set(self.game.wording)
        assert not unmatched, unmatched

    def test_every_sentence_is_made_from_some_event(self, heard, rare):
        made = {event.name for event in (*(each.event for each in heard), *rare) if event.text}
        assert made == set(self.game.wording), made ^ set(self.game.wording)

    def test_an_event_is_plain_ids_that_read_the_same_once_stored(self, heard):
        for each in heard:
            assert not phrases(each.event, self.own_ids), each.event
            assert stored(each).text == each.event.text, each.event

    def test_no_public_event_holds_a_hidden_card(self, heard):
        for each in heard:
            assert not leaked(each), each.event
