"""A player who goes. No seat is ever open, so nobody comes."""

from typing import NoReturn

from engine.duel.rules.action import Action


def leave(action: Action, seat: int) -> NoReturn:
    action.state.conceded = seat
    raise action.game_over("over.conceded", [1 - seat], others=[1 - seat, seat])
