"""The fixed set of cards that one game is played with."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

from pydantic import BaseModel
from pydantic_core.core_schema import CoreSchema, any_schema

C = TypeVar("C")


@lru_cache(48)
def _shared(dumped: str) -> str:
    """One copy, for all the games that were dealt the same cards."""
    return dumped


class StoredCards(BaseModel, Generic[C]):
    """A card can gain a field that has a default. Any other change needs a new version."""

    version: Literal[2]
    cards: tuple[C, ...]


class Cards(dict[str, C]):
    """Never changed once made, so every copy of a game shares it.

    It is saved apart from the position: give a state's field `Field(exclude=True)`.
    """

    schema: ClassVar[type[StoredCards[Any]]]
    brief: ClassVar[bool] = False
    """Defaults are left out, which only cards with no default for a tag can bear."""
    key: ClassVar[str] = "id"
    """The attribute by which a position holds a card."""

    def __init__(self, cards: Iterable[C] = ()) -> None:
        super().__init__((getattr(card, self.key), card) for card in cards)

    @cached_property
    def dumped(self) -> str:
        stored = self.schema.model_construct(version=2, cards=tuple(self.values()))
        return _shared(stored.model_dump_json(exclude_defaults=self.brief))

    @classmethod
    @lru_cache(48)
    def load(cls, dumped: str) -> Self:
        cards = cls(cls.schema.model_validate_json(dumped).cards)
        cards.dumped = dumped
        return cards

    def require(self, held: Iterable[str]) -> None:
        """So that damaged data fails as it is read, and not at some later click."""
        if unknown := set(held).difference(self):
            raise ValueError(f"it holds a card that it does not define, {min(unknown)}")

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> CoreSchema:
        return any_schema()

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return self.load, (self.dumped,)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Cards) and self.dumped == other.dumped)

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(self.dumped)

    def __repr__(self) -> str:
        return f"<{len(self)} cards>"
