"""The animation of a finished game, made from frames that were stored as it was played."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TYPE_CHECKING, Any, Generic

from pydantic import TypeAdapter, ValidationError
from typing_extensions import TypeVar

from bot.games.kit.page import Picture
from engine.core.game import V
from engine.core.text import Words

if TYPE_CHECKING:
    from PIL.Image import Image

F = TypeVar("F", default=Any)


@dataclass(frozen=True, slots=True)
class Film:
    captions: Sequence[Words]
    """One for each picture."""
    picture: Callable[[int], "Image"]
    """All of one size. A long game has only some of them drawn."""
    alt: Words
    width: int = 720


class ReplayPart(ABC, Generic[V, F]):
    """`F` is the game's frame: a small note of the public position."""

    schema: TypeAdapter[F]
    """A stored format, with its version as a Literal. A change needs a new version beside the old."""

    @abstractmethod
    def note(self, view: V) -> F: ...

    @abstractmethod
    def fits(self, view: V, frame: F) -> bool:
        """Whether the cards and seats that a stored frame names are this game's."""

    def moment(self, view: V, frame: F) -> object:
        """Of frames in a row that have the same moment, only the last is shown."""
        return frame

    @abstractmethod
    def film(self, view: V, frames: Sequence[F]) -> Film:
        """There are at least two frames, and the last is the view's. Take every card from the view."""

    def frame(self, view: V) -> str:
        """What is stored, whenever it changes."""
        return self.schema.dump_json(self.note(view)).decode()

    def draw(self, view: V, frames: Sequence[str], most_bytes: int) -> Picture | None:
        """The whole game, given its last view, if there is anything to show. Runs in a worker process."""
        # Every command of the command line imports this module, and few of them draw.
        from bot.render.badges import captioned
        from bot.render.encode import animation

        notes = [*self._read(view, frames), self.note(view)]
        shown = [list(run)[-1] for _, run in groupby(notes, lambda frame: self.moment(view, frame))]
        if len(shown) < 2:
            return None
        film = self.film(view, shown)
        count = len(film.captions)

        def picture(index: int) -> "Image":
            return captioned(film.picture(index), film.captions[index], index, count)

        data = animation(count, picture, most_bytes, film.width)
        return Picture(data, "gif", film.alt) if data else None

    def _read(self, view: V, frames: Sequence[str]) -> Iterator[F]:
        """A damaged frame, or one from a newer version, costs only itself."""
        for stored in frames:
            try:
                frame = self.schema.validate_json(stored)
            except ValidationError:
                continue
            if self.fits(view, frame):
                yield frame
