"""`/ship`: an ordinary play in one command."""

import re

from bot.games.kit import Shortcut
from bot.games.kit.index import plain_words
from engine.core.prompt import Option, Prompt
from engine.core.text import Text, Words, either
from engine.shipfic.cards.card import Card
from engine.shipfic.cards.plays import Limit
from engine.shipfic.rules.turn import PLAY
from engine.shipfic.state.board import Board
from engine.shipfic.state.cells import Cell, place_name, sides
from engine.shipfic.state.spots import binding_hubs, sides_for
from engine.shipfic.state.view import ShipficMatch, View

_PLACE = re.compile(r"\b[A-Z]{1,2}\d+\b")


def _pony_then_ship(view: View, prompt: Prompt, first: Option, second: Option) -> bool:
    piles = [view.cards[option.id].pile if option.id in view.hand else "" for option in (first, second)]
    return prompt.key == PLAY and piles == ["pony", "ship"]


def _why_not(match: ShipficMatch, first: Option, typed: str) -> Words:
    """It reads only the grid, which everybody can see."""
    board = Board(match.state)
    pony, names = board.cards[first.id], _PLACE.findall(typed.upper())
    near = {place_name(cell): cell for each in board.ordered for cell in (each, *sides(each))}
    if not names:
        wanted = plain_words(typed)
        partners = [
            cell
            for cell in board.ordered
            if all(any(w.startswith(each) for w in plain_words(board.title(cell))) for each in wanted)
        ]
    elif (spot := near.get(names[0])) is None:
        return Text("{place} is not beside any Pony.", place=names[0])
    elif spot in board.looks:
        return Text("{pony} is already at {place}.", pony=board.title(spot), place=names[0])
    else:
        partners = [c for c in sides(spot) if c in board.looks and names[1:2] in ([], [place_name(c)])]
        if not partners:
            return Text("There is no Pony at {other} beside {place}.", other=names[1], place=names[0])
    reason = next(filter(None, (_unfit(board, pony, cell) for cell in partners)), None)
    return reason or Text("Name an empty place as the picture does, or a Pony on the grid.")


def _unfit(board: Board, pony: Card, partner: Cell) -> Words | None:
    title, hubs = board.title(partner), binding_hubs(board, holds_pony=True)
    if all(side in board.looks for side in sides(partner)):
        return Text("{pony} has no empty side.", pony=title)
    if not board.has_room(partner):
        return Text("A rule in force lets {pony} have no more partners.", pony=title)
    if hubs and partner not in hubs:
        return Text("The next Ship must touch {pony}.", pony=either(map(board.title, hubs)))
    if (who := board.chaperone(pony)) and not who.fits(board.looks[partner]):
        return Text("{pony} must be shipped with {partner}.", pony=pony.title, partner=who.words())
    if (limit := pony.play(Limit)) and len(sides_for(board, pony, partner)) < len(board.free_sides(partner)):
        return Text("{pony}: {limit}", pony=pony.title, limit=limit.words())
    return None


SHIP = Shortcut(
    "ship",
    Text("Play a Pony and a Ship from your hand, in one go"),
    (
        ("pony", Text("A Pony in your hand")),
        ("ship", Text("A Ship in your hand")),
        ("spot", Text("Where she goes, and with whom")),
    ),
    _pony_then_ship,
    _why_not,
)
