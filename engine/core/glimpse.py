"""What an answer leads to, as far as the player who gives it could work out."""

from dataclasses import dataclass
from typing import Generic, Literal, NoReturn

from engine.core.chance import Chance
from engine.core.errors import Unforeseeable
from engine.core.events import Event
from engine.core.game import S
from engine.core.prompt import Prompt


@dataclass(frozen=True, slots=True)
class Glimpse(Generic[S]):
    state: S
    """Where it stopped. It still holds the hidden cards, none of which has had any effect."""
    events: list[Event]
    until: Literal["finished", "asked", "hidden", "over"]
    """The action's end, a question, a hidden card or chance, or the game's end.

    At the last two, the state may be halfway through a change.
    """
    prompt: Prompt | None = None
    """The question, which may be another seat's secret."""


class NoChance(Chance):
    __slots__ = ()

    def bits(self) -> NoReturn:
        raise Unforeseeable
