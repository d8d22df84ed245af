"""What a player can do on their turn, and how each move is spelled as an answer to `menu.py`.

Cards are ids. A `ship` may be a Pony card that can be played as one.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import assert_never

from engine.core.prompt import Answer
from engine.shipfic.cards import plays
from engine.shipfic.rules import menu
from engine.shipfic.rules.by_hand import offers
from engine.shipfic.state.cells import Cell, Edge, place, read_cell, read_edge
from engine.shipfic.state.position import State


@dataclass(frozen=True, slots=True)
class Pair:
    """The ordinary play. The Pony comes from the hand, or from the discards."""

    ship: str
    pony: str
    spot: Cell
    partner: str


@dataclass(frozen=True, slots=True)
class PairFromDeck:
    """The Pony takes its Ship from the top of the deck."""

    pony: str
    spot: Cell
    partner: str


@dataclass(frozen=True, slots=True)
class Slide:
    ship: str
    gap: Edge


@dataclass(frozen=True, slots=True)
class Poison:
    ship: str
    pony: str
    spot: Cell
    partner: str


@dataclass(frozen=True, slots=True)
class Replace:
    pony: str
    target: str


@dataclass(frozen=True, slots=True)
class StandIn:
    """A replacement that a card on the grid allows to any Pony."""

    pony: str
    target: str


@dataclass(frozen=True, slots=True)
class Wreck:
    wrecker: str
    ship: str


@dataclass(frozen=True, slots=True)
class WreckAll:
    wrecker: str


@dataclass(frozen=True, slots=True)
class CashIn:
    card: str


@dataclass(frozen=True, slots=True)
class TradeIn:
    goal: str


@dataclass(frozen=True, slots=True)
class TimeTravel:
    pony: str


@dataclass(frozen=True, slots=True)
class GiveUp:
    goal: str


@dataclass(frozen=True, slots=True)
class UseByHand:
    card: str


@dataclass(frozen=True, slots=True)
class Claim:
    """Of a by-hand Goal."""

    goal: str


@dataclass(frozen=True, slots=True)
class Redraw:
    """The stuck-hand safeguard."""


@dataclass(frozen=True, slots=True)
class EndTurn:
    pass


Play = Pair | PairFromDeck | Slide | Poison | Replace | StandIn | Wreck | WreckAll
"""The moves that count as the play which each turn must have."""
Move = Play | CashIn | TradeIn | TimeTravel | GiveUp | UseByHand | Claim | Redraw | EndTurn


def read_move(state: State, answer: Answer) -> Move:
    """The answer must be a legal one."""
    match answer:
        case [menu.END]:
            return EndTurn()
        case [menu.STUCK]:
            return Redraw()
        case [menu.STAND_IN, pony, target]:
            return StandIn(pony, target)
        case [menu.TRADE_IN, goal]:
            return TradeIn(goal)
        case [menu.TIME_TRAVEL, pony]:
            return TimeTravel(pony)
        case [menu.GIVE_UP, goal]:
            return GiveUp(goal)
        case [offers.USE, card]:
            return UseByHand(card)
        case [offers.CLAIM, goal]:
            return Claim(goal)
        case [card, menu.CASH_IN]:
            return CashIn(card)
        case [pony, menu.REPLACE, target]:
            return Replace(pony, target)
        case [pony, menu.FREE_SHIP, spot, partner]:
            return PairFromDeck(pony, read_cell(spot), partner)
        case [ship, menu.AS_SHIP, *use]:
            return _read_ship(ship, use)
    card, second, *rest = answer
    if state.cards[card].pile == "pony":
        return _read_ship(second, [card, *rest])
    if state.cards[card].play(plays.Wreck):
        return WreckAll(card) if second == menu.WRECK_ALL else Wreck(card, second)
    return _read_ship(card, [second, *rest])


def _read_ship(ship: str, use: Sequence[str]) -> Move:
    match use:
        case [menu.SLIDE, gap]:
            return Slide(ship, read_edge(gap))
        case [menu.POISON, pony, spot, partner]:
            return Poison(ship, pony, read_cell(spot), partner)
    pony, spot, partner = use
    return Pair(ship, pony, read_cell(spot), partner)


def answer_for(state: State, move: Move) -> Answer:
    """The option ids that make this move, with no detour. Only the prompt knows whether it is legal."""

    def as_ship(card: str) -> Answer:
        return (card, menu.AS_SHIP) if state.cards[card].pile == "pony" else (card,)

    match move:
        case Pair(ship, pony, spot, partner):
            held = pony in state.players[state.active].hand and state.cards[pony].pile == "pony"
            if held and state.cards[ship].pile == "ship":
                return pony, ship, place(spot), partner
            return *as_ship(ship), pony, place(spot), partner
        case PairFromDeck(pony, spot, partner):
            return pony, menu.FREE_SHIP, place(spot), partner
        case Slide(ship, gap):
            return *as_ship(ship), menu.SLIDE, place(*gap)
        case Poison(ship, pony, spot, partner):
            return *as_ship(ship), menu.POISON, pony, place(spot), partner
        case Replace(pony, target):
            return pony, menu.REPLACE, target
        case StandIn(pony, target):
            return menu.STAND_IN, pony, target
        case Wreck(wrecker, ship):
            return wrecker, ship
        case WreckAll(wrecker):
            return wrecker, menu.WRECK_ALL
        case CashIn(card):
            return card, menu.CASH_IN
        case TradeIn(goal):
            return menu.TRADE_IN, goal
        case TimeTravel(pony):
            return menu.TIME_TRAVEL, pony
        case GiveUp(goal):
            return menu.GIVE_UP, goal
        case UseByHand(card):
            return offers.USE, card
        case Claim(goal):
            return offers.CLAIM, goal
        case Redraw():
            return (menu.STUCK,)
        case EndTurn():
            return (menu.END,)
        case _:
            assert_never(move)
