"""The grid growing, as an animation."""

from collections.abc import Sequence
from typing import Literal

from cachetools import LRUCache, cached
from PIL import Image
from pydantic import BaseModel, TypeAdapter

from bot.games.kit import (
    Film,
    ReplayPart,
)
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.pictures.grid import Scene, Ship, Square, draw_cell
from bot.games.shipfic.pictures.tiles import CELL, printed_pony
from bot.games.shipfic.pictures.windows import Window
from bot.games.shipfic.playing.words import ponies
from bot.render import theme
from engine.core.text import Plural, Text, Words, joined
from engine.shipfic.state.cells import Cell, Edge
from engine.shipfic.state.view import View

_WIDTH, _HEIGHT = 880, 720
_CHAPTERS = 12
_RIGHT, _DOWN = 1, 2


class Frame(BaseModel):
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


class ShipficReplay(ReplayPart[View, Frame]):
    schema = TypeAdapter(Frame)

    def __init__(self, gallery: Gallery) -> None:
        self._gallery = gallery

    def note(self, view: View) -> Frame:
        ships = view.ships
        placed = [
            (
                x,
                y,
                pony.card,
                _RIGHT * (((x, y), (x + 1, y)) in ships) + _DOWN * (((x, y), (x, y + 1)) in ships),
            )
            for (x, y), pony in view.ponies.items()
        ]
        won = sum(len(one.won) for one in view.players)
        return Frame(format=1, turn=view.turn, won=won, ponies=sorted(placed))

    def fits(self, view: View, frame: Frame) -> bool:
        cards = [view.cards.get(card) for card in frame.cards().values()]
        return bool(cards) and all(card and card.pile == "pony" for card in cards)

    def moment(self, view: View, frame: Frame) -> object:
        return frame.ponies

    def film(self, view: View, frames: Sequence[Frame]) -> Film:
        gallery = self._gallery.refresh()
        # The camera moves only between chapters, so that it follows the grid without shaking.
        length = max(3, len(frames) // _CHAPTERS)
        windows = [
            Window.round({cell for each in frames[first : first + length] for cell in each.cards()})
            for first in range(0, len(frames), length)
        ]

        @cached(LRUCache(_WIDTH * _HEIGHT, lambda image: image.width * image.height))
        def small(square: Square, above: Ship | None, size: tuple[int, int]) -> Image.Image:
            return draw_cell(square, above).resize(size, Image.Resampling.HAMMING)

        def draw(index: int) -> Image.Image:
            now, before, window = frames[index], frames[max(index - 1, 0)].cards(), windows[index // length]
            cards = now.cards()
            moved = {(cell,) for cell, card in cards.items() if before.get(cell) != card}
            placed = {cell: printed_pony(view.cards[card], gallery) for cell, card in cards.items()}
            scene = Scene(placed, now.ships(), moved)
            across = down = max(1, min(CELL, _WIDTH // window.columns, _HEIGHT // window.rows))
            left, top = (_WIDTH - across * window.columns) // 2, (_HEIGHT - down * window.rows) // 2
            image = Image.new("RGB", (_WIDTH, _HEIGHT), theme.TABLE)
            for x, y in cards:
                face = small(scene.square((x, y)), scene.ship((x, y - 1), (x, y)), (across, down))
                image.paste(face, (left + (x - window.left) * across, top + (y - window.top) * down))
            return image

        alt = Plural(
            "A replay of the grid, turn by turn. It ends with {count} Pony.",
            "A replay of the grid, turn by turn. It ends with {count} Ponies.",
            len(view.ponies),
        )
        return Film([_caption(each) for each in frames], draw, alt, _WIDTH)


def _caption(frame: Frame) -> Words:
    won = Plural("{count} Goal won", "{count} Goals won", frame.won)
    return joined([Text("Turn {number}", number=frame.turn + 1), ponies(len(frame.ponies)), won], " · ")
