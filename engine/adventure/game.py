"""The adventure, as the shared engine sees it."""

from collections.abc import Iterable, Mapping, Sequence

from pydantic import TypeAdapter

from engine.adventure.cards.library import CardSet
from engine.adventure.computer.players import easy, hard
from engine.adventure.rules import dealing, menu, seating
from engine.adventure.rules.action import Action
from engine.adventure.rules.orders import CUBES_ORDER, ORDERS
from engine.adventure.state import hidden, invariants, migrations
from engine.adventure.state.position import State
from engine.adventure.state.view import View, view
from engine.adventure.wording import WORDING
from engine.core.chance import Chance
from engine.core.events import Event, Log
from engine.core.game import Computer, Game, Setup, StandingOrder
from engine.core.migrations import Json
from engine.core.prompt import Answer, Effect
from engine.core.save import Position
from engine.core.undo import Undone


class Adventure(Game[State, View]):
    """`Setup.choices` may hold `characters`, `situations`, `hurdles`, `final` and `variants`."""

    id = "adventure"
    save_version = 2
    turn_limit = 500
    state_schema = TypeAdapter(State)
    card_set = CardSet
    wording = WORDING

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

    def migrate(self, position: Position, cards: str) -> Position:
        """Version 1 offered an attempt directly, even with cards unplayed."""
        if all(entry.ids != ("attempt",) for entry in position.entries):
            return position
        opening = next(self.act(self.load(cards, position.checkpoint), Log()))
        if any(option.id == "attempt" for option in opening.step.options):
            return position
        entries = [e._replace(ids=("more", *e.ids)) if e.ids == ("attempt",) else e for e in position.entries]
        return position.model_copy(update={"entries": entries})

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

    def cards(self, state: State) -> CardSet:
        return state.board.cards

    def closing_event(self, text: str, state: Json) -> Event | None:
        return migrations.closing_event(text, state)

    def attach(self, state: State, cards: CardSet) -> Iterable[str]:
        board = state.board
        board.cards = cards
        characters = (player.character for player in board.players)
        return [board.final, *board.sites, *characters, *invariants.placed_cards(state)]

    def computers(self) -> Mapping[str, Computer[State, View]]:
        return {"easy": easy, "hard": hard}


ADVENTURE = Adventure()
