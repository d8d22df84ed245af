"""What a game gives the bot besides its rules: words, pictures, cards and lobby choices.

Plain data goes in and out, never a Discord type. Text is plain unless it says otherwise: the bot escapes
it, then turns each `engine.core.events.player(seat)` into a name. The bot also pages whatever is too long.

Methods that return a Page or a Picture run on one drawing thread, one call at a time. `hint`, `replay`,
`read_upload` and `uploaded_pack` run in a worker process, on a kit of its own. So do the lobby's methods and
the deal, once a pack from outside the project is chosen. The rest must be quick.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, Protocol

from engine.core.errors import Refusal
from engine.core.game import Game, Setup, V
from engine.core.match import Match
from engine.core.prompt import Answer, Option

PACKS = "packs"
WITHOUT = "without"
"""The two keys of `Lobby.choices` that the bot fills itself: pack ids, and the ids of cards left out."""


@dataclass(frozen=True, slots=True)
class Picture:
    data: bytes
    extension: str
    """jpg, png, webp or gif."""
    alt: str


@dataclass(frozen=True, slots=True)
class Section:
    heading: str = ""
    lines: Sequence[str] = ()
    small: bool = False
    """Set in small print."""


@dataclass(frozen=True, slots=True)
class Page:
    sections: Sequence[Section] = ()
    pictures: Sequence[Picture] = ()
    """At most four. Each is shown at full width."""


@dataclass(frozen=True, slots=True)
class RulesPage:
    title: str
    markdown: str
    """Shown as it is. At most 3,000 characters."""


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


@dataclass(frozen=True, slots=True)
class Upload:
    """A guild's own pack, read from a file."""

    id: str
    """Never a built-in pack's. A later upload with the same id replaces this one."""
    title: str
    stored: str
    """Versioned JSON, for `Kit.uploaded_pack` and `Setup.uploads`."""
    report: Sequence[Section]


@dataclass(frozen=True, slots=True)
class Paste:
    """A text that members paste once and keep, such as a deck list."""

    noun: str
    example: str


@dataclass(frozen=True, slots=True)
class Choice:
    """One menu in the lobby."""

    key: str
    title: str
    options: Sequence[Option]
    """Only `id`, `label` and `detail` are read. At most 25 where several can be picked."""
    default: Sequence[str] = ()
    """In force until somebody picks, and whenever what they picked is no longer offered."""
    least: int = 1
    most: int = 1
    paste: Paste | None = None
    """For a seat's choice: the member's saved texts are offered too. See `Kit.check_text`."""
    explained: bool = False
    """For a host's choice: the lobby gives everybody the `detail` of what is picked."""

    def in_force(self, stored: Sequence[str] | None) -> list[str]:
        """What was picked, or the default where that is no longer offered."""
        offered = {option.id for option in self.options}
        picked = [each for each in stored or () if each in offered][: self.most]
        if stored is None or len(picked) < self.least or (stored and not picked):
            return [each for each in self.default if each in offered]
        return picked


@dataclass(frozen=True, slots=True)
class LobbySeat:
    computer: bool = False
    choices: Mapping[str, Sequence[str]] = field(default_factory=dict)
    texts: Mapping[str, str] = field(default_factory=dict)
    """By choice key, where a saved text was picked. That key is then absent from `choices`."""


@dataclass(frozen=True, slots=True)
class Lobby:
    """What has been chosen so far.

    `setup` and `warnings` see every choice filled in. `host_choices` and `seat_choices` may find any key
    missing but PACKS and WITHOUT. Seats are filled in order, so a default can avoid earlier seats' picks.
    """

    seats: Sequence[LobbySeat]
    choices: Mapping[str, Sequence[str]] = field(default_factory=dict)
    uploads: Sequence[str] = ()
    """`Upload.stored` for each chosen guild pack. Their ids are in `choices[PACKS]` too."""


@dataclass(frozen=True, slots=True)
class Lesson:
    text: str
    """Markdown, shown as it is above the controls. At most 800 characters."""
    answers: Sequence[Answer] = ()
    """The only moves to offer. Empty offers all."""
    last: bool = False
    """The tutorial ends here, though the game may not have."""


@dataclass(frozen=True, slots=True)
class Hint:
    lines: Sequence[str]
    answers: Sequence[Answer] = ()
    """The moves that it advises, if there are several. The panel keeps it while the player follows them."""


