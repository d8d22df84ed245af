"""Ways to use a card from the hand, besides the ordinary one."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from engine.core.data import Data
from engine.shipfic.cards.base import Number
from engine.shipfic.cards.verbs import Power, led_by
from engine.shipfic.cards.who import ANYPONY, Who


class Play(Data):
    label: ClassVar[str] = "Special"


class Replace(Play):
    label = "Replace"
    way: Literal["replace"] = "replace"
    who: Who = ANYPONY
    beside: Who | None = None
    retrieve: bool = False
    impersonate: bool = False
    then: Power = ()

    def words(self) -> str:
        beside = f" who is shipped with {self.beside.words()}" if self.beside else ""
        fate = "That Pony goes to your hand." if self.retrieve else "That Pony is discarded."
        text = f"From your hand, this can take the place of {self.who.words()}{beside}. {fate}"
        if self.impersonate:
            text += " This card is disguised as that Pony for the turn."
        return text + (f" {led_by('After that', self.then)}" if self.then else "")


class LovePoison(Play):
    label = "Love Poison"
    way: Literal["love-poison"] = "love-poison"

    def words(self) -> str:
        return (
            "This Ship can carry a grid Pony to a new spot. That Pony leaves its Ships, and its power fires."
        )


class FromDiscard(Play):
    label = "Play From Discard"
    way: Literal["from-discard"] = "from-discard"

    def words(self) -> str:
        return "This Ship's new Pony can be the top Pony discard."


class CashIn(Play):
    way: Literal["cash-in"] = "cash-in"
    power: Power

    def words(self) -> str:
        return led_by("You can discard this from your hand, which is not a play. If you do", self.power)


class AsShip(Play):
    way: Literal["as-ship"] = "as-ship"

    def words(self) -> str:
        return "This can be played as a plain Ship, with no symbols or keywords."


class FreeShip(Play):
    way: Literal["free-ship"] = "free-ship"

    def words(self) -> str:
        return "This Pony can take its Ship from the top of the deck."


class Interrupt(Play):
    label = "Interrupt"
    way: Literal["interrupt"] = "interrupt"

    def words(self) -> str:
        return (
            "From your hand, this can replace a Pony the moment a rival plays it, before its power fires. "
            "Set your standing order to say when."
        )


class Wreck(Play):
    label = "Shipwrecker"
    way: Literal["wreck"] = "wreck"
    full_set: Number

    def words(self) -> str:
        return (
            "Spend this to discard a Ship on the grid. "
            f"Spend {self.full_set!s} Shipwreckers together to leave nothing but the Start card."
        )


AnyPlay = Annotated[
    Replace | LovePoison | FromDiscard | CashIn | AsShip | FreeShip | Interrupt | Wreck,
    Field(discriminator="way"),
]
