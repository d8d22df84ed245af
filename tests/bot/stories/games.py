"""Whole games of Shipfic with no Discord, for their stories."""

import random

from bot.games.kit.fanfic import Manuscript
from bot.games.kit.repertoire import Repertoire
from bot.tables.stories import standing
from engine.core.events import name_players
from engine.core.game import Setup
from engine.core.match import Match
from engine.shipfic.game import SHIPFIC

NAMES = dict(enumerate(["Ann", "Bob", "Cal", "Dee"]))
PACKS = ["core", "extra-credit", "ponyville-university"]


def played(seed, level="easy", seats=3, turns=400, **choices):
    """The match and every event, private ones too."""
    match = Match.start(SHIPFIC, Setup(seats, seed, {"packs": PACKS, **choices}))
    computer, events, dice = SHIPFIC.computers()[level], list(match.opening), random.Random(seed)
    while match.prompt and match.turn < turns:
        events += match.answer(match.prompt.seat, computer(match, dice.getrandbits(32)))
    return match, events


def manuscript(match, events, lines=None, told=None, names=NAMES):
    public = [event for event in standing(events) if event.only is None]
    ending = name_players(match.outcome.text, names.get) if match.outcome else "It was called off."
    return Manuscript(lines or Repertoire(1), public, names, told or {}, ending)
