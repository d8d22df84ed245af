"""The count that a Goal's progress runs to is the one in its words."""

import re

import pytest

from engine.core.game import Setup
from engine.shipfic.cards.conditions import Shipped
from engine.shipfic.game import SHIPFIC
from engine.shipfic.state.board import Board
from engine.shipfic.state.goals.progress import progress


@pytest.mark.parametrize("raised", [False, True])
def test_progress_runs_to_a_number_that_the_goal_says(raised):
    state, needs = SHIPFIC.deal(Setup(2, 1, {"packs": ["all"]})), {}
    for card in state.cards.values():
        if card.condition:
            goal = card.with_numerals_raised() if raised else card
            need = needs[goal.title] = progress(goal.condition, Board(state)).need
            by_name = isinstance(goal.condition, Shipped) and need == len(goal.condition.partners)
            assert need == 1 or by_name or re.search(rf"\b{need}\b", str(goal.text)), goal.title
    assert needs["Friendship is Benefits"] == 6 + raised
