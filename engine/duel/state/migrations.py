"""Positions that earlier versions saved."""

import json

from engine.duel.state.position import UNSEEN


def from_version_1(dumped: str) -> str:
    state = json.loads(dumped)
    try:
        for side in state["sides"]:
            side["scenes_known"] = [UNSEEN] * len(side["scene_deck"])
            side["lasting"] = side.pop("bounties", [])
            side["plans"] = [plan and [plan] for plan in side.get("plans", [None] * 4)]
        # The second player's lines went 3, 2, 1. Changing order part-way would skip one and repeat another.
        state["backwards"] = state.get("phase") == "contact" and state.get("active", 0) != state["first"]
    except (KeyError, TypeError, AttributeError) as error:
        raise ValueError(f"it is not a version 1 duel ({error!r})") from error
    return json.dumps(state)
