"""Every legal answer to the menu reads as one move, which is spelled the same way again."""

from typing import get_args

from engine.core.match import Match
from engine.shipfic.game import SHIPFIC
from engine.shipfic.rules import moves
from engine.shipfic.rules.turn import PLAY
from engine.shipfic.scenario.steps import play_step
from tests.engine.shipfic.positions import position, row
from tests.engine.shipfic.scenario_files import opening, scenarios


def menus():
    """The start of each scenario that makes an unusual move, and a few more that only play reaches."""
    unusual = (each for each in scenarios() if any(not step.pony or not step.ship for step in each.steps))
    for scenario in unusual:
        match = Match(SHIPFIC, opening(scenario))
        yield match
        if any(step.use for step in scenario.steps[1:]):
            yield from after_each_step(match, scenario)
    yield position(hand=["Lyra"])


def after_each_step(match, scenario):
    for number, step in enumerate(scenario.steps[: (scenario.expect.refused or len(scenario.steps)) - 1], 1):
        yield (match := play_step(match, step, scenario.steps[number:]))


def test_every_kind_of_move_is_spelled_as_it_was_read():
    kinds = set()
    for match in menus():
        for answer in match.prompt.answers() if match.prompt and match.prompt.key == PLAY else ():
            move = moves.read_move(match.state, answer)
            assert moves.answer_for(match.state, move) == answer
            kinds.add(type(move))
    assert kinds == set(get_args(moves.Move))


def test_a_pair_is_the_same_move_whichever_card_is_picked_first():
    state = position(hand=["Lyra", "Detention"], **row("Tom")).state
    pony, ship = state.players[0].hand
    answers = [(*cards, "2,0", "core/tom") for cards in ((pony, ship), (ship, pony))]
    assert {moves.read_move(state, each) for each in answers} == {moves.Pair(ship, pony, (2, 0), "core/tom")}
