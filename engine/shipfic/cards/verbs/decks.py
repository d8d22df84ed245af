"""Powers over the decks and discard piles."""

from typing import Literal

from engine.core.text import Plural, Text, Words
from engine.shipfic.cards.base import ONE, Number, PowerKind, counted_cards, deck_name
from engine.shipfic.cards.verbs.verb import Compulsory, Verb, up_to
from engine.shipfic.cards.who import Who


class Draw(Verb):
    kind = PowerKind.DRAW
    do: Literal["draw"] = "draw"
    count: Number = ONE
    pile: Literal["pony", "ship"] | None = None
    then_discard: Number | None = None
    after_winning: Number | None = None
    """The count instead, if this play has won a Goal."""

    def clause(self) -> Words:
        action = Text("draw {cards}", cards=counted_cards(self.count, self.pile))
        if self.then_discard:
            action = Text("{action}, and then discard {number}", action=action, number=self.then_discard)
        if self.after_winning:
            action = Text(
                "{action}, or {number} if this play won a Goal", action=action, number=self.after_winning
            )
        return action


class Mill(Compulsory):
    do: Literal["mill"] = "mill"

    def clause(self) -> Words:
        return Text("discard the top card of the Pony deck")


class Search(Verb):
    kind = PowerKind.SEARCH
    do: Literal["search"] = "search"
    count: Number = ONE
    who: Who | None = None
    deck: bool = False
    """Look through the Pony deck instead of the discards."""
    keep: bool = False
    ship: Literal["any", "love-poison"] | None = None
    """It is for a Ship, so `deck` is the Ship deck."""
    discards_too: bool = False

    def clause(self) -> Words:
        cards = self.who.words() if self.who else counted_cards(self.count)
        cards = {"any": Text("a Ship"), "love-poison": Text("a Love Poison"), None: cards}[self.ship]
        cards, deck = up_to(cards) if self.count > 1 else cards, deck_name("ship" if self.ship else "pony")
        if not self.deck:
            action = Text("take {cards} from the discards", cards=cards)
        elif self.discards_too:
            action = Text(
                "take {cards} from the discards or {deck}, which is then shuffled", cards=cards, deck=deck
            )
        else:
            action = Text("take {cards} from {deck}, which is then shuffled", cards=cards, deck=deck)
        return action if self.keep else Text("{action}, for this turn only", action=action)


class Peek(Verb):
    do: Literal["peek"] = "peek"
    count: Number

    def clause(self) -> Words:
        return Plural(
            "privately reorder the next {count} Pony or Ship to be drawn",
            "privately reorder the next {count} Ponies or Ships to be drawn",
            self.count,
        )


class TurnPiles(Compulsory):
    do: Literal["turn-piles"] = "turn-piles"

    def clause(self) -> Words:
        return Text(
            "shuffle the Pony and Ship discard piles, and exchange each with its deck unless it is empty"
        )


class Retrieve(Verb):
    do: Literal["retrieve"] = "retrieve"

    def clause(self) -> Words:
        return Text("take this card from the discards into your hand")
