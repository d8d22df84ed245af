"""Shipfic, as the shared engine sees it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from pydantic import TypeAdapter

from engine.core.chance import Chance
from engine.core.events import Event, Log
from engine.core.game import Computer, Game, Setup, StandingOrder
from engine.core.migrations import Json
from engine.core.prompt import Answer, Effect
from engine.core.text import Words
from engine.core.undo import Undone
from engine.shipfic.cards.library import CardSet
from engine.shipfic.computer.players import LEVELS
from engine.shipfic.computer.tastes import taste_of
from engine.shipfic.rules import dealing, effects, orders, seating, turn
from engine.shipfic.rules.action import Action
from engine.shipfic.rules.menu import END
from engine.shipfic.state import hidden, invariants, migrations
from engine.shipfic.state.position import State
from engine.shipfic.state.view import View, view
from engine.shipfic.wording import WORDING


class Shipfic(Game[State, View]):
    """`Setup.choices` may hold `packs`, `start`, `variants`, `target`, `boost` and `without`."""

    id = "shipfic"
    save_version = 1
    turn_limit = 2000
    state_schema = TypeAdapter(State)
    card_set = CardSet
    wording = WORDING

    def deal(self, setup: Setup) -> State:
        return dealing.deal(setup)

    def act(self, state: State, log: Log) -> Effect[None]:
        return turn.act_once(Action(state, log, effects.perform))

    def undone(self, earlier: State, later: State, answer: Answer) -> Undone:
        if answer == (END,):
            return Undone.ENDING
        return Undone.PLAY if later.ledger.plays > earlier.ledger.plays else Undone.CHOICE

    def seated(self, state: State) -> Sequence[int]:
        return state.seated

    def open_seats(self, state: State) -> Sequence[int]:
        return seating.open_seats(state)

    def reseat(self, state: State, log: Log, seat: int, present: bool) -> None:
        (seating.join if present else seating.leave)(Action(state, log, effects.perform), seat)

    def standing_orders(self, state: State, seat: int) -> Sequence[StandingOrder]:
        return orders.standing_orders(state, seat)

    def view(self, state: State, seat: int | None) -> View:
        return view(state, seat)

    def redeal(self, state: State, seat: int | None, chance: Chance) -> None:
        hidden.redeal(state, seat, chance)

    def conceal(self, state: State) -> None:
        hidden.drop_secret_goals(state)

    def check(self, state: State) -> None:
        invariants.check(state)

    def cards(self, state: State) -> CardSet:
        return state.cards

    def closing_event(self, text: str, state: Json) -> Event | None:
        return migrations.closing_event(text)

    def attach(self, state: State, cards: CardSet) -> Iterable[str]:
        state.cards = cards
        return invariants.placed_cards(state)

    def computers(self) -> Mapping[str, Computer[State, View]]:
        return LEVELS

    def computer(self, level: str, taste: int | None) -> Computer[State, View]:
        return partial(LEVELS[level], taste=None if taste is None else taste_of(taste).who)

    def remarks(self, taste: int, view: View, events: Sequence[Event]) -> Sequence[Words]:
        return taste_of(taste).remarks if taste_of(taste).shown_in(view.cards, events) else ()


SHIPFIC = Shipfic()
