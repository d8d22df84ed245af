"""What a move would do, said before it is made."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple

from engine.core.game import V
from engine.core.match import Match
from engine.core.prompt import Answer


class Preview(NamedTuple):
    words: str
    """To follow a choice: "wins Pomf!"."""
    worth: float = 0
    """Above 0 if it helps the player, and below if it may not. At 0, it changes nothing that matters."""


class PreviewsPart(ABC, Generic[V]):
    """For a game whose options do not already say what they do. It may look only at `match.sample`."""

    @abstractmethod
    def of(self, match: Match[Any, V], answers: Sequence[Answer]) -> Mapping[Answer, Preview]:
        """For those of these whole answers that it can foresee. Runs on the drawing thread."""

    def pairs(self, match: Match[Any, V]) -> Sequence[Answer]:
        """Where the prompt's first step is `paired`, there are too many to try: the few that may matter."""
        return ()
