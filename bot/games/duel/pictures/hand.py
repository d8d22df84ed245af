"""A player's hand, beneath the board. The more cards it holds, the less room each has for its text."""

from collections import Counter

from PIL import Image

from bot.games.duel.pictures import tiles
from bot.games.duel.pictures.board import GAP, MARGIN, WIDTH
from bot.render.theme import TABLE
from engine.duel.cards.names import tell
from engine.duel.state.view import View

_COLUMNS, _ROOM, _TALLEST, _SHORTEST, _ALONE = 3, 522, 236, 80, 340


def _rows(view: View) -> int:
    return -(-len({each.card for each in view.hand}) // _COLUMNS)


def card_height(view: View) -> int:
    """Before the first turn, there is no board to share the picture with."""
    if not view.turn:
        return _ALONE
    return max(_SHORTEST, min(_TALLEST, _ROOM // max(1, _rows(view)) - GAP))


def with_hand(above: Image.Image | None, view: View) -> Image.Image:
    top, height = (above.height if above else 0) + GAP, card_height(view)
    image = Image.new("RGB", (WIDTH, top + _rows(view) * (height + GAP)), TABLE)
    if above:
        image.paste(above)
    cards = [each.card for each in view.hand]
    for at, (each, copies) in enumerate(Counter(view.hand).items()):
        row, column = divmod(at, _COLUMNS)
        tile = tiles.held(
            each.card, each.price, copies, tell(each.card, cards), height, dim=bool(each.obstacle)
        )
        image.paste(tile, (MARGIN + column * (tiles.WIDTH + GAP), top + row * (height + GAP)))
    return image
