"""Saves that earlier versions wrote, made into today's before anything else reads them."""

import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeAlias

from engine.core.events import QUOTED, Event
from engine.core.save import FORMAT, Position

if TYPE_CHECKING:
    from engine.core.game import Game, S, V

Json: TypeAlias = dict[str, Any]
CORRECTED = "corrected"
"""A digest that nothing matches, for an action in hand that a corrected rule has changed."""


def upgraded(game: "Game[S, V]", position: Position, cards: str) -> Position:
    """Raises ValueError."""
    try:
        if position.format == 1:
            position = restated(position, lambda state: _close_with_an_event(game, state))
        if position.version < game.save_version:
            position = game.migrate(position, cards)
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError(f"it is not what its version wrote ({error!r})") from error
    return position.model_copy(update={"format": FORMAT, "version": game.save_version})


def restated(position: Position, change: Callable[[Json], None]) -> Position:
    """With each of its states changed. Its digest is dropped if the latest is now written another way."""

    def changed(dumped: str) -> str:
        change(state := json.loads(dumped))
        return dumped if state == json.loads(dumped) else json.dumps(state)

    checkpoint = changed(position.checkpoint)
    digest = position.digest if checkpoint == position.checkpoint else ""
    undo = [changed(each) for each in position.undo]
    return position.model_copy(update={"checkpoint": checkpoint, "digest": digest, "undo": undo})


def _close_with_an_event(game: "Game[S, V]", state: Json) -> None:
    if outcome := state.get("outcome"):
        text = outcome.pop("text")
        event = game.closing_event(text, state) or Event(f"over.{QUOTED}", terms=(text,))
        outcome["event"] = {
            key: getattr(event, key) for key in ("name", "cards", "amounts", "others", "terms")
        }
