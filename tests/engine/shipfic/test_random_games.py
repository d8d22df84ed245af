import pytest

from engine.core.game import Setup
from engine.core.simulate import play, random_computer
from engine.shipfic.game import SHIPFIC
from tests.engine.shipfic.random_games import play_mixture, powers


@pytest.mark.parametrize("seats", [2, 5, 8])
def test_a_core_game_verifies_to_its_end(seats):
    setup = Setup(seats, seats, {"target": ["3"]})
    outcome = play(SHIPFIC, setup, [random_computer] * seats, verifying=True).outcome
    assert outcome.scores[outcome.winners[0]] >= 3


@pytest.mark.parametrize("seed", [0, 1, 3, 4])
def test_a_mixture_of_packs_and_variants_verifies_to_its_end(seed):
    fired = set()
    assert play_mixture(seed, fired).outcome
    assert fired & powers()
