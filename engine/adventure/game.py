"""The adventure, as the shared engine sees it."""

from collections.abc import Mapping, Sequence

from pydantic import TypeAdapter

from engine.adventure import dealing, hidden, invariants, menu, seating
from engine.adventure.action import Action
from engine.adventure.cards.library import CardSet
from engine.adventure.computer.player import easy, hard
from engine.adventure.orders import CUBES_ORDER, ORDERS
from engine.adventure.state import State
from engine.adventure.view import View, view
from engine.core.chance import Chance
from engine.core.events import Log
from engine.core.game import Computer, Game, Setup, StandingOrder
from engine.core.prompt import Answer, Effect
from engine.core.undo import Undone

_STATE = TypeAdapter(State)


class Adventure(Game[State, View]):
    """`Setup.choices` may hold `characters`, `situations`, `hurdles`, `final` and `variants`."""

    id = "adventure"
    save_version = 1
    turn_limit = 500

    def deal(self, setup: Setup) -> State:
        return dealing.deal(setup)

    def act(self, state: State, log: Log) -> Effect[None]:
        return menu.take_turn(Action(state, log))

    def undone(self, earlier: State, later: State, answer: Answer) -> Undone:
        if answer == ("end",):
            return Undone.ENDING
        before, after = (state.board.players[state.active] for state in (earlier, later))
        played = len(after.played + after.artifacts) > len(before.played + before.artifacts)
        return Undone.PLAY if played else Undone.CHOICE

    def seated(self, state: State) -> Sequence[int]:
        return state.board.seated

    def open_seats(self, state: State) -> Sequence[int]:
        return [seat for seat, player in enumerate(state.board.players) if not player.seated]

    def reseat(self, state: State, log: Log, seat: int, present: bool) -> None:
        (seating.join if present else seating.leave)(Action(state, log), seat)

    def standing_orders(self, state: State, seat: int) -> Sequence[StandingOrder]:
        return [order for order in ORDERS if state.board.size > 1 or order.key == CUBES_ORDER]

    def view(self, state: State, seat: int | None) -> View:
        return view(state, seat)

    def redeal(self, state: State, seat: int | None, chance: Chance) -> None:
        hidden.redeal(state, chance)

    def check(self, state: State) -> None:
        invariants.check(state)

    def dump_cards(self, state: State) -> str:
        return state.board.cards.dumped

    def dump(self, state: State) -> str:
        return _STATE.dump_json(state, exclude_defaults=True).decode()

    def load(self, cards: str, state: str, version: int) -> State:
        loaded = _STATE.validate_json(state)
        board = loaded.board
        board.cards = CardSet.load(cards)
        fixed = [board.final, *board.sites, *(player.character for player in board.players)]
        board.cards.require([*fixed, *invariants.placed_cards(loaded)])
        return loaded

    def computers(self) -> Mapping[str, Computer]:
        return {"easy": easy, "hard": hard}


ADVENTURE = Adventure()
