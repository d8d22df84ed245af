"""What a Goal asks for. `state/goals/progress.py` measures each of these."""

from operator import not_
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from engine.core.data import Data
from engine.core.english import counted, listed
from engine.shipfic.cards.base import ONE, Number
from engine.shipfic.cards.who import ANYPONY, Who


class OfGrid(Data):
    """Holds or not whoever's turn it is."""

    yours: ClassVar[bool] = False


class OfTurn(Data):
    """Something that the player does on their own turn."""

    yours: ClassVar[bool] = True


class Judged(OfTurn):
    """Never met by itself."""

    when: Literal["judged"] = "judged"

    def words(self) -> str:
        return "claim it, and have another person confirm it"


class Partners(Data):
    who: Who = ANYPONY
    count: Number = ONE


class Shipped(OfGrid):
    when: Literal["shipped"] = "shipped"
    pony: Who = ANYPONY
    partners: tuple[Partners, ...] = Field(min_length=1, max_length=8)
    """No Pony can stand for two of these, unless they `overlap`."""
    overlap: bool = Field(default=False, exclude_if=not_)

    def words(self) -> str:
        text = f"ship {self.pony.words()} with {listed(p.who.words(p.count) for p in self.partners)}"
        return text + " (one card can be several of these)" * self.overlap


class Chain(OfGrid):
    when: Literal["chain"] = "chain"
    who: Who = ANYPONY
    count: Number
    unrepeated: Number | None = None
    """The Goal's worth when no name repeats."""

    def words(self) -> str:
        text = f"ship {self.who.words(self.count)} {'together' if self.count == 2 else 'in one chain'}"
        return text + (f", for {self.unrepeated} points if no name repeats" if self.unrepeated else "")


class OnGrid(OfGrid):
    when: Literal["on-grid"] = "on-grid"
    who: Who = ANYPONY
    count: Number

    def words(self) -> str:
        return f"have {self.who.words(self.count)} on the grid"


class _Couples(Data):
    one: Who = ANYPONY
    other: Who = ANYPONY
    count: Number = ONE

    def ships(self, where: str) -> str:
        ships = f"{counted(self.count, 'Ship')} {where}"
        if self.one == self.other == ANYPONY:
            return ships
        alike = self.one.words(2).replace("2", "two", 1)
        couple = alike if self.one == self.other else f"{self.one.words()} and {self.other.words()}"
        return f"{ships}{', each' * (self.count > 1)} between {couple}"


class ShipsOnGrid(_Couples, OfGrid):
    when: Literal["ships-on-grid"] = "ships-on-grid"

    def words(self) -> str:
        return f"have {self.ships('on the grid')}"


class Versions(OfGrid):
    when: Literal["versions"] = "versions"
    count: Number

    def words(self) -> str:
        return f"ship a Pony with {self.count!s} versions of one Pony"


class Opposites(OfGrid):
    when: Literal["opposites"] = "opposites"

    def words(self) -> str:
        return "ship a male and a female version of the same Pony"


class PlayedPonies(OfTurn):
    when: Literal["played-ponies"] = "played-ponies"
    who: Who = ANYPONY
    count: Number

    def words(self) -> str:
        return f"play {self.who.words(self.count)} in a turn"


class PlayedShips(_Couples, OfTurn):
    when: Literal["played-ships"] = "played-ships"

    def words(self) -> str:
        return f"make {self.ships('in a turn')}"


class BrokeUp(_Couples, OfTurn):
    when: Literal["broke-up"] = "broke-up"

    def words(self) -> str:
        if self.count == 1:
            other = "any partner" if self.other == ANYPONY else self.other.words()
            return f"break up {self.one.words()} and {other}"
        return f"break {self.ships('in a turn')}"


class BrokeUpAgain(OfTurn):
    when: Literal["broke-up-again"] = "broke-up-again"
    count: Number

    def words(self) -> str:
        return f"break the same Pony card's Ships on {self.count!s} occasions in a turn"


Deed = Literal[
    "ship-cards", "love-poisons", "swaps", "replaces", "shuffles", "right-passes", "wrecks", "clears"
]
_DEEDS: dict[Deed, str] = {
    "ship-cards": "play {} Ship cards in a turn",
    "love-poisons": "play {} Love Poisons in a turn",
    "swaps": "move {} Pony cards in a turn by swapping",
    "replaces": "replace {} Pony cards in a turn",
    "shuffles": "shuffle the hands together {} times in a turn",
    "right-passes": "pass the hands to the right {} times in a turn",
    "wrecks": "wreck the whole grid with a full set of Shipwreckers",
    "clears": "clear the grid of everything but the Start card",
}


class Did(OfTurn):
    when: Literal["did"] = "did"
    deed: Deed
    count: Number = ONE

    def words(self) -> str:
        return _DEEDS[self.deed].format(str(self.count))


class Became(OfTurn):
    when: Literal["became"] = "became"
    who: Who = ANYPONY
    now: Who

    def words(self) -> str:
        return f"turn {self.who.words()} into {self.now.words()}"


class WonTheRest(OfTurn):
    when: Literal["won-the-rest"] = "won-the-rest"

    def words(self) -> str:
        return "win all the other Goals in play in one turn"


class PulledAhead(OfTurn):
    when: Literal["pulled-ahead"] = "pulled-ahead"
    points: Number

    def words(self) -> str:
        return f"open a lead of {counted(self.points, 'point')} over a rival during your turn"


Condition = Annotated[
    Shipped
    | Judged
    | Chain
    | OnGrid
    | ShipsOnGrid
    | Versions
    | Opposites
    | PlayedPonies
    | PlayedShips
    | BrokeUp
    | BrokeUpAgain
    | Did
    | Became
    | WonTheRest
    | PulledAhead,
    Field(discriminator="when"),
]
