"""The built-in packs, and the fixed set of cards that one game is played with."""

import tomllib
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from hashlib import sha256
from typing import get_args

from engine.core.card_set import Cards, StoredCards
from engine.core.errors import BadSetup
from engine.core.packs import built_in
from engine.core.text import Text, Words
from engine.shipfic.cards.base import RACES, Pile, Race, parts
from engine.shipfic.cards.card import Card, Pack
from engine.shipfic.cards.compact import compact_pack
from engine.shipfic.cards.conditions import Did, OfTurn, Tally
from engine.shipfic.cards.look import Look
from engine.shipfic.cards.plays import Revive
from engine.shipfic.cards.standing import Happening, Rule, Trigger
from engine.shipfic.cards.verbs import Spin
from engine.shipfic.cards.who import Who

CORE = "core"
DEFAULT_START = "core/fanfic-author-twilight"
_last_read: dict[bytes, Pack] = {}


@cache
def official_packs() -> dict[str, Pack]:
    order = tomllib.loads(built_in("shipfic", "index"))["packs"]
    return {name: Pack.model_validate(tomllib.loads(built_in("shipfic", name))) for name in order}


def pack_words(sentence: str) -> Words:
    """A ruling or a reason. Only what an official pack says is a template: the rest may quote a fan."""
    return Text(sentence) if sentence and sentence in _official_sentences() else sentence


@cache
def _official_sentences() -> frozenset[str]:
    packs = official_packs().values()
    said = ((card.unplayable, *card.rulings, *card.house_rulings) for pack in packs for card in pack.cards)
    return frozenset(pack.browse_only for pack in packs).union(*said)


def uploaded_packs(uploads: Sequence[str]) -> list[Pack]:
    """A lobby asks for the same ones many times over, so they are kept until others are asked for."""
    global _last_read
    if not uploads:
        return []
    texts = {sha256(stored.encode()).digest(): stored for stored in uploads}
    _last_read = read = {key: pack for key in texts if (pack := _last_read.get(key))}
    for key, stored in texts.items():
        read[key] = read.get(key) or compact_pack(stored)
    return [read[key] for key in texts]


def find_card(cards: Iterable[Card], wanted: str) -> Card:
    """By id or title."""
    found = [card for card in cards if wanted.casefold() in (card.id, card.title.casefold())]
    if not found:
        raise BadSetup(Text("The chosen packs have no card called {name}.", name=repr(wanted)))
    if len(found) > 1:
        ids = ", ".join(card.id for card in found)
        raise BadSetup(Text("{name} is ambiguous. Use an id: {ids}.", name=repr(wanted), ids=ids))
    return found[0]


class CardSet(Cards[Card]):
    schema = StoredCards[Card]

    @cached_property
    def ponies(self) -> list[Card]:
        return sorted((card for card in self.values() if card.pile == "pony"), key=lambda card: card.title)

    @cached_property
    def keywords(self) -> list[str]:
        """Every keyword that is not a name."""
        asked = {word for who in parts(tuple(self.values()), Who) for word in who.keywords}
        return sorted(asked.union(*(card.look.keywords for card in self.ponies)), key=str.casefold)

    @cached_property
    def races(self) -> tuple[Race, ...]:
        """The usual four, then any of a fan's own."""
        return tuple(dict.fromkeys((*RACES, *(race for card in self.ponies for race in card.races))))

    @cached_property
    def minds_hands(self) -> bool:
        """Whether any Goal asks where a card was played from."""
        conditions = tuple(card.condition for card in self.values())
        return any(getattr(each, "from_hand", False) for each in parts(conditions, OfTurn))

    @cached_property
    def tallies(self) -> frozenset[Tally]:
        """Those that some Goal asks about."""
        return frozenset(did.tally for did in parts(tuple(card.condition for card in self.values()), Did))

    @cached_property
    def looks(self) -> dict[str, Look]:
        return {card.id: card.look for card in self.ponies}

    @cached_property
    def standing(self) -> dict[str, tuple[Rule, ...]]:
        return {card.id: card.standing for card in self.values() if card.standing}

    @cached_property
    def watchful(self) -> bool:
        """Whether any card waits for something to befall a Pony on the grid."""
        return any(each.on in get_args(Happening) for each in parts(tuple(self.standing.values()), Trigger))

    @cached_property
    def spins(self) -> bool:
        return any(parts(tuple(self.standing.values()), Spin))

    @cached_property
    def revivable(self) -> frozenset[str]:
        return frozenset(card.id for card in self.values() if card.play(Revive))

    @cached_property
    def by_hand(self) -> frozenset[str]:
        return frozenset(card.id for card in self.values() if card.by_hand)

    @cached_property
    def piles(self) -> dict[str, Pile]:
        return {card.id: card.pile for card in self.values()}

    @cached_property
    def _counts(self) -> dict[int, tuple[Who, dict[str, int]]]:
        return {}

    def counts(self, who: Who) -> dict[str, int]:
        """How many Ponies on each card fit as printed, leaving out those with none.

        Remembered by identity, which is far quicker than hashing, so `who` must come from a card.
        """
        if id(who) not in self._counts:
            self._counts[id(who)] = who, {c: n for c, look in self.looks.items() if (n := who.count(look))}
        return self._counts[id(who)][1]
