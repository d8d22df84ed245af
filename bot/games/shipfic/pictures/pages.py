"""From a view to pictures, each with its alt text."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from bot.games.kit import Picture
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.pictures.card_faces import Front, Tag, card_jpeg, front, spread_jpeg
from bot.games.shipfic.pictures.close_up import close_up_jpeg
from bot.games.shipfic.pictures.goals import Goal, goals_jpeg
from bot.games.shipfic.pictures.grid import Scene, grid_jpeg
from bot.games.shipfic.pictures.hand import hand_jpeg
from bot.games.shipfic.pictures.tiles import present_pony
from bot.games.shipfic.pictures.windows import Window
from bot.games.shipfic.playing import words
from bot.render.badges import Pins
from engine.core.text import Text, Words
from engine.shipfic.cards.card import Card
from engine.shipfic.state.cells import Cell, Place, place_name, reading_order
from engine.shipfic.state.view import View

_ALT = 1000
_MOST_PICTURES, _CARDS_A_PICTURE = 3, 12


def _picture(data: bytes, alt: Words) -> Picture:
    return Picture(data, "jpg", words.clip(alt, _ALT))


def _last_move(view: View) -> set[Place]:
    moved: set[Place] = {(cell,) for cell, pony in view.ponies.items() if pony.card in view.last_move}
    return moved.union(ends for ends, ship in view.ships.items() if ship in view.last_move)


def _titles(view: View, cells: Iterable[Cell]) -> str:
    return "; ".join(f"{place_name(c)} {words.title_at(view, c)}" for c in sorted(cells, key=reading_order))


def _scene(view: View, gallery: Gallery) -> Scene:
    ponies = {cell: present_pony(view, pony, gallery) for cell, pony in view.ponies.items()}
    return Scene(ponies, view.ships, lasting=view.lasting)


def grid(view: View, gallery: Gallery, pins: Mapping[Cell, Pins] | None = None) -> Picture:
    """With the numbers of a player's news, or else with the last move framed."""
    marked = () if view.outcome or pins else _last_move(view)
    scene = replace(_scene(view, gallery), marked=marked, pins=pins or {})
    return _picture(grid_jpeg(scene), f"{words.grid_heading(view)}. {_titles(view, view.ponies)}.")


def lit_grid(view: View, gallery: Gallery, lit: Collection[Cell]) -> Picture:
    scene = replace(_scene(view, gallery), dimmed=view.ponies.keys() - lit)
    alt = Text("The grid, dimmed except for: {ponies}.", ponies=_titles(view, lit) or Text("nobody"))
    return _picture(grid_jpeg(scene), alt)


def close_up(view: View, gallery: Gallery, window: Window) -> Picture:
    cells = list(filter(window.holds, view.ponies))
    fronts: dict[Place, Front] = {ends: front(view.cards[ship], gallery) for ends, ship in view.ships.items()}
    for cell in cells:
        pony = view.ponies[cell]
        fronts[cell,] = front(view.cards[pony.card], gallery)._replace(pony=present_pony(view, pony, gallery))
    alt = Text("The cards from {places}: {ponies}.", places=window.name, ponies=_titles(view, cells))
    return _picture(close_up_jpeg(fronts, window), alt)


def goals(view: View, gallery: Gallery) -> list[Picture]:
    if not view.goals:
        return []
    shown = [
        Goal(
            front(view.cards[goal.card], gallery)._replace(points=goal.points),
            goal.have,
            goal.need,
            Text("Temporary") if goal.temporary else Text("Yours") if goal.private else "",
        )
        for goal in view.goals
    ]
    alt = Text("Goals. {goals}", goals=" ".join(words.goal_line(view, goal) for goal in view.goals))
    return [_picture(goals_jpeg(shown), alt)]


def spread(heading: Words, cards: Sequence[Card], gallery: Gallery, tags: Mapping[str, Tag]) -> list[Picture]:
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


def hand(view: View, gallery: Gallery) -> list[Picture]:
    cards = [view.cards[card] for card in view.hand]
    if not cards:
        return []
    data = hand_jpeg([(front(card, gallery), card.id in view.borrowed) for card in cards])
    return [_picture(data, Text("Your hand: {cards}.", cards="; ".join(card.title for card in cards)))]


def single(card: Card, gallery: Gallery) -> Picture:
    return _picture(card_jpeg(front(card, gallery)), words.card_line(card))
