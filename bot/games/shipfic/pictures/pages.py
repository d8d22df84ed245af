"""From a view to pictures, each with its alt text."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from bot.games.kit import Picture
from bot.games.shipfic.art.gallery import Gallery
from bot.games.shipfic.pictures.card_faces import Front, Tag, card_jpeg, front, spread_jpeg
from bot.games.shipfic.pictures.close_up import close_up_jpeg
from bot.games.shipfic.pictures.goals import Goal, GoalFace
from bot.games.shipfic.pictures.grid import Scene
from bot.games.shipfic.pictures.hand import Hand, HeldShip
from bot.games.shipfic.pictures.scores import Scores
from bot.games.shipfic.pictures.scripts import as_drawn
from bot.games.shipfic.pictures.sheets import grid_jpeg, panel_jpeg, table_jpeg
from bot.games.shipfic.pictures.tiles import present_pony, printed_pony
from bot.games.shipfic.pictures.windows import Window
from bot.games.shipfic.playing import words
from bot.render.badges import Pins
from engine.core.text import Text, Words, joined
from engine.shipfic.cards.card import Card
from engine.shipfic.state.cells import Cell, Place, place_name, reading_order
from engine.shipfic.state.view import View

_ALT = 1000
_MOST_PICTURES, _CARDS_A_PICTURE = 3, 12


def _picture(data: bytes, alt: Words) -> Picture:
    return Picture(data, "jpg", words.clip(alt, _ALT))


def _titles(view: View, cells: Iterable[Cell]) -> str:
    return "; ".join(f"{place_name(c)} {words.title_at(view, c)}" for c in sorted(cells, key=reading_order))


def _scene(view: View, gallery: Gallery, pins: Mapping[Cell, Pins]) -> Scene:
    """The last move is framed until the game is over."""
    ponies = {cell: present_pony(view, pony, gallery) for cell, pony in view.ponies.items()}
    moved = () if view.outcome else view.last_move
    marked: set[Place] = {(cell,) for cell, pony in view.ponies.items() if pony.card in moved}
    marked.update(ends for ends, ship in view.ships.items() if ship in moved)
    done = [pin for some in pins.values() for pin in some if pin.seat is not None]
    return Scene(ponies, view.ships, marked, view.lasting, pins, latest=max(done).seat if done else None)


def _goals(view: View, gallery: Gallery) -> list[Goal]:
    goals = []
    for goal in view.goals:
        card = as_drawn(view.cards[goal.card])
        note = Text("Temporary") if goal.temporary else Text("Yours") if goal.private else ""
        face = GoalFace(card.title, card.text, goal.points, gallery.scan(card), note)
        goals.append(Goal(face, goal.have, goal.need, card.by_hand))
    return goals


def _held(view: View, gallery: Gallery) -> Hand:
    hand = Hand([], [])
    for card in map(view.cards.__getitem__, view.hand):
        lent = card.id in view.borrowed
        if card.pile == "pony":
            hand.ponies.append((printed_pony(as_drawn(card), gallery), lent))
        else:
            hand.ships.append(
                HeldShip(as_drawn(card).title, card.type, card.power_label, gallery.scan(card), lent)
            )
    return hand


def _scores(view: View, names: Sequence[str] = ()) -> Scores:
    named = dict(enumerate(names))
    seats = tuple(
        (seat, named.get(seat, ""), one.score) for seat, one in enumerate(view.players) if one.seated
    )
    return Scores(seats, view.seat, words.finish(view))


def _alt(view: View, first: Sequence[Words], cells: Iterable[Cell]) -> str:
    """Each Goal's terms give way to the Ponies, where there is not room for both."""
    grid = f"{words.grid_heading(view)}. {_titles(view, cells)}."
    goals = " ".join(words.goal_line(view, goal) for goal in view.goals)
    opening = " ".join(map(str, first))
    if len(opening) + len(goals) + len(grid) > _ALT - 20:
        goals = "; ".join(view.cards[goal.card].title for goal in view.goals) + "."
    return str(joined([opening, Text("Goals. {goals}", goals=goals) if view.goals else None, grid]))


def panel(
    view: View,
    gallery: Gallery,
    pins: Mapping[Cell, Pins],
    asked: Sequence[Collection[Cell]],
    names: Sequence[str],
) -> Picture:
    """`asked` has the cells that the question is about, the most pressing first."""
    scene, goals = _scene(view, gallery, pins), _goals(view, gallery)
    data, window = panel_jpeg(_scores(view, names), goals, scene, _held(view, gallery), asked)
    shown = list(filter(window.holds, view.ponies))
    cards = "; ".join(view.cards[card].title for card in view.hand)
    first: list[Words] = [words.scores(view), *[Text("Your hand: {cards}.", cards=cards)] * bool(cards)]
    if len(shown) < len(view.ponies):
        first.append(words.partly(len(shown), len(view.ponies)))
    return _picture(data, _alt(view, first, shown))


def table(view: View, gallery: Gallery) -> Picture:
    """The whole grid, under the Goals while the game lasts."""
    view = replace(view, goals=()) if view.outcome else view
    return _picture(table_jpeg(_goals(view, gallery), _scene(view, gallery, {})), _alt(view, (), view.ponies))


def overview(view: View, gallery: Gallery) -> Picture | None:
    """The grid alone, unless the panel has room for all of it."""
    scene = _scene(view, gallery, {})
    _, window = panel_jpeg(_scores(view), _goals(view, gallery), scene, _held(view, gallery), ())
    if all(map(window.holds, view.ponies)):
        return None
    return _picture(grid_jpeg(scene), f"{words.grid_heading(view)}. {_titles(view, view.ponies)}.")


def lit_grid(view: View, gallery: Gallery, lit: Collection[Cell]) -> Picture:
    scene = replace(_scene(view, gallery, {}), marked=(), dimmed=view.ponies.keys() - lit)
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


def single(card: Card, gallery: Gallery) -> Picture:
    return _picture(card_jpeg(front(card, gallery)), words.card_line(card))
