"""A puzzle, and the file of them. Its format names cards and cells, and owes nothing to a save's."""

import lzma
from functools import cache
from typing import Literal, NamedTuple, Self

from pydantic import BaseModel

from engine.core.events import Event
from engine.core.match import Match
from engine.core.prompt import Answer
from engine.core.shipped import shipped
from engine.shipfic.cards.library import CORE, DEFAULT_START, CardSet
from engine.shipfic.computer.trimming import mid_play
from engine.shipfic.game import SHIPFIC
from engine.shipfic.rules.dealing import chosen_packs, empty_table, game_cards
from engine.shipfic.state.cells import place, read_cell, read_edge
from engine.shipfic.state.position import PILES, Slot, State
from engine.shipfic.state.view import ShipficMatch

FILE = shipped("engine", "packs") / "shipfic" / "puzzles.json.xz"


@cache
def _cards() -> CardSet:
    return game_cards(chosen_packs([CORE]), DEFAULT_START)[0]


class Play(NamedTuple):
    answers: list[Answer]
    """Its own, then those to its powers."""
    events: list[Event]


class Puzzle(BaseModel, frozen=True):
    version: Literal[1] = 1
    """A table keeps its puzzle, so a later version must read this one."""
    ponies: dict[str, str]
    """By cell."""
    ships: dict[str, str]
    """By edge."""
    goals: tuple[str, ...]
    hand: tuple[str, ...]
    aim: int | None = None
    """The points to score. None while a miner is still finding out."""
    solution: tuple[Answer, ...] = ()
    ideas: tuple[str, ...] = ()

    @classmethod
    def at(cls, state: State, seat: int, goals: tuple[str, ...]) -> Self:
        return cls(
            ponies={place(cell): card for cell, card in state.ponies.items()},
            ships={place(*ends): card for card, ends in state.ships.items()},
            goals=goals,
            hand=tuple(sorted(state.players[seat].hand)),
        )

    def start(self) -> ShipficMatch:
        """The discard piles are empty, so that everything that matters is in the panel's picture."""
        state = empty_table(_cards(), DEFAULT_START, 1, 0, ())
        state.begun = state.sandbox = state.puzzle = True
        state.target = self.aim
        state.ponies = {read_cell(cell): card for cell, card in self.ponies.items()}
        state.ships = {card: read_edge(ends) for ends, card in self.ships.items()}
        state.goals = tuple(map(Slot, self.goals))
        state.players[0].hand = list(self.hand)
        placed = {*self.ponies.values(), *self.ships.values(), *self.goals, *self.hand}
        state.decks = {pile: [card for card in state.decks[pile] if card not in placed] for pile in PILES}
        state.ledger.scores = state.scores()
        return Match(SHIPFIC, state)

    def plays(self) -> list[Play]:
        """Those of the solution."""
        match, plays = self.start(), list[Play]()
        for answer in self.solution:
            if not mid_play(match):
                plays.append(Play([], []))
            plays[-1].answers.append(answer)
            plays[-1].events.extend(match.answer(0, answer))
        return plays


class Puzzles(BaseModel):
    version: Literal[1]
    weekdays: list[list[Puzzle]]
    """Monday's first."""

    def packed(self) -> bytes:
        return lzma.compress(self.model_dump_json().encode())


@cache
def shipped_puzzles() -> list[list[Puzzle]]:
    return Puzzles.model_validate_json(lzma.decompress(FILE.read_bytes())).weekdays


def solved(match: ShipficMatch) -> bool:
    return bool(match.outcome and match.outcome.winners)
