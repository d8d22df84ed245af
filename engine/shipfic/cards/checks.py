"""What must be so for a power to work. `state/checks.py` decides each of these."""

from operator import not_
from typing import Annotated, Literal

from pydantic import Field

from engine.core.data import Data
from engine.core.text import Plural, Text, Words
from engine.shipfic.cards.areas import Area, within
from engine.shipfic.cards.base import ONE, Number
from engine.shipfic.cards.conditions import Sharing
from engine.shipfic.cards.who import ANYPONY, Who


class Present(Data):
    check: Literal["present"] = "present"
    who: Who = ANYPONY
    count: Number = ONE
    other: bool = False
    """This card is not counted."""
    absent: bool = False
    area: Area | None = Field(default=None, exclude_if=not_)

    def words(self) -> Words:
        ponies = self.who.words(self.count)
        if self.area:
            ponies = within(ponies, self.area)
        elif self.other:
            ponies = Text("{ponies} (not counting this card)", ponies=ponies)
        if self.absent:
            return Text("the grid lacks {ponies}", ponies=ponies)
        return Text("the grid holds {ponies}", ponies=ponies)


class Partnered(Data):
    check: Literal["partnered"] = "partnered"
    who: Who = ANYPONY
    count: Number = ONE
    absent: bool = False

    def words(self) -> Words:
        if self.absent:
            return Text("this is not shipped with {ponies}", ponies=self.who.words(self.count))
        return Text("this is shipped with {ponies}", ponies=self.who.words(self.count))


class Ends(Data):
    check: Literal["ends"] = "ends"
    who: Who
    both: bool

    def words(self) -> Words:
        if self.both:
            return Text("each end of this Ship is {pony}", pony=self.who.words())
        return Text("either end of this Ship is {pony}", pony=self.who.words())


class EndsShare(Data):
    check: Literal["ends-share"] = "ends-share"
    sharing: Sharing

    def words(self) -> Words:
        return Text("this Ship joins Ponies {of_a_kind}", of_a_kind=self.sharing.words())


class Holding(Data):
    check: Literal["holding"] = "holding"
    count: Number | None
    """None is an empty hand."""
    at_most: bool

    def words(self) -> Words:
        if not self.count:
            return Text("your hand is empty")
        if self.at_most:
            return Plural("you hold at most {count} card", "you hold at most {count} cards", self.count)
        return Plural("you hold at least {count} card", "you hold at least {count} cards", self.count)


class HasWon(Data):
    check: Literal["has-won"] = "has-won"
    count: Number | None
    """None is no Goal at all."""
    at_most: bool

    def words(self) -> Words:
        if not self.count:
            return Text("you have won no Goal")
        if self.at_most:
            return Plural(
                "you have won at most {count} Goal", "you have won at most {count} Goals", self.count
            )
        return Plural("you have won at least {count} Goal", "you have won at least {count} Goals", self.count)


class Surrounded(Data):
    check: Literal["surrounded"] = "surrounded"
    who: Who

    def words(self) -> Words:
        return Text("{pony} has a Ship on every side", pony=self.who.words())


class Replaced(Data):
    check: Literal["replaced"] = "replaced"
    who: Who

    def words(self) -> Words:
        return Text("this replaced {pony}", pony=self.who.words())


Check = Annotated[
    Present | Partnered | Ends | EndsShare | Holding | HasWon | Surrounded | Replaced,
    Field(discriminator="check"),
]
