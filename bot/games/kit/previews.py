"""What a move would do, said before it is made."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple

from engine.core.game import S, V
from engine.core.match import Match
from engine.core.prompt import Answer


class Preview(NamedTuple):
    words: str
    """Worded for the reader, to follow a choice: "wins Pomf!"."""
    worth: float = 0
    """Above 0 if it helps the player, and below if it may not. At 0, it changes nothing that matters."""
    won: tuple[str, ...] = ()
    helped: tuple[str, ...] = ()
    hurt: tuple[str, ...] = ()
    """These three are cards that the player is aiming for, such as Goals."""
    contested: bool = False
    """A rival may hold something that steps in unasked. Nothing else can make a preview untrue."""


class PreviewsPart(ABC, Generic[S, V]):
    """For a game whose options do not already say what they do. No hidden card may alter a preview."""

    @abstractmethod
    def of(self, match: Match[S, V], answers: Sequence[Answer]) -> Mapping[Answer, Preview]:
        """For those of these whole answers that it can foresee.

        It runs on the thread that draws every table, so it tries only so many, from the first.
        """

    def pairs(self, match: Match[S, V]) -> Sequence[Answer]:
        """Where the prompt's first step is `paired`, there are too many to try: the few that may matter."""
        return ()
