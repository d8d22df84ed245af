"""A player who goes. No seat is ever open, so nobody comes."""

from typing import NoReturn

from engine.core.events import player
from engine.duel.rules.action import Action


def leave(action: Action, seat: int) -> NoReturn:
    action.state.conceded = seat
    raise action.end(1 - seat, f"{player(1 - seat)} wins: {player(seat)} conceded.")
