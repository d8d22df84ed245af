"""Checking that a move which can be undone has shown nobody a hidden card."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass

from engine.core.card_set import Cards
from engine.core.chance import Chance
from engine.core.errors import BrokenInvariant, IllegalAnswer, require
from engine.core.events import Event
from engine.core.game import S, V
from engine.core.match import Match
from engine.core.prompt import Answer, Prompt

_LEAK = "a move that can be undone shows a hidden card"


def verify_undo(before: Match[S, V], answer: Answer, events: Sequence[Event], after: Match[S, V]) -> None:
    """Give the same answer with all that its player does not know dealt afresh: it must look the same.

    An undo takes back whole answers, so what holds for each holds for any run of them.
    """
    seat = after.active
    if not after.can_undo(seat):
        return
    # Not a `sample`, which seals undo by reseeding chance, and drops the rivals' standing orders.
    twin = before.copy()
    twin.game.redeal(twin.state, seat, Chance(before.revision))
    others = [other for other in before.seated() if other != seat]
    other = others[before.revision % len(others)] if others else None
    old_twin = twin.view(other)
    try:
        told = twin.answer(seat, answer)
    except IllegalAnswer as error:
        raise BrokenInvariant(f"{_LEAK} in the prompt that it answers") from error
    if not twin.can_undo(seat):
        return  # In this deal a hidden card stepped in, such as a rival's secret Goal, and sealed the move.
    require(told == list(events), f"{_LEAK} in an event")
    require(twin.view(seat) == after.view(seat), f"{_LEAK} in the view of {seat}")
    require(_asked(twin, seat) == _asked(after, seat), f"{_LEAK} in a prompt")
    # The other seats take turns. Their own cards differ between the deals, so compare what is new to them.
    old, new, new_twin = before.view(other), after.view(other), twin.view(other)
    same = new == new_twin if old == old_twin else _news(old, new) == _news(old_twin, new_twin)
    require(same, f"{_LEAK} in the view of {other}")


def _asked(match: Match[S, V], seat: int) -> object:
    """All of the player's own question. Of a rival's, the cards offered that the rival could not see."""
    prompt = match.prompt
    assert prompt
    public = prompt.key, prompt.seat, prompt.doing, prompt.card
    if prompt.seat == seat:
        return public, _one_path(prompt, Chance(match.revision))
    offered = {option.card for option in prompt.step.options if option.card}
    return public, offered.difference(_names(match.view(prompt.seat)))


def _one_path(prompt: Prompt, chance: Chance) -> object:
    """A whole tree can hold many thousands of steps."""
    return [
        (step.text, [(option.id, option.label, option.detail, option.card) for option in step.options])
        for step, _ in prompt.picks(prompt.random(chance))
    ]


def _news(old: object, new: object) -> Counter[str]:
    return Counter(_names(new)) - Counter(_names(old))


def _names(part: object) -> Iterator[str]:
    """Every text in a view, and the id of every card."""
    if isinstance(name := getattr(part, "id", part), str):
        yield name
    elif isinstance(part, Mapping) and not isinstance(part, Cards):
        yield from _names(list(part.items()))
    elif isinstance(part, tuple | list | set | frozenset):
        for each in part:
            yield from _names(each)
    elif is_dataclass(part):
        yield from _names([getattr(part, field.name) for field in fields(part)])
