"""One action under way: the few ways that cards move, and the triggers that this raises."""

from typing import NamedTuple, Unpack

from engine.core.action import BaseAction
from engine.core.events import Facts, Log
from engine.duel.cards.card import Card
from engine.duel.cards.verbs import Ability, Moment
from engine.duel.state.position import REVEALED, Character, State, place


class Trigger(NamedTuple):
    """An ability, with who controls it and the character that it calls "this"."""

    seat: int
    card: Card
    ability: Ability
    source: Character | None = None


class Action(BaseAction[State]):
    def __init__(self, state: State, log: Log) -> None:
        super().__init__(state, log)
        self.waiting: list[list[Trigger]] = []
        """Triggers in the order raised. Those raised together share a list."""

    def title(self, card: str) -> str:
        return self.state.cards[card].title

    def credit(self, name: str, trigger: Trigger, **facts: Unpack[Facts]) -> None:
        """Say what an ability did. Its card goes before any that it acted on."""
        facts["cards"] = (trigger.card.number, *facts.get("cards", ()))
        self.say(name, trigger.seat, **facts)

    def triggers(self, moment: Moment, seat: int, character: Character) -> list[Trigger]:
        cards = [self.state.cards[card] for card in character.cards]
        return [Trigger(seat, card, ability, character) for card in cards for ability in card.on(moment)]

    def queue(self, together: list[Trigger]) -> None:
        if together:
            self.waiting.append(together)

    def draw(self, count: int, *seats: int) -> None:
        """Players draw at the same time, and whoever runs out loses."""
        short = [seat for seat in seats if len(self.state.sides[seat].deck) < count]
        for seat in seats:
            if drawn := [self.take_from_deck(seat) for _ in self.state.sides[seat].deck[-count:]]:
                self.whisper("drawn", seat, cards=drawn)
        self.log.seal()
        if len(short) == 2:
            raise self.game_over("over.both-decks")
        if short:
            (loser,) = short
            raise self.game_over("over.deck", [1 - loser], others=[1 - loser, loser])

    def take_from_deck(self, seat: int, at: int = -1) -> str:
        side = self.state.sides[seat]
        card = side.deck.pop(at)
        self.add_to_hand(seat, card, shown=side.known.pop(at) == REVEALED)
        return card

    def add_to_hand(self, seat: int, card: str, *, shown: bool = True) -> None:
        side = self.state.sides[seat]
        side.hand.append(card)
        if shown:
            side.shown.append(card)

    def take_from_hand(self, seat: int, card: str) -> None:
        side = self.state.sides[seat]
        side.hand.remove(card)
        if card in side.shown:
            side.shown.remove(card)

    def reveal(self, seat: int, count: int) -> list[str]:
        """Show the top of the deck, where the cards stay. Returns them top first."""
        side = self.state.sides[seat]
        cards = side.deck[-count:][::-1]
        if cards:
            side.known[-len(cards) :] = [REVEALED] * len(cards)
            self.log.seal()
            self.say("reveal", seat, cards=cards)
        return cards

    def enter(self, seat: int, line: int, card: str) -> None:
        side = self.state.sides[seat]
        if side.lines[line]:
            self.queue(self.retire(seat, line))
        side.lines[line] = newcomer = Character(card)
        self.queue(self.triggers("appear", seat, newcomer))

    def retire(self, seat: int, line: int) -> list[Trigger]:
        """Returns the Farewells, for the caller to queue with whatever else happens at the same time."""
        side = self.state.sides[seat]
        character, side.lines[line] = side.lines[line], None
        assert character
        side.retired += character.cards
        self.say("retire", seat, cards=character.cards, places=[place(seat, line)])
        return self.triggers("farewell", seat, character)

    def retire_item(self, seat: int, wearer: Character) -> None:
        if wearer.item:
            self.state.sides[seat].retired.append(wearer.item)
            wearer.item = None
