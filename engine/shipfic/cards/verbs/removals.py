"""Powers that take cards off the grid."""

from operator import not_
from typing import Literal

from pydantic import Field

from engine.core.text import Plural, Text, Words
from engine.shipfic.cards.areas import Area, within
from engine.shipfic.cards.base import ONE, Number, counted_cards
from engine.shipfic.cards.verbs.verb import Compulsory, Verb, up_to
from engine.shipfic.cards.who import ANYPONY, Who


class Discard(Verb):
    do: Literal["discard"] = "discard"
    what: Literal["pony", "other-pony", "ship", "this"]
    count: Number = ONE
    touching: Who | None = None
    who: Who = ANYPONY
    partner: bool = False
    """Only a Pony who is shipped with this card."""
    up_to: bool = False
    area: Area | None = Field(default=None, exclude_if=not_)

    def clause(self) -> Words:
        if self.what == "this":
            return Text("discard this card")
        if self.area:
            return Text("discard {ponies}", ponies=within(self.who.words(self.count), self.area))
        particular = self.who != ANYPONY or self.partner
        cards = (
            self.who.words(self.count)
            if particular
            else {
                "pony": counted_cards(self.count, "pony"),
                "other-pony": Plural("{count} other Pony card", "{count} other Pony cards", self.count),
                "ship": Plural("{count} Ship", "{count} Ships", self.count),
            }[self.what]
        )
        cards = up_to(cards) if self.up_to else cards
        if self.partner:
            action = Text("discard {cards} shipped with this card", cards=cards)
        elif self.touching and not particular:
            action = Text("discard {cards} attached to {pony}", cards=cards, pony=self.touching.words())
        else:
            action = Text("discard {cards} from the grid", cards=cards)
        return (
            Text("{action}, this card aside", action=action) if particular and self.what != "pony" else action
        )


class Purge(Compulsory):
    do: Literal["purge"] = "purge"
    who: Who
    just_played: bool = False
    area: Area | None = Field(default=None, exclude_if=not_)

    def clause(self) -> Words:
        if self.area:
            return Text("discard {ponies}", ponies=within(self.who.every(), self.area))
        if self.just_played:
            return Text("discard {ponies} on the grid who was played this turn", ponies=self.who.every())
        return Text("discard {ponies} on the grid", ponies=self.who.every())


class Exile(Verb):
    do: Literal["exile"] = "exile"
    who: Who

    def clause(self) -> Words:
        return Text("take {ponies} on the grid out of the game", ponies=self.who.every())


class Blaze(Compulsory):
    do: Literal["blaze"] = "blaze"
    count: Number

    def clause(self) -> Words:
        return Plural(
            "look left along this card's row, and discard the nearest {count} Pony card",
            "look left along this card's row, and discard the nearest {count} Pony cards",
            self.count,
        )


class Take(Verb):
    do: Literal["take"] = "take"
    count: Number

    def clause(self) -> Words:
        return Plural(
            "take up to {count} grid card (Ponies or Ships) into your hand",
            "take up to {count} grid cards (Ponies or Ships) into your hand",
            self.count,
        )


class Gather(Verb):
    do: Literal["gather"] = "gather"
    who: Who

    def clause(self) -> Words:
        return Text("take {ponies} on the grid into your hand", ponies=self.who.every())


class Banish(Verb):
    do: Literal["banish"] = "banish"

    def clause(self) -> Words:
        return Text("remove this card and a grid Pony from the game")


class Spin(Compulsory):
    """A Start's answer to a Goal being won. It begins facing up."""

    do: Literal["spin"] = "spin"

    def clause(self) -> Words:
        return Text(
            "give this card a quarter turn clockwise for each of its points, "
            "and discard every Pony in the line that the card's top then faces"
        )
