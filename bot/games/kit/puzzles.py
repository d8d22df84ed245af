"""A puzzle for each day."""

from abc import ABC, abstractmethod
from datetime import date
from typing import Generic

from bot.games.kit.hints import Hint
from engine.core.game import S, V
from engine.core.match import Match
from engine.core.text import Words


class PuzzlesPart(ABC, Generic[S, V]):
    """A match for seat 0 alone, which shows no hidden card. It is solved if it ends with a winner."""

    @abstractmethod
    def of(self, day: date) -> str:
        """The day's puzzle, in a versioned form of the game's own. Its table keeps this."""

    @abstractmethod
    def start(self, puzzle: str) -> Match[S, V]: ...

    @abstractmethod
    def aim(self, puzzle: str) -> Words:
        """A short sentence."""

    @abstractmethod
    def house_rule(self, puzzle: str) -> Words:
        """How play differs from a real game's, in a short sentence, if that matters here."""

    @abstractmethod
    def first_play(self, puzzle: str) -> Hint: ...

    @abstractmethod
    def solution(self, puzzle: str) -> Hint: ...
