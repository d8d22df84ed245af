"""What a game must provide to be played, saved, simulated and searched."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, NewType, Protocol, Self

from pydantic import TypeAdapter
from typing_extensions import TypeVar

from engine.core.card_set import Cards
from engine.core.chance import Chance
from engine.core.events import Event, Log
from engine.core.migrations import Json
from engine.core.prompt import Answer, Effect, Option
from engine.core.save import Position
from engine.core.text import Words
from engine.core.undo import Undone
from engine.core.wording import Narrator, Wording

if TYPE_CHECKING:
    from engine.core.match import Match


@dataclass(frozen=True, slots=True)
class Setup:
    seats: int
    seed: int
    choices: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The lobby's choices. Each game names its own keys, and has a default for each."""
    uploads: Sequence[str] = ()
    """Packs from outside the project, each in the game's own JSON form."""


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: tuple[int, ...]
    """Every member of a winning team. Nobody, after a tie or a shared loss."""
    event: Event = field(hash=False)
    """The one that closed the game."""
    scores: tuple[int, ...] = ()

    @property
    def words(self) -> Words:
        return self.event.words

    @property
    def text(self) -> str:
        """In English, for programs."""
        return self.event.text


class GameOver(Exception):
    """Raised by rules code to end the game at once, however deep in an effect."""

    def __init__(self, event: Event, winners: tuple[int, ...] = (), scores: tuple[int, ...] = ()) -> None:
        self.event, self.winners, self.scores = event, winners, scores


@dataclass(frozen=True, slots=True)
class StandingOrder:
    """A private choice that a player may change at any moment, so that nobody waits on it."""

    key: str
    text: Words
    options: Sequence[Option]
    """The first is in force until the player picks another."""


@dataclass(slots=True, kw_only=True)
class GameState(ABC):
    chance: Chance
    turn: int = 0
    """Rises each time the turn passes."""
    active: int = 0
    orders: dict[str, str] = field(default_factory=dict)
    outcome: Outcome | None = None

    def order(self, seat: int, key: str) -> str | None:
        return self.orders.get(f"{seat}:{key}")

    def set_order(self, seat: int, key: str, option_id: str) -> None:
        self.orders[f"{seat}:{key}"] = option_id

    def drop_orders(self, seat: int) -> None:
        self.orders = {key: order for key, order in self.orders.items() if not key.startswith(f"{seat}:")}

    def team(self, seat: int) -> range:
        """Where seats play against each other: those on this one's side."""
        return range(seat, seat + 1)

    def scores(self) -> tuple[int, ...]:
        """By seat, in a game that keeps score."""
        return ()

    @abstractmethod
    def copy(self) -> Self:
        """A copy that shares nothing mutable."""


SomeView = NewType("SomeView", object)
"""A view, to code that serves every game. It can only come from a match, and go to that game's kit."""
S = TypeVar("S", bound=GameState, default=GameState)
V = TypeVar("V", default=SomeView)


class Computer(Protocol[S, V]):
    def __call__(self, match: "Match[S, V]", seed: int) -> Answer:
        """Answer `match.prompt`, looking only through `match.view` and `match.sample`."""


class Game(ABC, Generic[S, V]):
    """A rulebook. It holds no state of its own."""

    id: str
    save_version: int
    turn_limit: int
    """Far beyond any real game: a simulation that gets there is reported as capped."""
    state_schema: TypeAdapter[S]
    card_set: type[Cards[Any]]
    wording: Wording[Any]

    @abstractmethod
    def deal(self, setup: Setup) -> S:
        """The opening position. Raises BadSetup."""

    @abstractmethod
    def act(self, state: S, log: Log) -> Effect[None]:
        """Run one action, from a stable state to the next.

        Work that needs no player, such as starting a turn, is an action of its own. A player's action then
        opens with its prompt, and can be undone or set aside.
        """

    def undone(self, earlier: S, later: S, answer: Answer) -> Undone:
        """What going back to `earlier` takes back. `answer` began that action, or is empty if it is over."""
        return Undone.PLAY

    @abstractmethod
    def seated(self, state: S) -> Sequence[int]:
        """The seats still in the game."""

    @abstractmethod
    def open_seats(self, state: S) -> Sequence[int]:
        """The seats that a newcomer could take now: vacated ones, then a new one."""

    @abstractmethod
    def reseat(self, state: S, log: Log, seat: int, present: bool) -> None:
        """A player takes an open seat or leaves theirs. Called only in a stable state."""

    @abstractmethod
    def standing_orders(self, state: S, seat: int) -> Sequence[StandingOrder]: ...

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V:
        """What this seat, or a spectator, may know. Views compare by value and share nothing mutable."""

    @abstractmethod
    def redeal(self, state: S, seat: int | None, chance: Chance) -> None:
        """Deal afresh all that the seat does not know. The result must not depend on where it really was."""

    def conceal(self, state: S) -> None:
        """For a glimpse: take out any secret of the other seats' that could step in unasked."""

    @abstractmethod
    def check(self, state: S) -> None:
        """Raise BrokenInvariant unless the position is sound. Holds at every prompt."""

    @abstractmethod
    def computers(self) -> Mapping[str, Computer[S, V]]:
        """The game's own computer players, by level."""

    def computer(self, level: str, taste: int | None) -> Computer[S, V]:
        """One with a taste of its own, which breaks its ties. A game need have no tastes."""
        return self.computers()[level]

    def remarks(self, taste: int, view: V, events: Sequence[Event]) -> Sequence[Words]:
        """What a computer might say, if these deeds of its own were to its taste."""
        return ()

    @abstractmethod
    def cards(self, state: S) -> Cards[Any]:
        """The cards that this game began with. They never change, so they are stored once."""

    @abstractmethod
    def attach(self, state: S, cards: Any) -> Iterable[str]:
        """Give a state that was just read its `card_set`. Returns every card that the state holds."""

    def migrate(self, position: Position, cards: str) -> Position:
        """That of an earlier `save_version`, as today's would have written it. See `migrations.restated`."""
        return position

    def migrate_cards(self, cards: str) -> str:
        """Version 1 of a game's cards, which is a bare list, as today's."""
        return self.card_set.load(f'{{"version":2,"cards":{cards}}}').dumped

    def closing_event(self, text: str, state: Json) -> Event | None:
        """The facts behind the sentence that a format 1 save kept as its outcome, or None to quote it."""
        return None

    def dump_cards(self, state: S) -> str:
        return self.cards(state).dumped

    def dump(self, state: S) -> str:
        """The rest of the state. Defaults are left out, so that a new field changes no digest."""
        return self.state_schema.dump_json(state, exclude_defaults=True).decode()

    def load(self, cards: str, state: str) -> S:
        """Undo `dump_cards` and `dump`. Raises ValueError."""
        loaded = self.state_schema.validate_json(state)
        known = self.card_set.load(cards)
        known.require(self.attach(loaded, known))
        if loaded.outcome:
            loaded.outcome.event.narrator = self.narrator(loaded)
        return loaded

    def narrator(self, state: S) -> Narrator:
        return Narrator(self.wording, self.cards(state))
