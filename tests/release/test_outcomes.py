"""Every sentence that a release stored as an outcome becomes the facts that it was made from."""

import json

import pytest

from engine.core.game import Setup
from engine.core.match import Match
from tests.release.transcripts import GAMES

SENTENCES = {
    "shipfic": [
        "⟦1⟧ wins with 1 point!",
        "Every Goal has been won. ⟦0⟧ and ⟦1⟧ win with 12 points!",
        "Ten turns are up. ⟦0⟧ scored 0 points.",
        "No Goal has been won for ten rounds. ⟦0⟧, ⟦1⟧ and ⟦2⟧ tie on 2 points.",
        "No rival is left. ⟦0⟧ wins with 0 points!",
        *(f"The {pile} deck has run out. ⟦0⟧ wins with 3 points!" for pile in ("Pony", "Ship", "Goal")),
        "⟦1⟧ ends the game. Everyone ties, as friends.",
        "Nobody is left at the table.",
    ],
    "duel": [
        "⟦1⟧ wins: ⟦0⟧ conceded.",
        "⟦0⟧ wins: ⟦1⟧ had to draw from an empty deck.",
        "Both players had to draw from an empty deck, so the duel is a draw.",
    ],
    "adventure": [
        "The team overcomes King Sombra on Cybertron and wins!",
        "The team loses: the Adventure Deck ran out.",
        "The team loses: nobody is left at the table.",
    ],
}


def outcome_of(game, text):
    save = Match.start(GAMES[game], Setup(2, 0)).save()
    position = json.loads(save.position)
    state = json.loads(position["checkpoint"]) | {"outcome": {"winners": [0], "text": text}}
    position |= {"format": 1, "checkpoint": json.dumps(state)}
    return Match.load(GAMES[game], save._replace(position=json.dumps(position))).outcome


@pytest.mark.parametrize(("game", "text"), [(game, text) for game in SENTENCES for text in SENTENCES[game]])
def test_a_sentence_becomes_its_facts(game, text):
    outcome = outcome_of(game, text)
    assert (outcome.text, outcome.event.quote) == (text, "")


def test_any_other_is_quoted():
    assert outcome_of("shipfic", "It rained.").text == "It rained."
