import pytest

from engine.core.chance import Chance
from engine.core.errors import Refusal
from engine.core.game import Setup
from engine.core.match import Match
from engine.core.simulate import verify
from engine.shipfic.game import SHIPFIC
from tests.engine.shipfic.positions import position, row


def test_leaving_in_the_middle_of_a_power_finishes_it_and_passes_the_turn():
    match = position(players=3, hand=["Derpy Hooves", "Detention", "Gilda"], **row("Lyra"))
    match.answer(0, ("core/derpy-hooves", "core/detention", "0,1", "core/fanfic-author-twilight"))
    match.leave(0)
    SHIPFIC.check(match.state)
    assert match.state.ponies[0, 0] != match.state.start
    assert "core/gilda" in match.state.decks["pony"]
    assert (match.seated(), match.prompt.seat) == ([1, 2], 1)


def test_a_vacated_seat_keeps_its_goals_and_gets_a_new_hand():
    match = position(players=3, hand=["Tom"], other_won=["Rodeo"], **row("Lyra"))
    match.leave(1)
    match.join(1)
    assert (match.state.score(1), len(match.view(1).hand)) == (2, 7)


def test_the_last_player_wins():
    match = Match.start(SHIPFIC, Setup(2, 0))
    match.leave(0)
    assert match.outcome.winners == (1,)


def test_bridge_has_no_new_seats():
    match = Match.start(SHIPFIC, Setup(4, 0, {"variants": ["shipfic-bridge"]}))
    with pytest.raises(Refusal, match="not open"):
        match.join(4)


@pytest.mark.parametrize("seed", range(6))
def test_no_card_is_lost_as_players_come_go_undo_and_time_out(seed):
    choices = {"packs": ["all"], "variants": ["private-goals"] * (seed % 2)}
    match, chance = Match.start(SHIPFIC, Setup(4, seed, choices)), Chance(seed)
    while match.prompt and match.revision < 120:
        roll = chance.below(12)
        if roll == 0 and len(match.seated()) > 2:
            match.leave(chance.pick(match.seated()))
        elif roll == 1 and match.open_seats():
            match.join(chance.pick(match.open_seats()))
        elif roll == 2 and match.can_undo(match.active):
            match.undo(match.active)
        elif roll == 3:
            match.time_out()
        else:
            match.answer(match.prompt.seat, match.prompt.random(chance))
        match = verify(match)
        assert match.prompt is None or match.prompt.seat in match.seated()
