"""The built-in pack, and the fixed set of cards that one game is played with."""

import tomllib
from functools import cache

from pydantic import TypeAdapter

from engine.core.cards import Cards
from engine.core.data import Data
from engine.core.packs import built_in
from engine.duel.cards.card import Card


class CardSet(Cards[Card]):
    schema = TypeAdapter(tuple[Card, ...])
    key = "number"


class Starter(Data):
    id: str
    blurb: str
    cards: dict[str, int]


class Pack(Data):
    id: str
    title: str
    starters: tuple[Starter, ...]
    cards: tuple[Card, ...]


@cache
def pack() -> Pack:
    return Pack.model_validate(tomllib.loads(built_in("duel", "sd01")))


@cache
def library() -> CardSet:
    return CardSet(pack().cards)
