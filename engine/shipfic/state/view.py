"""What a player or a spectator may know. Pictures and text are made from this alone."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.core.game import Outcome
from engine.core.match import Match
from engine.shipfic.cards.areas import FACINGS, Area
from engine.shipfic.cards.base import Pile
from engine.shipfic.cards.library import CardSet
from engine.shipfic.cards.look import Look
from engine.shipfic.cards.verbs import Alter, Infest
from engine.shipfic.state.board import Board
from engine.shipfic.state.cells import Cell, Edge
from engine.shipfic.state.goals.worth import measure, worth
from engine.shipfic.state.hands import hand_limit, sorted_hand
from engine.shipfic.state.position import PILES, UNCHANGED, Change, State, Won


class PonyView(NamedTuple):
    card: str
    look: Look
    """As it is now. It differs from the card's own `look` where something has changed it."""
    under: tuple[str, ...]
    shipped_with_all: bool

    @property
    def disguise(self) -> str | None:
        return self.look.titles[1] if len(self.look.titles) > 1 else None


class GoalView(NamedTuple):
    card: str
    points: int
    have: int
    need: int
    temporary: bool
    private: bool


class PlayerView(NamedTuple):
    seated: bool
    score: int
    """The team's, in Shipfic Bridge."""
    ponies: int
    ships: int
    """The backs of the cards in hand show these two counts."""
    hand_limit: int
    won: tuple[Won, ...]
    bonus: int


@dataclass(frozen=True, slots=True)
class View:
    cards: CardSet
    """Every card of this game, as it plays here: Fanfic Author Discord rewrites some."""
    seat: int | None
    turn: int
    active: int
    variants: tuple[str, ...]
    target: int | None
    outcome: Outcome | None
    start: str
    face_down: bool
    facing: Area | None
    """The line that a Start card which spins has its top towards."""
    ponies: dict[Cell, PonyView]
    ships: dict[Edge, str]
    lasting: tuple[Edge, ...]
    """The Ships whose change to one of their Ponies holds until the turn ends."""
    last_move: tuple[str, ...]
    goals: tuple[GoalView, ...]
    """The shared ones, and this seat's own."""
    players: tuple[PlayerView, ...]
    decks: dict[Pile, int]
    discards: dict[Pile, tuple[str, ...]]
    """Top first."""
    removed: tuple[str, ...]
    hand: tuple[str, ...]
    """Ponies, then Ships, by title."""
    borrowed: tuple[str, ...]
    """Cards in the hand that are lost if they are not played this turn."""
    puzzle: bool = False


ShipficMatch = Match[State, View]


def _player(state: State, seat: int) -> PlayerView:
    player = state.players[seat]
    ponies = sum(card in state.cards.looks for card in player.hand)
    return PlayerView(
        seated=player.seated,
        score=state.score(seat),
        ponies=ponies,
        ships=len(player.hand) - ponies,
        hand_limit=hand_limit(state, seat),
        won=player.won,
        bonus=player.bonus,
    )


def _did(verb: object, change: Change) -> bool:
    if isinstance(verb, Alter):
        return bool(
            (verb.gender and (change.gender or change.flipped))
            or (verb.race and change.races)
            or ((verb.keywords or verb.chosen_keyword) and change.keywords)
            or (verb.dystopian and change.dystopian)
            or (verb.ponies and change.ponies > 1)
            or (verb.shipped_with_all and change.shipped_with_all)
        )
    return isinstance(verb, Infest) and change.infested_by is not None


def _lasts(state: State, ship: str) -> bool:
    """A change records no cause, so this looks for the Ship's kind of change in a couple made this turn."""
    couple = {state.ponies[cell] for cell in state.ships[ship]}
    changes = [state.changes[card] for card in couple if card in state.changes]
    return any(_did(verb, change) for verb in state.cards[ship].power for change in changes) and any(
        couple == set(made.cards) for made in state.ledger.made
    )


def view(state: State, seat: int | None) -> View:
    board, changes = Board(state), state.changes
    hand = tuple(sorted_hand(state, seat)) if seat is not None and seat < len(state.players) else ()
    return View(
        cards=state.cards,
        seat=seat,
        turn=state.turn,
        active=state.active,
        variants=state.variants,
        target=state.target,
        outcome=state.outcome,
        start=state.start,
        face_down=state.face_down,
        facing=FACINGS[state.quarter_turns] if state.cards.spins else None,
        ponies={
            cell: PonyView(
                card,
                board.looks[cell],
                state.under.get(card, ()),
                changes.get(card, UNCHANGED).shipped_with_all,
            )
            for cell, card in state.ponies.items()
        },
        ships={ends: ship for ship, ends in state.ships.items()},
        lasting=tuple(ends for ship, ends in state.ships.items() if changes and _lasts(state, ship)),
        last_move=tuple(card for card in state.last_move if card in board.cells or card in state.ships),
        goals=tuple(
            GoalView(
                slot.card, worth(board, slot), *measure(board, slot), slot.temporary, slot.owner is not None
            )
            for slot in state.goals
            if slot.card and slot.owner in (None, seat)
        ),
        players=tuple(_player(state, each) for each in range(len(state.players))),
        decks={pile: len(state.decks[pile]) for pile in PILES},
        discards={pile: tuple(reversed(state.discards[pile])) for pile in PILES},
        removed=state.removed,
        hand=hand,
        borrowed=tuple(card for card in hand if card in state.ledger.borrowed and seat == state.active),
        puzzle=state.puzzle,
    )
