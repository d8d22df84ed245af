"""A hand, small enough to share a phone's screen with the grid: its Ponies as tiles, then its Ships."""

from collections.abc import Sequence

from PIL import Image, ImageOps

from bot.games.shipfic.pictures.card_faces import COLOURS, Front
from bot.games.shipfic.pictures.tiles import NEAR, tile, write_tall
from bot.render import theme
from bot.render.cache import cached
from bot.render.lettering import Face, write
from bot.render.mosaic import Piece, mosaic, piece
from bot.render.shapes import HEART, around, figure, panel, paste_rounded
from bot.render.theme import INK, PAPER, TABLE, WHITE, mix

_LEAST_COLUMNS, _MOST_COLUMNS = 5, 6
_PONY_HEIGHT, _SHIP_HEIGHT, _EDGE = NEAR.tile[1] + 16, 112, 8


def _ship(card: Front) -> Image.Image:
    across, down = size = NEAR.tile[0] + 8, _SHIP_HEIGHT - _EDGE
    colour, foot = COLOURS[card.type], down - 30
    image = Image.new("RGB", size, colour)
    if art := card.scan and card.scan.illustration():
        image = Image.blend(ImageOps.fit(art, size), Image.new("RGB", size, mix(colour, INK, 0.4)), 0.6)
    write(image, card.title, (5, 2, across - 5, foot - 1), 24, WHITE, face=Face.BOLD, least=8)
    if card.power:
        image.paste(PAPER, (0, foot, across, down))
        write_tall(image, card.power, (4, foot, across - 4, down - 2), (24, 22), INK, Face.BOLD)
    else:
        figure(image, HEART, around((across / 2, foot + 13), 24), mix(colour, WHITE, 0.6))
    return image


@cached
def _held(card: Front | None, borrowed: bool, height: int) -> Piece:
    image = Image.new("RGB", (NEAR.width, height), TABLE)
    if card:
        face = tile(card.pony, NEAR) if card.pony else _ship(card)
        left, top = (NEAR.width - face.width) // 2, (height - face.height) // 2
        paste_rounded(image, face, (left, top), NEAR.radius)
        if borrowed:
            panel(image, (0, 0, *image.size), None, NEAR.radius + 4, outline=theme.ORANGE, line=8)
    return piece(image)


def hand_jpeg(cards: Sequence[tuple[Front, bool]]) -> bytes:
    """Each card comes with whether it is held for this turn only."""
    ponies, ships = [each for each in cards if each[0].pony], [each for each in cards if not each[0].pony]
    columns = min(_MOST_COLUMNS, max(_LEAST_COLUMNS, len(ponies), len(ships)))
    rows = []
    for kind, height in ((ponies, _PONY_HEIGHT), (ships, _SHIP_HEIGHT)):
        for first in range(0, len(kind), columns):
            row = [_held(card, borrowed, height) for card, borrowed in kind[first : first + columns]]
            rows.append(row + [_held(None, False, height)] * (columns - len(row)))
    return mosaic(rows)
