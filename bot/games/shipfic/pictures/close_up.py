"""A region of the grid as whole cards, with each Ship card between its two Ponies."""

from collections.abc import Mapping

from PIL import Image

from bot.games.shipfic.pictures.card_faces import SIZE, Front, draw_card
from bot.games.shipfic.pictures.windows import Window
from bot.render.cache import cached
from bot.render.lettering import Face, write
from bot.render.mosaic import Piece, mosaic, pieces
from bot.render.theme import TABLE, WHITE
from engine.shipfic.state.cells import Place, place_name

_WIDE, _TALL = SIZE
_NARROW, _SHORT, _NAME = _WIDE // 2, 208, 48


@cached
def _card(card: Front | None, size: tuple[int, int], name: str = "") -> tuple[Piece, ...]:
    image = Image.new("RGB", size, TABLE)
    if card:
        face = draw_card(card, 1) if card.pony else draw_card(card, 1).reduce(2)
        image.paste(face, ((size[0] - face.width) // 2, (size[1] - face.height) // 2))
    if name:  # Of the Pony below.
        write(image, name, (0, size[1] - _NAME, 76, size[1]), 38, WHITE, face=Face.BOLD, least=20)
    return pieces(image, size[0] // _NARROW)


def close_up_jpeg(cards: Mapping[Place, Front], window: Window) -> bytes:
    rows = []
    for y in range(window.top, window.top + window.rows):
        height = _NAME if y == window.top else _SHORT
        above: list[Piece] = []
        row: list[Piece] = []
        for x in range(window.left, window.left + window.columns):
            if x > window.left:
                above += _card(None, (_NARROW, height))
                row += _card(cards.get(((x - 1, y), (x, y))), (_NARROW, _TALL))
            pony = cards.get(((x, y),))
            ship = cards.get(((x, y - 1), (x, y))) if y > window.top else None
            above += _card(ship, (_WIDE, height), place_name((x, y)) if pony else "")
            row += _card(pony, SIZE)
        rows += [above, row]
    return mosaic(rows)
