"""One action under way: the few ways that cards move, and the triggers that this raises."""

from typing import NamedTuple, Unpack

from engine.core.action import BaseAction
from engine.core.events import Facts, Log
from engine.duel.cards.abilities import Ability, Moment
from engine.duel.cards.card import Card
from engine.duel.state.position import REVEALED, Character, State, place


class Trigger(NamedTuple):
    """An ability, with who controls it and the character that it calls "this"."""

    seat: int
    card: Card
    ability: Ability
    source: Character | None = None
    same: tuple[Character, ...] = ()
    """The characters that its last aimed verb reached."""


class Action(BaseAction[State]):
    def __init__(self, state: State, log: Log) -> None:
        super().__init__(state, log)
        self.waiting: list[list[Trigger]] = []
        """Triggers in the order raised. Those raised together share a list."""
        self._leaving: list[tuple[int, Character]] = []

    def title(self, card: str) -> str:
        return self.state.cards[card].title

    def credit(self, name: str, trigger: Trigger, **facts: Unpack[Facts]) -> None:
        """Say what an ability did. Its card goes before any that it acted on."""
        facts["cards"] = (trigger.card.number, *facts.get("cards", ()))
        self.say(name, trigger.seat, **facts)

    def triggers(self, moment: Moment, seat: int, character: Character) -> list[Trigger]:
        cards = [self.state.cards[card] for card in character.cards]
        return [Trigger(seat, card, ability, character) for card in cards for ability in card.on(moment)]

    def watchers(self, moment: Moment, seat: int, card: str | None = None) -> list[Trigger]:
        """What a seat's characters do when something happens to the seat, or else to this card of theirs."""
        return [
            trigger
            for _, each in self.state.sides[seat].characters()
            for trigger in self.triggers(moment, seat, each)
            if card is None or (trigger.ability.about and self.state.cards[card].fits(trigger.ability.about))
        ]

    def reactions(self, moment: Moment, seat: int, character: Character) -> list[Trigger]:
        """A character's own abilities for what has happened to it, and those that watch it."""
        own = [each for each in self.triggers(moment, seat, character) if not each.ability.about]
        return own + self.watchers(moment, seat, character.card)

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

    def hide_from_hand(self, seat: int, card: str) -> None:
        """The rival does not see which card left, so is sure of none that stay."""
        side = self.state.sides[seat]
        side.hand.remove(card)
        side.shown.clear()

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
        self.state.sides[seat].lines[line] = newcomer = Character(card)
        self.queue(self.triggers("appear", seat, newcomer))

    def adorn(self, seat: int, wearer: Character, item: str) -> None:
        self.queue(self.retire_item(seat, wearer))
        wearer.item = item

    # The rest return the triggers raised, for the caller to queue with whatever happens at the same time.

    def retire(self, seat: int, line: int) -> list[Trigger]:
        side = self.state.sides[seat]
        character, side.lines[line] = side.lines[line], None
        assert character
        self.say("retire", seat, cards=character.cards, places=[place(seat, line)])
        if farewells := self.triggers("farewell", seat, character):
            side.leaving += character.cards
            self._leaving.append((seat, character))
        return farewells or self._lay_down(seat, character)

    def finish_farewells(self) -> list[Trigger]:
        """Retire those who have no Farewell left to resolve (D-51)."""
        raised, pending = (
            [],
            [each for group in self.waiting for each in group if each.ability.on == "farewell"],
        )
        leaving, self._leaving = self._leaving, []
        for seat, character in leaving:
            if any(each.source is character for each in pending):
                self._leaving.append((seat, character))
                continue
            for card in character.cards:
                self.state.sides[seat].leaving.remove(card)
            raised += self._lay_down(seat, character)
        return raised

    def _lay_down(self, seat: int, character: Character) -> list[Trigger]:
        self.state.sides[seat].retired += character.cards
        return self.watchers("item-lost", seat) if character.item else []

    def retire_item(self, seat: int, wearer: Character) -> list[Trigger]:
        if not wearer.item:
            return []
        self.state.sides[seat].retired.append(wearer.item)
        wearer.item = None
        return self.watchers("item-lost", seat)

    def shield(self, seat: int, line: int, wearer: Character) -> list[Trigger]:
        """Its item retires in its place."""
        self.say("saved.shield", seat, cards=wearer.cards, places=[place(seat, line)])
        return self.triggers("shield", seat, wearer) + self.retire_item(seat, wearer)

    def set_treat(self, seat: int, character: Character, *, treat: bool) -> list[Trigger]:
        character.treat = treat
        return self.triggers("treat" if treat else "untreat", seat, character)

    def note_move(self, seat: int, character: Character) -> list[Trigger]:
        again, character.moved = character.moved, True
        return [each for each in self.reactions("move", seat, character) if not (again and each.ability.once)]
