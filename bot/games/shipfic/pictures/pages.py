"""From a view to pictures, each with its alt text."""

from collections.abc import Mapping, Sequence

from bot.games.kit import Picture
from bot.games.shipfic import words
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.pictures.cards import Tag, card_jpeg, front, spread_jpeg
from bot.games.shipfic.pictures.goals import Goal, goals_jpeg
from bot.games.shipfic.pictures.grid import Scene, grid_jpeg
from bot.games.shipfic.pictures.tiles import present_pony, printed_pony
from bot.games.shipfic.pictures.windows import Window, zoom
from bot.render import theme
from engine.core.prompt import Option
from engine.shipfic.cards.card import Card
from engine.shipfic.state.cells import Cell, read_cell, reading_order
from engine.shipfic.state.view import View

_ALT = 1000
_MOST_PICTURES, _CARDS_A_PICTURE = 3, 12


def _picture(data: bytes, alt: str) -> Picture:
    return Picture(data, "jpg", words.clip(alt, _ALT))


def _cells(place: str) -> tuple[Cell, ...]:
    return tuple(sorted(map(read_cell, place.split())))


def _last_move(view: View) -> set[tuple[Cell, ...]]:
    moved: set[tuple[Cell, ...]] = {
        (cell,) for cell, pony in view.ponies.items() if pony.card in view.last_move
    }
    return moved.union(ends for ends, ship in view.ships.items() if ship in view.last_move)


def _grid_alt(view: View, window: Window, letters: Mapping[tuple[Cell, ...], str]) -> str:
    cells = sorted(filter(window.holds, view.ponies), key=reading_order)
    what = words.grid_heading(view) if len(cells) == len(view.ponies) else "Part of the grid"
    shown = [letter for place, letter in letters.items() if all(map(window.holds, place))]
    lettered = f" Lettered choices: {', '.join(shown)}." if shown else ""
    return f"{what}.{lettered} Row by row: {'; '.join(words.title_at(view, cell) for cell in cells)}."


def grid(view: View, gallery: Gallery, window: Window | None = None) -> Picture:
    window = window or Window.round(view.ponies)
    ponies = {cell: present_pony(view, pony, gallery) for cell, pony in view.ponies.items()}
    scene = Scene(ponies, view.ships, () if view.outcome else _last_move(view))
    return _picture(grid_jpeg(scene, window), _grid_alt(view, window, {}))


def lettered_grid(
    view: View, gallery: Gallery, letters: Mapping[str, str], chosen: Sequence[Option]
) -> list[Picture]:
    """The places on offer, with the draft so far. A Pony is shown on the spot picked for it."""
    ponies = {cell: present_pony(view, pony, gallery) for cell, pony in view.ponies.items()}
    lettered = {_cells(place): letter for place, letter in letters.items()}
    picked = [_cells(option.place) for option in chosen if option.place]
    cards = [view.cards[option.card] for option in chosen if option.card in view.cards and option.card]
    arriving = [card for card in cards if card.pile == "pony"]
    for cell, *other in picked if arriving else ():
        if not other:
            ponies.setdefault(cell, printed_pony(arriving[-1], gallery))
    scene = Scene(ponies, view.ships, picked or _last_move(view), lettered)
    return [
        _picture(grid_jpeg(scene, window), _grid_alt(view, window, lettered))
        for window in zoom(ponies, list(lettered))
    ]


def goals(view: View, gallery: Gallery) -> list[Picture]:
    if not view.goals:
        return []
    shown = [
        Goal(
            front(view.cards[goal.card], gallery)._replace(points=goal.points),
            goal.have,
            goal.need,
            "Temporary" if goal.temporary else "Yours" if goal.private else "",
        )
        for goal in view.goals
    ]
    return [
        _picture(goals_jpeg(shown), "Goals. " + " ".join(words.goal_line(view, goal) for goal in view.goals))
    ]


def spread(heading: str, cards: Sequence[Card], gallery: Gallery, tags: Mapping[str, Tag]) -> list[Picture]:
    """Many cards are shared out over several pictures, so that none is too tall to read."""
    rows = -(-len(cards) // 4)
    count = min(_MOST_PICTURES, -(-len(cards) // _CARDS_A_PICTURE))
    each = 4 * -(-rows // count) if count else 1
    pictures = []
    for first in range(0, len(cards), each):
        some = cards[first : first + each]
        data = spread_jpeg([(front(card, gallery), tags.get(card.id, Tag())) for card in some])
        pictures.append(_picture(data, f"{heading}: {'; '.join(card.title for card in some)}."))
    return pictures


def hand(view: View, gallery: Gallery, chosen: Sequence[Option]) -> list[Picture]:
    tags = dict.fromkeys(view.borrowed, Tag("This turn only", theme.ORANGE))
    tags |= {option.card: Tag("Chosen", theme.GOLD) for option in chosen if option.card}
    return spread("Your hand", [view.cards[card] for card in view.hand], gallery, tags)


def single(card: Card, gallery: Gallery) -> Picture:
    return _picture(card_jpeg(front(card, gallery)), words.card_line(card))
