"""What must be so for a power to work. `state/checks.py` decides each of these."""

from typing import Annotated, Literal

from pydantic import Field

from engine.core.data import Data
from engine.core.english import counted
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

    def words(self) -> str:
        apart = " (not counting this card)" * self.other
        return f"the grid {'lacks' if self.absent else 'holds'} {self.who.words(self.count)}{apart}"


class Partnered(Data):
    check: Literal["partnered"] = "partnered"
    who: Who = ANYPONY
    count: Number = ONE
    absent: bool = False

    def words(self) -> str:
        return f"this is {'not ' * self.absent}shipped with {self.who.words(self.count)}"


class Ends(Data):
    check: Literal["ends"] = "ends"
    who: Who
    both: bool

    def words(self) -> str:
        return f"{'each' if self.both else 'either'} end of this Ship is {self.who.words()}"


class EndsShare(Data):
    check: Literal["ends-share"] = "ends-share"
    sharing: Sharing

    def words(self) -> str:
        return f"this Ship joins Ponies {self.sharing.words()}"


class Holding(Data):
    check: Literal["holding"] = "holding"
    count: Number | None
    """None is an empty hand."""
    at_most: bool

    def words(self) -> str:
        if not self.count:
            return "your hand is empty"
        return f"you hold at {'most' if self.at_most else 'least'} {counted(self.count, 'card')}"


Check = Annotated[Present | Partnered | Ends | EndsShare | Holding, Field(discriminator="check")]
