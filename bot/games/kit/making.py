"""Cards that a member makes in forms. All but `MakerPart.edited` runs in a worker process."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pydantic import BaseModel

from bot.games.kit.page import Picture
from bot.games.kit.uploads import Upload
from bot.names import clean_name
from engine.core.prompt import Option
from engine.core.text import Words

TITLE, PICTURE = "title", "picture"
"""The keys of two blanks that every kind's first form has."""


@dataclass(frozen=True, slots=True)
class Blank:
    """One question of a form: a list if it has `options`, a file if it is the `PICTURE`, or else text."""

    key: str
    label: Words
    hint: Words = ""
    options: Sequence[Option] = ()
    default: str = ""
    example: Words = ""
    longest: int = 0
    required: bool = False


class Form(NamedTuple):
    button: Words
    blanks: Sequence[Blank]
    """At most five."""


class CardKind(NamedTuple):
    id: str
    name: Words
    new: Words
    """Such as "New Pony"."""
    forms: Sequence[Form]
    """The first is enough to make a card."""


class Design(BaseModel, frozen=True):
    """A card as its maker typed it. It is stored, and read afresh whenever it is shown or offered."""

    format: Literal[1] = 1
    kind: str
    values: dict[str, str] = {}
    """By each blank's key."""
    picture: str = ""
    own_words: dict[str, str] = {}
    """What was typed, where the nearest wording has taken its place."""

    @property
    def title(self) -> str:
        return clean_name(self.values.get(TITLE, "")) or "?"


Designs = Mapping[int, Design]
"""All of one member's, by number, since one card can name another."""


@dataclass(frozen=True, slots=True)
class Proof:
    """How a design looks and plays."""

    picture: Picture
    plays: Literal["enforced", "by hand", "not"]
    text: Words
    """What is enforced, or else why nothing is."""
    notes: Sequence[Words] = ()
    flavour: str = ""
    nearest: str = ""
    """The nearest wording that is understood."""
    mended: Mapping[str, str] | None = None
    """The values that would take that wording."""
    unfilled: int | None = None
    """A form that the maker has asked for, and not yet filled in."""


class MakerPart(ABC):
    kinds: Sequence[CardKind]
    most_picture_bytes: int

    def edited(self, design: Design, typed: Mapping[str, str]) -> dict[str, str]:
        """Its values, once a form has been sent."""
        return {**design.values, **typed}

    @abstractmethod
    def keep_picture(self, data: bytes, mark: str) -> str:
        """The name of its file among the uploads' pictures, which begins with `mark`. Raises Refusal."""

    @abstractmethod
    def proof(self, designs: Designs, number: int) -> Proof: ...

    @abstractmethod
    def pack(self, designs: Designs, pack_id: str, title: str) -> tuple[Upload, list[int]]:
        """Those that can be dealt, and their numbers. Raises Refusal if there is none."""

    @abstractmethod
    def without(self, stored: str, number: int) -> Upload:
        """What `pack` made, less one card."""

    @abstractmethod
    def export(self, designs: Designs, title: str) -> bytes:
        """A zip that `UploadsPart.read` reads."""
