"""Cards and packs, for `/inspect`, `/packs` and the command line."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, NamedTuple

from bot.games.kit.index import Field
from bot.games.kit.page import Page
from engine.core.game import V
from engine.core.language import ENGLISH, Language, reader
from engine.core.text import Text, Words, english


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    pack: str
    title: str
    type: str
    text: Words
    playable: bool = True
    reason: Words = ""
    """Why it is not playable."""
    copies: int = 1
    """How many physical cards share this id."""
    facts: Mapping[str, object] = field(default_factory=dict)
    """The game's own keys for `ponytable cards --json`."""
    source: Any = field(default=None, compare=False)
    """The kit's own definition of the card, for `inspect`."""
    detail: Words = ""
    """Tells apart cards of one title, in `/inspect`'s lists."""
    by_hand: bool = False
    """It is dealt though it is not `playable`, and the players carry out its text."""
    could_be_by_hand: bool = False
    """`UploadsPart.by_hand` would make it so."""
    names: Sequence[str] = ()
    """Whom it is a version of."""
    traits: Sequence[Words] = ()
    """What else it can be found by: its type, symbols, keywords and kinds of power, and whom it is about."""
    type_name: Words = ""
    """Its `type`, as players read it."""


class Term(NamedTuple):
    """A word of the rules, which `/inspect` explains."""

    title: Words
    text: Words
    also: Sequence[Words] = ()
    """Other ways to ask for it."""


def _with_english(phrases: Sequence[Words]) -> list[str]:
    """A reader of any language may know a word by its English."""
    worded = [*map(str, phrases)]
    return worded if reader() is ENGLISH else [*dict.fromkeys([*worded, *map(english, phrases)])]


class Index(NamedTuple):
    titles: Field
    names: Field
    traits: Field
    text: Field


@dataclass(frozen=True)
class Pack:
    id: str
    title: str
    cards: Sequence[Card]
    default: bool = False
    """In play unless a channel or a host says otherwise."""
    official: bool = True
    """Allowed in a channel that nobody has set up."""
    draft: bool = False
    browse_only: Words = ""
    """Why it can be inspected but never selected."""
    uploaded: bool = False
    """A guild's own."""
    _indexes: dict[Language, Index] = field(default_factory=dict, init=False, compare=False, repr=False)

    @property
    def count(self) -> int:
        return sum(card.copies for card in self.cards)

    @property
    def index(self) -> Index:
        """Of its words in the reader's language."""
        if (language := reader()) not in self._indexes:
            self._indexes[language] = self._indexed()
        return self._indexes[language]

    def _indexed(self) -> Index:
        cards = self.cards
        return Index(
            Field([card.title] for card in cards),
            Field(card.names for card in cards),
            Field([card.type, *_with_english(card.traits)] for card in cards),
            Field(([str(card.text), str(card.detail)] for card in cards), prose=True),
        )

    @property
    def dealt(self) -> int:
        return sum(card.copies for card in self.cards if card.playable or card.by_hand)


class CardsPart(ABC, Generic[V]):
    choosable: bool = False
    """Whether `/packs` and the lobby choose among the packs. Otherwise the default ones are in play."""
    terms: Sequence[Term] = ()

    @cached_property
    def _glossaries(self) -> dict[Language, Pack]:
        return {}

    @property
    def glossary(self) -> Pack:
        """The terms in the reader's language, to be searched as cards are. No pack's id can have a "~"."""
        if known := self._glossaries.get(reader()):
            return known
        cards = [
            Card(
                f"~/{english(term.title)}",
                "~",
                str(term.title),
                "rule",
                term.text,
                names=_with_english([term.title, *term.also])[1:],
            )
            for term in self.terms
        ]
        return self._glossaries.setdefault(reader(), Pack("~", str(Text("Rules")), cards))

    @abstractmethod
    def packs(self) -> Sequence[Pack]:
        """The built-in packs and the operator's. Called often, so keep the result."""

    @abstractmethod
    def in_view(self, view: V) -> Sequence[Card]:
        """The cards that this viewer can see, beginning with their hand. `/inspect` offers them first."""

    @abstractmethod
    def inspect(self, card: Card, view: V | None) -> Page:
        """Picture, text, rulings, and present traits if it is in play. The bot adds title and pack."""

    def hosts_packs(self, ids: Sequence[str]) -> Sequence[str]:
        """For `Setup.uploads` where there is no lobby: those of these packs that the operator installed."""
        return ()
