"""The grid growing, as an animation made from notes that were kept during the game."""

from collections.abc import Sequence
from typing import Literal

from cachetools import LRUCache, cached
from PIL import Image
from pydantic import BaseModel, ValidationError

from bot.art.gallery import Gallery
from bot.games.shipfic.pictures.grid import CELL, Scene, Square, draw_square
from bot.games.shipfic.pictures.tiles import printed_pony
from bot.games.shipfic.pictures.windows import Window
from bot.games.shipfic.words import ponies
from bot.render import theme
from bot.render.badges import captioned
from bot.render.encode import animation
from engine.core.english import counted
from engine.shipfic.cells import Cell, Edge
from engine.shipfic.view import View

_WIDTH, _HEIGHT = 880, 720
_CHAPTERS = 12
_RIGHT, _DOWN = 1, 2


class Frame(BaseModel):
    """A stored format: a change needs a new `format`, and this one must still be read."""

    format: Literal[1]
    turn: int
    won: int
    ponies: list[tuple[int, int, str, int]]
    """x, y, the card, and a bit each for a Ship to its right and a Ship below it."""

    def ships(self) -> set[Edge]:
        right = {((x, y), (x + 1, y)) for x, y, _, bits in self.ponies if bits & _RIGHT}
        return right | {((x, y), (x, y + 1)) for x, y, _, bits in self.ponies if bits & _DOWN}

    def cards(self) -> dict[Cell, str]:
        return {(x, y): card for x, y, card, _ in self.ponies}


def frame(view: View) -> str:
    ships = view.ships
    placed = [
        (x, y, pony.card, _RIGHT * (((x, y), (x + 1, y)) in ships) + _DOWN * (((x, y), (x, y + 1)) in ships))
        for (x, y), pony in view.ponies.items()
    ]
    won = sum(len(one.won) for one in view.players)
    return Frame(format=1, turn=view.turn, won=won, ponies=sorted(placed)).model_dump_json()


def _read(view: View, notes: Sequence[str]) -> list[Frame]:
    """One frame for each state of the grid. A damaged note costs only its own frame."""
    frames: list[Frame] = []
    for note in notes:
        try:
            read = Frame.model_validate_json(note)
        except ValidationError:
            continue
        if read.ponies and all(card in view.cards for _, _, card, _ in read.ponies):
            if frames and frames[-1].ponies == read.ponies:
                frames.pop()
            frames.append(read)
    return frames


def replay_gif(view: View, notes: Sequence[str], gallery: Gallery, most_bytes: int) -> bytes | None:
    frames = _read(view, [*notes, frame(view)])
    if len(frames) < 2:
        return None
    # The camera moves only between chapters, so that it follows the grid without shaking.
    length = max(3, len(frames) // _CHAPTERS)
    windows = [
        Window.round({cell for each in frames[first : first + length] for cell in each.cards()})
        for first in range(0, len(frames), length)
    ]

    @cached(LRUCache(_WIDTH * _HEIGHT, lambda image: image.width * image.height))
    def small(square: Square, side: int) -> Image.Image:
        return draw_square(square).resize((side, side), Image.Resampling.HAMMING)

    def draw(index: int) -> Image.Image:
        now, before, window = frames[index], frames[max(index - 1, 0)].cards(), windows[index // length]
        cards = now.cards()
        moved = {(cell,) for cell, card in cards.items() if before.get(cell) != card}
        placed = {cell: printed_pony(view.cards[card], gallery) for cell, card in cards.items()}
        side = max(1, min(CELL, _WIDTH // window.columns, _HEIGHT // window.rows))
        left, top = (_WIDTH - side * window.columns) // 2, (_HEIGHT - side * window.rows) // 2
        image = Image.new("RGB", (_WIDTH, _HEIGHT), theme.TABLE)
        for y, row in enumerate(Scene(placed, now.ships(), moved).squares(window)):
            for x, square in enumerate(row):
                if square.pony:
                    image.paste(small(square, side), (left + x * side, top + y * side))
        caption = f"Turn {now.turn + 1} · {ponies(len(cards))} · {counted(now.won, 'Goal')} won"
        return captioned(image, caption, index, len(frames))

    return animation(len(frames), draw, most_bytes, _WIDTH)
