"""Advice, for a table that plays with hints."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from engine.core.game import S, V
from engine.core.match import Match
from engine.core.prompt import Answer
from engine.core.text import Words


@dataclass(frozen=True, slots=True)
class Hint:
    lines: Sequence[Words]
    answers: Sequence[Answer] = ()
    """The moves that it advises, if there are several. The panel keeps it while the player follows them."""


class HintsPart(ABC, Generic[S, V]):
    for_solo: bool = False
    """Whether somebody with no computers beside them has hints too, until the host says otherwise."""

    @abstractmethod
    def hint(self, match: Match[S, V], seed: int) -> Hint:
        """Advice for the prompted seat, from `match.sample` alone. Runs in a worker process."""