class ScenarioResult(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def failures(self) -> Sequence[str]:
        """Each expectation that did not hold."""

    def as_json(self) -> dict[str, Any]: ...


class Tutorial(ABC):
    """A private game in which the learner has seat 0. There is no undo, so `match.revision` counts moves."""

    @abstractmethod
    def start(self) -> Match[Any, Any]:
        """The same position every time. The bot saves and reloads it like any other match."""

    @abstractmethod
    def lesson(self, match: Match[Any, Any]) -> Lesson:
        """What to tell the learner in this position. Also asked once the game is over."""

    def opponent(self, match: Match[Any, Any]) -> Answer:
        """The move of any seat but the learner's."""
        assert match.prompt
        return match.prompt.default()


class Kit(ABC, Generic[V]):
    """One game's face. `V` is its view: a spectator's for what is public, a seat's for what is private."""

    game: Game[Any, V]
    title: str
    blurb: str
    """A sentence or two for the lobby."""
    colour: int
    """0xRRGGBB, for the edge of its messages."""
    seats: range
    """The widest range over all variants. `setup` or the deal refuses what the choices do not allow."""
    rules: Sequence[RulesPage]
    chooses_packs: bool = False
    """Whether `/packs` and the lobby choose among its packs. Otherwise the default ones are in play."""
    upload_suffix: str = ""
    """Such as ".pon", if guilds can upload packs."""
    late_joining: bool = False
    """Whether the game can open a new seat after it has begun."""
    has_hints: bool = False
    board: str = ""
    """A `shows`, such as "grid", that a button of that name puts in place of the hand."""
    tutorial: Tutorial | None = None

    def __init__(self, data_dir: Path) -> None:
        self.data_dir = data_dir
        """Holds downloaded art and the operator's packs. It may not exist yet."""

    # The table

    @abstractmethod
    def table(self, view: V) -> Page:
        """The public pictures, and up to 1,000 characters. The bot adds the players, the turn and the log."""

    @abstractmethod
    def standing(self, view: V, seat: int) -> str:
        """What follows a player's name in the list of players, such as "3 points · 7 cards"."""

    @abstractmethod
    def table_text(self, view: V) -> Sequence[Section]:
        """All that the public pictures show, for a screen reader."""

    def shelves(self, view: V) -> Sequence[Option]:
        """What this viewer can browse: discard piles, won Goals, regions of a large board."""
        return ()

    def browse(self, view: V, shelf: str) -> Page:
        """One of `shelves`. Without pictures, its sections must be enough."""
        raise Refusal("There is nothing to browse there.")

    # A player's panel

    @abstractmethod
    def brief(self, view: V) -> Sequence[Section]:
        """What a player needs beside the controls to take a whole turn, in up to 1,200 characters."""

    @abstractmethod
    def panel(self, view: V, shows: str, letters: Mapping[str, str], chosen: Sequence[Option]) -> Page:
        """The picture for a step's `shows`. "" is the hand, also asked for while the player waits.

        `letters` gives a letter for each `Option.place` on the page of the list that the player is on: the
        picture may zoom to them. `chosen` is the draft so far.
        """

    def race(self, view: V) -> str:
        """One short line on how the others stand, to follow the player's own `standing`."""
        return ""

    def explain(self, view: V, option: Option) -> str:
        """What the latest pick of a draft does, as a phone cannot read that in the picture."""
        return ""

    @abstractmethod
    def hand_text(self, view: V) -> Sequence[Section]:
        """All that is private to this seat, for a screen reader. It comes before `table_text`."""

    def hint(self, match: Match[Any, V], seed: int) -> Hint:
        """Advice for the prompted seat, from `match.sample` alone. Set `has_hints`."""
        return Hint(())

    def marks(self, match: Match[Any, V], draft: Answer, options: Sequence[Option]) -> Mapping[str, str]:
        """With hints on, a few words by option id, such as "Wins a Goal", for one page of the next step.

        Runs on the drawing thread. `match` is a sample, so it may be copied and played on.
        """
        return {}

    # Afterwards

    def summary(self, view: V) -> Page:
        """The finished table: the last position and who won what. The bot adds the outcome and players."""
        return self.table(view)

    def frame(self, view: V) -> str:
        """A small, versioned note of the public position, for `replay`. Kept whenever it changes."""
        return ""

    def replay(self, view: V, frames: Sequence[str], most_bytes: int) -> Picture | None:
        """An animation of the whole game, given its last view."""
        return None

    # Cards

    @abstractmethod
    def packs(self) -> Sequence[Pack]:
        """The built-in packs and the operator's. Called often, so keep the result."""

    @abstractmethod
    def cards_in(self, view: V) -> Sequence[Card]:
        """The cards that this viewer can see at the table, which `/inspect` offers first."""

    @abstractmethod
    def inspect(self, card: Card, view: V | None) -> Page:
        """Picture, text, rulings, and present traits if it is in play. The bot adds title and pack."""

    def read_upload(self, filename: str, data: bytes) -> Upload:
        """Raises Refusal if the file is unusable."""
        raise Refusal(f"{self.title} takes no uploaded packs.")

    def uploaded_pack(self, stored: str) -> Pack:
        raise Refusal(f"{self.title} takes no uploaded packs.")

    def run_scenarios(self, file: Path) -> Sequence[ScenarioResult]:
        """For `ponytable scenario`. Raises Refusal if the file is unusable."""
        raise Refusal(f"{self.title} has no scenario files.")

    def operator_uploads(self, ids: Sequence[str]) -> Sequence[str]:
        """For `Setup.uploads` where there is no lobby: those of these packs that the operator installed."""
        return ()

    # The lobby

    def host_choices(self, lobby: Lobby) -> Sequence[Choice]:
        """The host's menus, besides packs, pace and hints, which the bot offers itself."""
        return ()

    def seat_choices(self, lobby: Lobby, seat: int) -> Sequence[Choice]:
        """Each player's own menus. The host picks for a computer. The lobby shows the labels picked."""
        return ()

    def check_text(self, key: str, text: str) -> str:
        """Sum up a text pasted for a seat's choice in a few words, or raise a Refusal naming each fault."""
        raise Refusal(f"{self.title} takes no pasted lists.")

    def warnings(self, lobby: Lobby) -> Sequence[str]:
        """What the host should know before starting, such as Goals that can never be met."""
        return ()

    def setup(self, lobby: Lobby, seed: int) -> Setup:
        """Raises BadSetup, as the deal may. Override this to pass on the seats' choices."""
        return Setup(len(lobby.seats), seed, lobby.choices, lobby.uploads)
