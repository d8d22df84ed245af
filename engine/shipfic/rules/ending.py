"""How a game ends. `name` is that of the last event, which gives the reason."""

from collections.abc import Sequence
from typing import NoReturn

from engine.shipfic.rules.action import Action
from engine.shipfic.state.variants import SOLITAIRE


def win(act: Action, name: str, seat: int, terms: Sequence[str] = ()) -> NoReturn:
    state = act.state
    team = [member for member in state.team(seat) if state.players[member].seated]
    raise act.game_over(name, team, others=team, amounts={"points": state.score(seat)}, terms=["won", *terms])


def end_on_points(act: Action, name: str, terms: Sequence[str] = ()) -> NoReturn:
    state = act.state
    if SOLITAIRE in state.variants:
        raise act.game_over(name, others=[0], amounts={"points": state.score(0)}, terms=["scored", *terms])
    best = max(map(state.score, state.seated))
    leaders = [seat for seat in state.seated if state.score(seat) == best]
    if set(leaders) <= set(state.team(leaders[0])):
        win(act, name, leaders[0], terms)
    raise act.game_over(name, others=leaders, amounts={"points": best}, terms=["tied", *terms])
