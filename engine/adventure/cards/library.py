"""Packs, and the fixed set of cards that one game is played with."""

import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Annotated, Literal, TypeVar, get_args

from pydantic import Field, TypeAdapter, ValidationError

from engine.adventure.cards.card import (
    BUILT_IN,
    AnyCard,
    Card,
    Character,
    DeckCard,
    Final,
    Hurdle,
    Location,
    Situation,
)
from engine.core.card_set import Cards, StoredCards
from engine.core.data import Data
from engine.core.errors import BadSetup
from engine.core.packs import built_in
from engine.core.text import Plural, Text, joined

CardType = Literal[
    "character", "starter", "ally", "action", "artifact", "situation", "location", "hurdle", "final"
]
STARTING_DECK = 10
_CARD: TypeAdapter[AnyCard] = TypeAdapter(AnyCard)
C = TypeVar("C", bound=Card)


class Pack(Data):
    format: Literal[1] = 1
    id: Annotated[str, Field(pattern=r"^[a-z0-9-]{1,24}$")]
    title: Annotated[str, Field(min_length=1, max_length=50)]
    house: bool = False
    replaces: tuple[CardType, ...] = ()
    """Types of which the built-in cards are all left out."""
    cards: tuple[AnyCard, ...] = ()


def slug(title: str) -> str:
    plain = unicodedata.normalize("NFKD", title).casefold().replace("'", "").replace("’", "")
    return "-".join(re.findall(r"\w+", "".join(c for c in plain if not unicodedata.combining(c))))


def read_pack(text: str) -> Pack:
    """From TOML. Raises BadSetup, naming the card and the field at fault."""
    try:
        data = tomllib.loads(text.removeprefix("\ufeff"))
    except tomllib.TOMLDecodeError as error:
        raise BadSetup(Text("It is not valid TOML: {cause}.", cause=str(error))) from error
    tables = {kind: data.pop(kind, []) for kind in get_args(CardType)}
    try:
        pack = Pack.model_validate(data)
    except ValidationError as error:
        raise BadSetup(_fault(error, 0)) from error
    cards = list(pack.cards)
    for kind, entries in tables.items():
        if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
            raise BadSetup(Text("Start each {type} with [[{type}]], in double brackets.", type=kind))
        cards += [_read_card(pack, kind, entry) for entry in entries]
    for card_id, count in Counter(card.id for card in cards).items():
        if count > 1:
            raise BadSetup(
                Plural(
                    "{count} card would have the id {id}. For repeats, use `copies`.",
                    "{count} cards would have the id {id}. For repeats, use `copies`.",
                    count,
                    id=card_id,
                )
            )
    return pack.model_copy(update={"cards": tuple(cards)})


def _read_card(pack: Pack, kind: str, entry: dict[str, object]) -> AnyCard:
    title = str(entry.get("title", ""))
    named = Text("The {type} {title}", type=kind, title=title)
    if "title" not in entry:
        named = Text("The {type} with no title", type=kind)
    try:
        card = _CARD.validate_python(
            {"house": pack.house, **entry, "id": f"{pack.id}/{slug(title)}", "type": kind}
        )
    except ValidationError as error:
        raise BadSetup(joined((named, _fault(error, 1)), ": ")) from error
    if kind in ("ally", "action", "artifact") and "cost" not in entry:
        raise BadSetup(Text("{card}: it needs a `cost`.", card=named))
    return card


def _fault(error: ValidationError, skip: int) -> str:
    first = error.errors()[0]
    where = ".".join(str(part) for part in first["loc"][skip:] if part != "[key]")
    return f"{where}{': ' * bool(where)}{first['msg'].removeprefix('Value error, ')}."


@cache
def built_in_packs() -> tuple[Pack, ...]:
    return tuple(read_pack(built_in("adventure", name)) for name in BUILT_IN)


def merged(own: Sequence[Pack]) -> list[AnyCard]:
    """The built-in cards and an operator's. A later card replaces one of the same type and title."""
    replaced = {kind for pack in own for kind in pack.replaces}
    cards = [card for pack in built_in_packs() for card in pack.cards if card.type not in replaced]
    cards += [card for pack in own for card in pack.cards]
    return list({(card.type, slug(card.title)): card for card in cards}.values())


class CardSet(Cards[AnyCard]):
    schema = StoredCards[AnyCard]

    def __init__(self, cards: Iterable[AnyCard] = ()) -> None:
        super().__init__(cards)
        self.playable = self._only(DeckCard)
        self.situations = self._only(Situation)
        self.locations = self._only(Location)
        self.hurdles = self._only(Hurdle)
        self.finals = self._only(Final)
        self.characters = self._only(Character)

    def _only(self, kind: type[C]) -> dict[str, C]:
        return {card.id: card for card in self.values() if isinstance(card, kind)}

    def title(self, card: str) -> str:
        return self[card].title

    def starters(self, character: str) -> list[str]:
        owners = ("", slug(self.title(character)))
        cards = (c for c in self.playable.values() if c.type == "starter" and slug(c.character) in owners)
        return [card.id for card in cards for _ in range(card.copies)]

    def stand_in(self, character: str) -> list[str]:
        """For a Character with no starter of its own: one more of the commonest, if its deck is short."""
        deck = self.starters(character)
        if len(deck) >= STARTING_DECK or any(self.playable[card].character for card in deck):
            return []
        return [card for card, _ in Counter(deck).most_common(1)]

    def stock(self, kind: str, *, unique: bool) -> list[str]:
        """Every physical card of a type that the Adventure Deck is made from."""
        cards: list[DeckCard | Situation] = [*self.playable.values(), *self.situations.values()]
        return [card.id for card in cards if card.type == kind for _ in range(1 if unique else card.copies)]
