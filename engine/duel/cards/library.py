"""The built-in sets, and the fixed set of cards that one game is played with."""

import tomllib
from functools import cache

from engine.core.card_set import Cards, StoredCards
from engine.core.data import Data
from engine.core.packs import built_in
from engine.duel.cards.card import Card

STARTER_SET = "sd01"
SETS = (STARTER_SET, "bp01", "bp02", "bp03")


class CardSet(Cards[Card]):
    schema = StoredCards[Card]
    brief = True
    key = "number"


class Starter(Data):
    """A ready-made deck: Kayou's in the starter set, and ours in a booster."""

    id: str
    blurb: str
    cards: dict[str, int]

    @property
    def sets(self) -> set[str]:
        return {number[:4].lower() for number in self.cards}


class Pack(Data):
    id: str
    title: str
    translated: bool = False
    """A model translated its cards from the Japanese list."""
    starters: tuple[Starter, ...] = ()
    cards: tuple[Card, ...]


@cache
def packs() -> dict[str, Pack]:
    return {name: Pack.model_validate(tomllib.loads(built_in("duel", name))) for name in SETS}


@cache
def library() -> CardSet:
    return CardSet(card for pack in packs().values() for card in pack.cards)
