"""The duel, as the shared engine sees it."""

from collections.abc import Iterable, Mapping, Sequence

from pydantic import TypeAdapter

from engine.core.chance import Chance
from engine.core.events import Event, Log
from engine.core.game import Computer, Game, Setup, StandingOrder
from engine.core.migrations import Json
from engine.core.prompt import Answer, Effect
from engine.core.save import Position
from engine.core.undo import Undone
from engine.duel.cards.library import STARTER_SET, CardSet, packs
from engine.duel.computer import players
from engine.duel.rules import dealing, seating, turn
from engine.duel.rules.action import Action
from engine.duel.rules.orders import BOOSTS, FINE_POINTS
from engine.duel.state import hidden, invariants, migrations
from engine.duel.state.position import State
from engine.duel.state.view import View, view
from engine.duel.wording import WORDING


class Duel(Game[State, View]):
    """`Setup.choices["decks"]` gives each seat a ready-made deck's id, a deck list, or `random`.

    A seat without one gets any of the six starters. `choices["packs"]` limits the sets.
    """

    id = "duel"
    save_version = 3
    turn_limit = 200
    state_schema = TypeAdapter(State)
    card_set = CardSet
    wording = WORDING

    def computers(self) -> Mapping[str, Computer[State, View]]:
        return {"easy": players.easy, "hard": players.hard}

    def deal(self, setup: Setup) -> State:
        return dealing.deal(setup)

    def redeal(self, state: State, seat: int | None, chance: Chance) -> None:
        hidden.redeal(state, seat, chance)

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
        seating.leave(Action(state, log), seat)

    def standing_orders(self, state: State, seat: int) -> Sequence[StandingOrder]:
        return (BOOSTS, FINE_POINTS)

    def cards(self, state: State) -> CardSet:
        return state.cards

    def migrate(self, position: Position, cards: str) -> Position:
        return migrations.migrate(position)

    def migrate_cards(self, cards: str) -> str:
        """They were always the starter set, with three of its cards wrong."""
        return CardSet(packs()[STARTER_SET].cards).dumped

    def closing_event(self, text: str, state: Json) -> Event | None:
        return migrations.closing_event(text, state)

    def attach(self, state: State, cards: CardSet) -> Iterable[str]:
        state.cards = cards
        return [
            card
            for side in state.sides
            for card in (side.hero, *side.stories, *side.scene_deck, *side.owned(), *side.lasting)
        ]


DUEL = Duel()
