"""Positions that earlier versions saved."""

import json

from engine.core.events import Event, seats_in
from engine.core.migrations import CORRECTED, Json, restated
from engine.core.save import Position
from engine.duel.state.position import UNSEEN

_CORRECTED_STORIES = ("SD01E-C07", "SD01E-C08", "SD01F-C07")
"""Version 1 had their abilities wrong."""


def migrate(position: Position) -> Position:
    if position.version > 1:
        return restated(position, _from_version_2)
    position = restated(restated(position, _from_version_1), _from_version_2)
    state = json.loads(position.checkpoint)
    side = state["sides"][state.get("active", 0)]
    promoted = any(entry.ids == ("promote",) for entry in position.entries)
    if promoted and side["stories"][side.get("stage", 0)] in _CORRECTED_STORIES:
        return position.model_copy(update={"digest": CORRECTED})
    return position


def _from_version_1(state: Json) -> None:
    for side in state["sides"]:
        side["scenes_known"] = [UNSEEN] * len(side["scene_deck"])
        side["lasting"] = side.pop("bounties", [])
        side["plans"] = [plan and [plan] for plan in side.get("plans", [None] * 4)]
    # The second player's lines went 3, 2, 1. Changing order part-way would skip one and repeat another.
    state["backwards"] = state.get("phase") == "contact" and state.get("active", 0) != state["first"]


def _from_version_2(state: Json) -> None:
    order = [2, 1, 0] if state.pop("backwards", False) else [0, 1, 2]
    if (ahead := order[state.pop("examined", 0) :]) != [0, 1, 2]:
        state["lines_ahead"] = ahead


def closing_event(text: str, state: Json) -> Event | None:
    if text.startswith("Both players"):
        return Event("over.both-decks")
    winner = seats_in(text)[0]
    others = winner, 1 - winner
    if "by reaching the end of" in text:
        return Event("over.story", cards=(state["sides"][winner]["stories"][-1],), others=others)
    return Event("over.conceded" if text.endswith("conceded.") else "over.deck", others=others)
