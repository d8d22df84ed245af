"""Powers that move Ponies about the grid, or bring new ones to it."""

from operator import not_
from typing import Literal

from pydantic import Field

from engine.core.text import Text, Words
from engine.shipfic.cards.areas import Area, within
from engine.shipfic.cards.base import Number, PowerKind, counted_cards
from engine.shipfic.cards.verbs.verb import Compulsory, Verb, up_to
from engine.shipfic.cards.who import ANYPONY, Who, beside_partner


class Swap(Verb):
    kind = PowerKind.SWAP
    do: Literal["swap"] = "swap"
    count: Number
    up_to: bool = False
    who: Who = ANYPONY

    def clause(self) -> Words:
        ponies = self.who.words(self.count)
        return Text("swap the places of {ponies}", ponies=up_to(ponies) if self.up_to else ponies)


class Trade(Verb):
    """A swap that a card names one side of, so that side's own protection gives way."""

    do: Literal["trade"] = "trade"
    mover: Literal["start", "this"]
    who: Who = ANYPONY
    beside: Who | Literal["this"] | None = None
    area: Area | None = Field(default=None, exclude_if=not_)

    def clause(self) -> Words:
        if self.area:
            pony: Words = within(self.who.words(), self.area)
        elif self.beside == "this":
            pony = Text("{pony} who is shipped with this one", pony=self.who.words())
        else:
            pony = beside_partner(self.who.words(), self.beside)
        if self.mover == "start":
            return Text("swap the Start card with {pony}", pony=pony)
        return Text("swap this card with {pony}", pony=pony)


class Exchange(Verb):
    kind = PowerKind.SWAP
    do: Literal["exchange"] = "exchange"
    one: Who
    other: Who

    def clause(self) -> Words:
        if self.other == ANYPONY:
            return Text("swap {pony} with any other Pony", pony=self.one.words())
        return Text("swap {pony} with {other}", pony=self.one.words(), other=self.other.words())


class SwapCouples(Verb):
    do: Literal["swap-couples"] = "swap-couples"
    who: Who

    def clause(self) -> Words:
        return Text("swap each Pony in those Ships with any other")


class Matchmake(Compulsory):
    do: Literal["matchmake"] = "matchmake"
    who: Who

    def clause(self) -> Words:
        return Text("keep swapping until one chain holds {ponies}", ponies=self.who.every())


class Rearrange(Verb):
    do: Literal["rearrange"] = "rearrange"
    least_cards: Number

    def clause(self) -> Words:
        return Text(
            "lay out the grid afresh, if it holds {cards} or more", cards=counted_cards(self.least_cards)
        )


class Attract(Compulsory):
    do: Literal["attract"] = "attract"
    who: Who = Field(default=ANYPONY, exclude_if=ANYPONY.__eq__)

    def clause(self) -> Words:
        if self.who != ANYPONY:
            return Text(
                "bring {pony}, with one of its Ships, to a free side of this card", pony=self.who.words()
            )
        return Text("bring another Pony, with one of its Ships, to a free side of this card")


class Wander(Verb):
    do: Literal["wander"] = "wander"

    def clause(self) -> Words:
        return Text("move this card, with one of its Ships, to a new spot")


class Engulf(Compulsory):
    do: Literal["engulf"] = "engulf"

    def clause(self) -> Words:
        return Text("move this card onto a neighbouring Pony, who stays beneath it wherever it goes")


class Summon(Compulsory):
    do: Literal["summon"] = "summon"
    every_side: bool = False

    def clause(self) -> Words:
        if self.every_side:
            return Text("fill every free side of this card with a Ship and a Pony from the decks")
        return Text("fill one side of this card with a Ship and a Pony from the decks")


class Recruit(Verb):
    """An ordinary play, with cards from elsewhere."""

    do: Literal["recruit"] = "recruit"
    pony: Literal["discards", "top-discard", "deck"]
    who: Who = ANYPONY
    ship: Literal["hand", "deck"]
    beside_this: bool = False
    quiet: bool = False

    def clause(self) -> Words:
        pony = {
            "discards": Text("{pony} from the discards", pony=self.who.words()),
            "top-discard": Text("the top Pony discard"),
            "deck": Text("the next Pony of the deck"),
        }[self.pony]
        ship = Text("a Ship from your hand") if self.ship == "hand" else Text("the next Ship of the deck")
        if self.beside_this:
            action = Text("play {pony} beside this card, with {ship}", pony=pony, ship=ship)
        else:
            action = Text("play {pony}, with {ship}", pony=pony, ship=ship)
        return Text("{action}, firing neither power", action=action) if self.quiet else action


class Substitute(Verb):
    """A Replace, with a Pony who is not in the hand."""

    do: Literal["substitute"] = "substitute"
    who: Who = ANYPONY
    other: bool = False
    partner: bool = False
    area: Area | None = Field(default=None, exclude_if=not_)
    incoming: Who = ANYPONY
    deck: bool = False
    discards: bool = True

    def clause(self) -> Words:
        old, new = self.who.words(), self.incoming.words()
        if self.area:
            old = within(old, self.area)
        elif self.partner:
            old = Text("{pony} who is shipped with this one", pony=old)
        elif self.other:
            old = Text("{ponies} elsewhere on the grid", ponies=old)
        if not self.deck:
            new = Text("{pony} from the discards", pony=new)
        elif self.discards:
            new = Text("{pony} from the discards or the Pony deck (which is then shuffled)", pony=new)
        else:
            new = Text("{pony} from the Pony deck (which is then shuffled)", pony=new)
        return Text("replace {pony} with {other}, firing no power", pony=old, other=new)
