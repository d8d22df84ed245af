"""Shipfic positions of a chosen size."""

from engine.core.chance import Chance
from engine.core.game import Setup
from engine.core.match import Match
from engine.core.prompt import Answer
from engine.shipfic.cards.standing import Chaperone, Hub, LimitPartners, Trigger
from engine.shipfic.game import SHIPFIC
from engine.shipfic.state.board import Board
from engine.shipfic.state.cells import edge
from engine.shipfic.state.position import State
from engine.shipfic.state.spots import free_spots
from engine.shipfic.state.view import View

Table = Match[State, View]
_UNFIT = Chaperone, Hub, LimitPartners, Trigger
"""These could make a grid that was laid at random illegal, or would have fired as it was laid."""
_PONIES_TO_A_RULE = 10


def grid_of(ponies: int, seed: int, packs: str = "core", seats: int = 2, *, standing: bool = False) -> Table:
    """A game at the start of a turn. A seed gives the same hands at every size.

    With `standing`, one Pony in ten has a standing rule, while the deck has any. Core has none.
    """
    state, chance = SHIPFIC.deal(Setup(seats, seed, {"packs": [packs], "target": ["99"]})), Chance(seed)
    cards, decks = state.cards, state.decks
    spare_ponies = [card for card in decks["pony"] if not cards[card].standing]
    with_rules = [
        card
        for card in decks["pony"]
        if (rules := cards[card].standing) and not any(isinstance(rule, _UNFIT) for rule in rules)
    ]
    spare_ships = [card for card in decks["ship"] if cards[card].type == "ship"]
    while len(state.ponies) < ponies:
        board = Board(state)
        spot, partner = chance.pick(free_spots(board, board.ordered))
        due = standing and len(state.ponies) % _PONIES_TO_A_RULE == _PONIES_TO_A_RULE // 2
        pony, ship = (with_rules if due and with_rules else spare_ponies).pop(), spare_ships.pop()
        decks["pony"].remove(pony)
        decks["ship"].remove(ship)
        state.ponies[spot], state.ships[ship] = pony, edge(spot, partner)
    SHIPFIC.check(state)
    return Match(SHIPFIC, state)


def game_of(ponies: int, seed: int, *, printed: bool) -> Table:
    """A Core game, or one for the `printed` part."""
    return grid_of(ponies, seed, "all" if printed else "core", standing=printed)


def ordinary_play(table: Table) -> Answer:
    """A Pony, a Ship, a spot, and the one partner that the spot has."""
    prompt, cards = table.prompt, table.state.cards
    assert prompt
    plays = (answer for answer in prompt.answers() if len(answer) == 4 and answer[1] in cards)
    return next(play for play in plays if prompt.advance(play[:3]) == (play, None))
