"""A choice, with what is in force."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.games.kit import Choice
from engine.core.errors import Refusal
from engine.core.text import Text


@dataclass(frozen=True, slots=True)
class Menu:
    choice: Choice
    picked: Sequence[str]

    @classmethod
    def of(cls, choice: Choice, stored: Sequence[str] | None) -> "Menu":
        return cls(choice, choice.in_force(stored))

    @property
    def labels(self) -> list[str]:
        return [str(option.label) for option in self.choice.options if option.id in self.picked]

    def checked(self, ids: Collection[str]) -> list[str]:
        """These picks in the order of the options, if there are neither too few nor too many."""
        choice = self.choice
        picked = [option.id for option in choice.options if option.id in ids]
        if len(picked) < choice.least:
            raise Refusal(Text("{choice}: choose at least {least}.", choice=choice.title, least=choice.least))
        if len(picked) > choice.most:
            raise Refusal(Text("{choice}: choose at most {most}.", choice=choice.title, most=choice.most))
        return picked
