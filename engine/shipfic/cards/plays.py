"""Ways to use a card from the hand, besides the ordinary one."""

from operator import not_
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from engine.core.data import Data
from engine.core.text import Plural, Text, Words, capital, joined
from engine.shipfic.cards.areas import Area, within
from engine.shipfic.cards.base import Number, PowerKind
from engine.shipfic.cards.checks import Check
from engine.shipfic.cards.verbs import Power, led_by
from engine.shipfic.cards.who import ANYPONY, Who, beside_partner


class Play(Data):
    kind: ClassVar[PowerKind] = PowerKind.SPECIAL


class Replace(Play):
    kind = PowerKind.REPLACE
    way: Literal["replace"] = "replace"
    who: Who = ANYPONY
    beside: Who | None = None
    retrieve: bool = False
    impersonate: bool = False
    then: Power = ()
    only_if: Check | None = Field(default=None, exclude_if=not_)

    def words(self) -> Words:
        pony = beside_partner(self.who.words(), self.beside)
        offer = Text("From your hand, this can take the place of {pony}.", pony=pony)
        if self.only_if:
            offer = Text(
                "From your hand, this can take the place of {pony}, if {check}.",
                pony=pony,
                check=self.only_if.words(),
            )
        lines = (
            offer,
            Text("That Pony goes to your hand.") if self.retrieve else Text("That Pony is discarded."),
            Text("This card is disguised as that Pony for the turn.") if self.impersonate else None,
            led_by(Text("After that"), self.then) if self.then else None,
        )
        return joined(lines)


class LovePoison(Play):
    kind = PowerKind.LOVE_POISON
    way: Literal["love-poison"] = "love-poison"

    def words(self) -> Words:
        return Text(
            "This Ship can carry a grid Pony to a new spot. That Pony leaves its Ships, and its power fires."
        )


class FromDiscard(Play):
    kind = PowerKind.FROM_DISCARD
    way: Literal["from-discard"] = "from-discard"

    def words(self) -> Words:
        return Text("This Ship's new Pony can be the top Pony discard.")


class CashIn(Play):
    way: Literal["cash-in"] = "cash-in"
    power: Power

    def words(self) -> Words:
        offer = Text("You can discard this from your hand, which is not a play.")
        return joined((offer, led_by(Text("If you do"), self.power)))


class AsShip(Play):
    way: Literal["as-ship"] = "as-ship"

    def words(self) -> Words:
        return Text("This can be played as a plain Ship, with no symbols or keywords.")


class FreeShip(Play):
    way: Literal["free-ship"] = "free-ship"

    def words(self) -> Words:
        return Text("This Pony can take its Ship from the top of the deck.")


class Interrupt(Play):
    kind = PowerKind.INTERRUPT
    way: Literal["interrupt"] = "interrupt"

    def words(self) -> Words:
        return Text(
            "From your hand, this can replace a Pony the moment a rival plays it, before its power fires. "
            "Set your standing order to say when."
        )


class Wreck(Play):
    kind = PowerKind.SHIPWRECKER
    way: Literal["wreck"] = "wreck"
    full_set: Number

    def words(self) -> Words:
        every = Plural(
            "Spend {count} Shipwrecker together to leave nothing but the Start card.",
            "Spend {count} Shipwreckers together to leave nothing but the Start card.",
            self.full_set,
        )
        return joined((Text("Spend this to discard a Ship on the grid."), every))


class Revive(Play):
    way: Literal["revive"] = "revive"

    def words(self) -> Words:
        return Text("On their turn, anyone can play this from the discards, with a Ship from their hand.")


class Limit(Play):
    """It binds every way of playing the Pony, and no way of moving it."""

    way: Literal["limit"] = "limit"
    partner: Who | None = None
    area: Area | None = Field(default=None, exclude_if=not_)
    """Where that Pony must be, in place of being shipped with this one."""
    check: Check | None = None
    """With a partner, when the limit holds. Alone, when the card can be played."""
    barred: bool = False
    """The partner, or else the check, is what forbids the play."""

    def words(self) -> Words:
        if self.partner is None:
            assert self.check
            if self.barred:
                return Text("This cannot be played if {check}.", check=self.check.words())
            return Text("This can be played only if {check}.", check=self.check.words())
        if self.area and self.barred:
            limit = Text(
                "this cannot be played where it has {pony}", pony=within(self.partner.words(), self.area)
            )
        elif self.area:
            limit = Text(
                "this can be played only where it has {pony}", pony=within(self.partner.words(), self.area)
            )
        elif self.barred:
            limit = Text("this cannot be played shipped with {pony}", pony=self.partner.words())
        else:
            limit = Text("this can be played only shipped with {pony}", pony=self.partner.words())
        if self.check:
            return Text("If {check}, {limit}.", check=self.check.words(), limit=limit)
        return capital(Text("{limit}.", limit=limit))


AnyPlay = Annotated[
    Replace | LovePoison | FromDiscard | CashIn | AsShip | FreeShip | Interrupt | Wreck | Revive | Limit,
    Field(discriminator="way"),
]
