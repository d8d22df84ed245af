"""What happened, as facts, and who may know."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, TypedDict, Unpack

from pydantic import Field

from engine.core.errors import Unforeseeable
from engine.core.text import Words, english

_SEAT = re.compile(r"⟦(\d+)⟧")
QUOTED = "quoted"
"""The sort of an event of any kind whose one term is all that is known of it: a line of an old log."""


def player(seat: int) -> str:
    """Stands for a player's name in any engine text, since the engine knows only seats."""
    return f"⟦{seat}⟧"


def name_players(words: Words, name: Callable[[int], Words]) -> str:
    return _SEAT.sub(lambda found: str(name(int(found[1]))), str(words))


def seats_in(text: str) -> tuple[int, ...]:
    return tuple(map(int, _SEAT.findall(text)))


class Facts(TypedDict, total=False):
    """What an event can involve. Each is the field of `Event` of the same name."""

    cards: Sequence[str]
    places: Sequence[str]
    amounts: Mapping[str, int]
    others: Sequence[int]
    terms: Sequence[str]


@dataclass(slots=True)
class Event:
    """Events are stored, so a name and the meaning of its facts are permanent. Its words are not."""

    name: str
    """Its kind, then perhaps a dot and which sort of it: "play.ship"."""
    seat: int | None = None
    """Who did it."""
    cards: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    amounts: dict[str, int] = field(default_factory=dict)
    others: tuple[int, ...] = ()
    """The other seats involved."""
    terms: tuple[str, ...] = ()
    """Ids from the game's vocabulary, such as a pile or a trait. Never a phrase."""
    only: int | None = None
    """The one seat that may see it. None means everyone."""
    turn: int = 0
    people: tuple[int, ...] = ()
    """Who sat in each seat at the time, by the table's own numbers. Empty means each seat's first player."""
    opens: bool = field(default=False, compare=False)
    """It is the first of its action, which is as far back as an undo reaches."""
    narrator: Annotated[Callable[..., Words] | None, Field(exclude=True)] = field(
        default=None, compare=False, repr=False
    )

    @classmethod
    def of(
        cls, name: str, seat: int | None = None, only: int | None = None, **facts: Unpack[Facts]
    ) -> "Event":
        """Copies the facts, since rules go on to change the lists that they came from."""
        return cls(
            name,
            seat,
            tuple(facts.get("cards", ())),
            tuple(facts.get("places", ())),
            dict(facts.get("amounts", {})),
            tuple(facts.get("others", ())),
            tuple(facts.get("terms", ())),
            only,
        )

    @property
    def kind(self) -> str:
        return self.name.partition(".")[0]

    @property
    def quote(self) -> str:
        return self.terms[0] if self.name.partition(".")[2] == QUOTED else ""

    @property
    def words(self) -> Words:
        """Plain text, never markdown: it may hold the title of an uploaded card."""
        return self.quote or (self.narrator(self) if self.narrator else self.name)

    @property
    def text(self) -> str:
        """In English, for programs."""
        return english(self.words)

    @property
    def person(self) -> int | None:
        """Who did it, which stays true when the seat changes hands."""
        return None if self.seat is None else self.person_in(self.seat)

    def person_in(self, seat: int) -> int:
        return self.people[seat] if seat < len(self.people) else seat

    def visible_to(self, person: int | None) -> bool:
        return self.only is None or self.person_in(self.only) == person


@dataclass(slots=True)
class Log:
    """Collects the events of one action."""

    events: list[Event] = field(default_factory=list)
    sealed: bool = False
    glimpsing: bool = False

    def seal(self, *, own: bool = False) -> None:
        """Somebody has seen a hidden card, so nothing up to here can be undone.

        Call it before the card has any effect. `own`: it was no secret from the current player.
        """
        if self.glimpsing and not own:
            raise Unforeseeable
        self.sealed = True
