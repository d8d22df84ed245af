"""How a game ends. `name` is that of the last event, which gives the reason."""

from collections.abc import Sequence
from typing import NoReturn

from engine.shipfic.rules.action import Action
from engine.shipfic.state.variants import SOLITAIRE


def win(act: Action, name: str, seat: int, terms: Sequence[str] = ()) -> NoReturn:
    state = act.state
    team = [member for member in state.team(seat) if state.players[member].seated]
    riders = {act.coattails[member] for member in team if member in act.coattails}.difference(team)
    for rider in riders:
        act.say("wins-too", rider)
    winners = sorted(
        {*team, *(each for rider in riders for each in state.team(rider) if each in state.seated)}
    )
    raise act.game_over(
        name, winners, others=team, amounts={"points": state.score(seat)}, terms=["won", *terms]
    )


def end_on_points(act: Action, name: str, terms: Sequence[str] = ()) -> NoReturn:
    state = act.state
    if SOLITAIRE in state.variants:
        raise act.game_over(name, others=[0], amounts={"points": state.score(0)}, terms=["scored", *terms])
    best = max(map(state.score, state.seated))
    leaders = [seat for seat in state.seated if state.score(seat) == best]
    if set(leaders) <= set(state.team(leaders[0])):
        win(act, name, leaders[0], terms)
    raise act.game_over(name, others=leaders, amounts={"points": best}, terms=["tied", *terms])
