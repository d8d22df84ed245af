"""Positions for tests: laid out by hand, or reached by seeded play."""

from engine.core.chance import Chance
from engine.core.game import Setup
from engine.core.match import Match
from engine.shipfic.game import SHIPFIC
from engine.shipfic.rules.dealing import chosen_packs
from engine.shipfic.scenario.position import lay_out
from engine.shipfic.scenario.schema import Scenario


def position(**keys):
    """Takes the keys of a scenario."""
    scenario = Scenario(name="test", **keys)
    return Match(SHIPFIC, lay_out(scenario, chosen_packs(["core", *scenario.packs])))


def row(*titles):
    """Ponies in a line to the right of the Start, each shipped with the one before."""
    return {
        "ponies": {f"{x},0": title for x, title in enumerate(titles, 1)},
        "ships": [f"{x},0 {x + 1},0" for x in range(len(titles))],
    }


def after_random_play(seed, answers, seats=2, **choices):
    match, chance = Match.start(SHIPFIC, Setup(seats, seed, choices)), Chance(seed)
    while match.prompt and match.revision < answers:
        match.answer(match.prompt.seat, match.prompt.random(chance))
    return match


def play_turn(match, player):
    turn = match.turn
    while match.prompt and match.turn == turn:
        match.answer(match.prompt.seat, player(match, match.revision))


def won(match, seat=0):
    return [match.state.cards[each.card].title for each in match.state.players[seat].won]
