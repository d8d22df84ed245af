"""The duel, as the shared engine sees it."""

from collections.abc import Mapping, Sequence

from pydantic import TypeAdapter

from engine.core.chance import Chance
from engine.core.events import Log, player
from engine.core.game import Computer, Game, Setup, StandingOrder
from engine.core.prompt import Answer, Effect
from engine.core.undo import Undone
from engine.duel import computer, dealing, invariants, turn
from engine.duel.action import Action
from engine.duel.boosts import BOOSTS
from engine.duel.cards import CardSet
from engine.duel.state import State
from engine.duel.view import View, view

_SAVED = TypeAdapter(State)


class Duel(Game[State, View]):
    """`Setup.choices["decks"]` gives each seat a starter's id, a deck list, or `random`, the default."""

    id = "duel"
    save_version = 1
    turn_limit = 200

    def computers(self) -> Mapping[str, Computer]:
        return {"easy": computer.easy, "hard": computer.hard}

    def deal(self, setup: Setup) -> State:
        return dealing.deal(setup)

    def redeal(self, state: State, seat: int | None, chance: Chance) -> None:
        dealing.redeal(state, seat, chance)

    def act(self, state: State, log: Log) -> Effect[None]:
        return turn.act(Action(state, log))

    def undone(self, earlier: State, later: State, answer: Answer) -> Undone:
        if earlier.phase != "main":
            return Undone.CHOICE
        return Undone.PLAY if later.phase == "main" else Undone.ENDING

    def view(self, state: State, seat: int | None) -> View:
        return view(state, seat)

    def check(self, state: State) -> None:
        invariants.check(state)

    def seated(self, state: State) -> Sequence[int]:
        return [seat for seat in (0, 1) if seat != state.conceded]

    def open_seats(self, state: State) -> Sequence[int]:
        return ()

    def reseat(self, state: State, log: Log, seat: int, present: bool) -> None:
        """No seat is ever open, so this is always somebody conceding."""
        state.conceded = seat
        raise Action(state, log).end(1 - seat, f"{player(1 - seat)} wins: {player(seat)} conceded.")

    def standing_orders(self, state: State, seat: int) -> Sequence[StandingOrder]:
        return (BOOSTS,)

    def dump_cards(self, state: State) -> str:
        return state.cards.dumped

    def dump(self, state: State) -> str:
        return _SAVED.dump_json(state, exclude_defaults=True).decode()

    def load(self, cards: str, state: str, version: int) -> State:
        position = _SAVED.validate_json(state)
        position.cards = CardSet.load(cards)
        for side in position.sides:
            position.cards.require([side.hero, *side.stories, *side.scene_deck, *side.owned()])
        return position


DUEL = Duel()
