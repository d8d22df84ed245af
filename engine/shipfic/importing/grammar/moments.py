"""What a trigger waits for, such as "whenever a Pony shipped with this card is swapped"."""

import re
from typing import Any

from lark import v_args

from engine.shipfic.cards.standing import Trigger
from engine.shipfic.importing.files.rows import quoted
from engine.shipfic.importing.grammar.changes import Changes
from engine.shipfic.importing.grammar.parser import Phrase
from engine.shipfic.importing.grammar.phrases import Group, single
from engine.shipfic.importing.grammar.surroundings import Direction
from engine.shipfic.importing.grammar.words import Unenforceable

_EVENTS = {
    "played": r"\bplay(s|ed)?\b",
    "moved": r"\bmove|changes",
    "swapped": "swap",
    "replaced": "replace",
    "discarded": "discard",
    "left": "removed|leaves",
    "drawn": "draw",
}
_IMPLIED = {
    "moved": ("swapped",),
    "left": ("replaced", "grid-discard"),
    "discarded": ("replaced",),
    "grid-discard": ("replaced",),
}
"""Waiting for both would fire twice for one deed."""


def _waiting(words: str, **whom: object) -> list[Trigger]:
    """Each is yet to be given its power."""
    events = [event for event, pattern in _EVENTS.items() if re.search(pattern, words)]
    subject = whom.get("subject", "this")
    if "hand" in words:
        if subject != "this":
            raise Unenforceable("Only this card can wait to be discarded from a hand.")
        events[events.index("discarded")] = "hand-discard"
    if "discarded" in events and (
        "grid" in words or "board" in words or subject == "partner" or whom.get("area")
    ):
        events[events.index("discarded")] = "grid-discard"
    if subject != "this" and "discarded" in events:
        raise Unenforceable(
            'Say "discarded from the grid". Only this card can wait to be discarded from a hand.'
        )
    if subject != "this" and "drawn" in events:
        raise Unenforceable("A card cannot wait for another to be drawn, since nobody else sees a draw.")
    if {"discarded", "left"} <= {*events} or words.count("discarded") > 1:
        raise Unenforceable(f"{quoted(words)} names one thing twice.")
    implied = {each for event in events for each in _IMPLIED.get(event, ())}
    return [Trigger.model_validate({"on": on, "power": (), **whom}) for on in events if on not in implied]


def _whom(group: Group, where: Direction | Phrase | None) -> dict[str, object]:
    if isinstance(where, Direction):
        return {"who": single(group), "subject": "other", "area": where.area(other=group.other)}
    return {"who": single(group), "subject": "partner" if where else "other" if group.other else "any"}


@v_args(inline=True)
class Moments(Changes):
    def moments(self, *moments: list[Trigger]) -> list[Trigger]:
        triggers = [trigger for moment in moments for trigger in moment]
        events = [trigger.on for trigger in triggers]
        if any(events.count(on) > 1 or not {*_IMPLIED.get(on, ())}.isdisjoint(events) for on in events):
            raise Unenforceable("One deed could set this off twice. Give each case a sentence of its own.")
        return triggers

    def this_befalls(self, *phrases: Any) -> list[Trigger]:
        *_, happens, by_others = phrases
        triggers = _waiting(happens, by_others=bool(by_others))
        if by_others and any(trigger.on not in ("moved", "swapped") for trigger in triggers):
            raise Unenforceable(f"{quoted(by_others.printed)} is understood only of a move or a swap.")
        return triggers

    def when_befallen(self, words: Phrase) -> list[Trigger]:
        return _waiting(words)

    def you_cause(self, deed: Phrase, pony: Group | Phrase, *rest: Any) -> list[Trigger]:
        from_grid = next((each for each in rest if getattr(each, "type", "") == "FROM_GRID"), "")
        where = next((each for each in rest if each and each is not from_grid), None)
        verb = deed.split()[-1]
        if verb == "attach" or (from_grid and not verb.startswith("discard")):
            raise Unenforceable(f"A card cannot wait for {quoted(f'{deed} … {from_grid}'.strip())}.")
        if where and verb.startswith(("move", "swap")) and getattr(where, "type", "") != "THIS":
            raise Unenforceable(f"It is unclear whether the Pony is {where.words} before or after it moves.")
        return _waiting(f"{verb} {from_grid}", **(_whom(pony, where) if isinstance(pony, Group) else {}))

    def befalls(self, *phrases: Any) -> list[Trigger]:
        group, where, happens = phrases[-3:]
        return _waiting(happens, **_whom(group, where))

    def is_played(self, group: Group, placed: Phrase, where: Direction | Phrase | None) -> list[Trigger]:
        if placed != "is played":
            raise Unenforceable(f"A card can wait until another is played, not {quoted(placed.printed)}.")
        return _waiting(placed, **_whom(group, where))

    def with_this(self, this: Phrase) -> Phrase:
        return this

    def game_start(self) -> list[Trigger]:
        return [Trigger(on="game-start", power=())]

    def goal_won(self) -> list[Trigger]:
        return [Trigger(on="goal-won", power=())]
