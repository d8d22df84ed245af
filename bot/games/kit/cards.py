"""Cards and packs, for `/inspect`, `/packs` and the command line."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from bot.games.kit.page import Page
from engine.core.game import V


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    pack: str
    title: str
    type: str
    text: str
    playable: bool = True
    reason: str = ""
    """Why it is not playable."""
    copies: int = 1
    """How many physical cards share this id."""
    facts: Mapping[str, Any] = field(default_factory=dict)
    """The game's own keys for `ponytable cards --json`."""
    source: Any = field(default=None, compare=False)
    """The kit's own definition of the card, for `inspect`."""
    detail: str = ""
    """Tells apart cards of one title, in `/inspect`'s lists."""
    by_hand: bool = False
    """It is dealt though it is not `playable`, and the players carry out its text."""
    could_be_by_hand: bool = False
    """`UploadsPart.by_hand` would make it so."""


@dataclass(frozen=True, slots=True)
class Pack:
    id: str
    title: str
    cards: Sequence[Card]
    default: bool = False
    """In play unless a channel or a host says otherwise."""
    official: bool = True
    """Allowed in a channel that nobody has set up."""
    draft: bool = False
    browse_only: str = ""
    """Why it can be inspected but never selected."""

    @property
    def count(self) -> int:
        return sum(card.copies for card in self.cards)


class CardsPart(ABC, Generic[V]):
    choosable: bool = False
    """Whether `/packs` and the lobby choose among the packs. Otherwise the default ones are in play."""

    @abstractmethod
    def packs(self) -> Sequence[Pack]:
        """The built-in packs and the operator's. Called often, so keep the result."""

    @abstractmethod
    def in_view(self, view: V) -> Sequence[Card]:
        """The cards that this viewer can see at the table, which `/inspect` offers first."""

    @abstractmethod
    def inspect(self, card: Card, view: V | None) -> Page:
        """Picture, text, rulings, and present traits if it is in play. The bot adds title and pack."""

    def hosts_packs(self, ids: Sequence[str]) -> Sequence[str]:
        """For `Setup.uploads` where there is no lobby: those of these packs that the operator installed."""
        return ()
