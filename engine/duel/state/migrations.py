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


_SIDE_1 = (
    "hero", "stories", "deck", "known", "scene_deck", "hand", "shown", "plans", "lines", "scenes", "retired",
    "removed", "resolving", "bounties", "stage",
)  # fmt: skip


def to_version_1(dumped: str) -> str:
    """Letter for letter as version 1 wrote the same position, so that its digest shows a corrected result."""
    state = json.loads(dumped)
    state.pop("backwards", None)
    for side in state["sides"]:
        side["bounties"] = side.get("lasting")
        side["plans"] = [plan and plan[0] for plan in side.get("plans", ())]
        side["scenes"] = [scene[:3] for scene in side.get("scenes", ())]
        side["retired"] = side.get("retired", []) + side.get("leaving", [])
    always = _SIDE_1[:5]
    state["sides"] = [{key: x[key] for key in _SIDE_1 if key in always or x.get(key)} for x in state["sides"]]
    return json.dumps(state, separators=(",", ":"), ensure_ascii=False)
