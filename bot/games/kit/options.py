"""The choices made before a game, and the Setup that they make.

These methods and the deal run in a worker process once a pack from outside the project is chosen.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from bot.games.kit.builder import BuilderPart
from bot.games.kit.page import Section
from engine.core.game import Setup
from engine.core.prompt import Option
from engine.core.text import Words

PACKS = "packs"
WITHOUT = "without"
"""The two keys of `Lobby.choices` that the bot fills itself: pack ids, and the ids of cards left out."""


@dataclass(frozen=True, slots=True)
class Paste:
    """A text that members paste once and keep, such as a deck list."""

    noun: Words
    example: str
    check: Callable[[str], Words]
    """Sums up a text in a few words, or raises a Refusal naming each fault. It must pickle: no lambda."""
    tidy: Callable[[str], str] = str.strip
    """The same list, written plainly and briefly. It may raise as `check` does."""
    ready_made: Mapping[str, str] = field(default_factory=dict)
    """The texts that the choice's own options stand for, by id, for a member to copy."""


@dataclass(frozen=True, slots=True)
class Choice:
    """One menu in the lobby."""

    key: str
    title: Words
    options: Sequence[Option]
    """Only `id`, `label` and `detail` are read. At most 25 where several can be picked."""
    default: Sequence[str] = ()
    """In force until somebody picks, and whenever what they picked is no longer offered."""
    least: int = 1
    most: int = 1
    paste: Paste | None = None
    """For a seat's choice: the member's saved texts are offered too."""
    explained: bool = False
    """For a host's choice: the lobby gives everybody the `detail` of what is picked."""
    notes: Sequence[Section] = ()
    """Shown above the menu, for what a `detail` of 100 characters cannot hold."""
    common: Sequence[str] = ()
    """If any are named, only these options and what is picked are listed until the reader asks for more."""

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
class Solo:
    """A variant for one, in a game that otherwise needs a rival: an option of one of the host's choices."""

    title: Words
    key: str
    option: str


class LobbyPart:
    """As it stands, a lobby with no menus of the game's own."""

    late_joining: bool = False
    """Whether the game can open a new seat after it has begun."""
    solo: Solo | None = None
    """It is offered beside the games to somebody who is alone."""
    builder: BuilderPart | None = None

    def host_choices(self, lobby: Lobby) -> Sequence[Choice]:
        """The host's menus, besides packs, pace and hints, which the bot offers itself."""
        return ()

    def seat_choices(self, lobby: Lobby, seat: int) -> Sequence[Choice]:
        """Each player's own menus. The host picks for a computer. The lobby shows the labels picked."""
        return ()

    def warnings(self, lobby: Lobby) -> Sequence[Words]:
        """What the host should know before starting, such as Goals that can never be met."""
        return ()

    def setup(self, lobby: Lobby, seed: int) -> Setup:
        """Raises BadSetup, as the deal may. Override this to pass on the seats' choices."""
        return Setup(len(lobby.seats), seed, lobby.choices, lobby.uploads)
