"""How a game ends."""

from typing import NoReturn

from engine.core.english import counted, listed
from engine.core.events import player
from engine.core.game import GameOver, ended
from engine.shipfic.state.position import State
from engine.shipfic.state.variants import SOLITAIRE


def win(state: State, seat: int, why: str = "") -> NoReturn:
    team = tuple(member for member in state.team(seat) if state.players[member].seated)
    wins = "wins" if len(team) == 1 else "win"
    text = f"{why} {listed(map(player, team))} {wins} with {counted(state.score(seat), 'point')}!"
    raise GameOver(*ended(team, text.strip(), state.scores()))


def end_on_points(state: State, why: str) -> NoReturn:
    if SOLITAIRE in state.variants:
        text = f"{why} {player(0)} scored {counted(state.score(0), 'point')}."
        raise GameOver(*ended((), text, state.scores()))
    best = max(map(state.score, state.seated))
    leaders = [seat for seat in state.seated if state.score(seat) == best]
    if set(leaders) <= set(state.team(leaders[0])):
        win(state, leaders[0], why)
    text = f"{why} {listed(map(player, leaders))} tie on {counted(best, 'point')}."
    raise GameOver(*ended((), text, state.scores()))
