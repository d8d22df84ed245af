"""A guided game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from engine.core.game import S, V
from engine.core.match import Match
from engine.core.prompt import Answer
from engine.core.text import Words


@dataclass(frozen=True, slots=True)
class Lesson:
    text: Words
    """Markdown, shown as it is above the controls. At most 800 characters."""
    answers: Sequence[Answer] = ()
    """The only moves to offer. Empty offers all."""
    last: bool = False
    """The tutorial ends here, though the game may not have."""


class Tutorial(ABC, Generic[S, V]):
    """A private game in which the learner has seat 0. There is no undo, so `match.revision` counts moves."""

    @abstractmethod
    def start(self) -> Match[S, V]:
        """The same position every time. The bot saves and reloads it like any other match."""

    @abstractmethod
    def lesson(self, match: Match[S, V]) -> Lesson:
        """What to tell the learner in this position. Also asked once the game is over."""

    def opponent(self, match: Match[S, V]) -> Answer:
        """The move of any seat but the learner's."""
        assert match.prompt
        return match.prompt.default()
