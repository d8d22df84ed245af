"""A slash command that makes the game's most common move."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from engine.core.prompt import Option, Prompt
from engine.core.text import Words


class Shortcut(NamedTuple):
    name: str
    description: Words
    fields: Sequence[tuple[str, Words]]
    """The name and description of each of its three options, which are a move's first three choices."""
    begins: Callable[[Any, Prompt, Option, Option], bool]
    """Whether, in this view, these two choices begin such a move. They must lead to a step."""
    why_not: Callable[[Any, Option, str], Words]
    """Why, in this match and after this first choice, what was typed as the third fits nothing."""
