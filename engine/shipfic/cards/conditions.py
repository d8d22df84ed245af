"""What a Goal asks for. `state/goals/progress.py` measures each of these."""

import re
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from engine.core.data import Data
from engine.core.english import counted, listed
from engine.shipfic.cards.base import ONE, Number, added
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
    overlap: bool = added(False)

    def words(self) -> str:
        text = f"ship {self.pony.words()} with {listed(p.who.words(p.count) for p in self.partners)}"
        return text + " (one card can be several of these)" * self.overlap


class Chain(OfGrid):
    when: Literal["chain"] = "chain"
    who: Who = ANYPONY
    count: Number
    unrepeated: Number | None = None
    """The Goal's worth when no name repeats."""
    distinct: bool = added(False)
    """No name may repeat."""

    def words(self) -> str:
        if self.distinct and len(self.who.names) == self.count:
            rest = self.who.model_copy(update={"names": ()})
            return f"ship {listed(self.who.names)} in one chain" + f", each {rest.words()}" * (
                rest != ANYPONY
            )
        text = f"ship {self.who.words(self.count)} {'together' if self.count == 2 else 'in one chain'}"
        text += ", with no name repeated" * self.distinct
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


class Sharing(Data):
    trait: Literal["race", "gender", "timeline", "name", "keyword"]
    same: bool

    def words(self) -> str:
        if self.trait == "keyword":
            return f"with {'a' if self.same else 'no'} keyword or name in common"
        return f"of the same {self.trait}" if self.same else f"of different {self.trait}s"


class Alike(OfGrid):
    when: Literal["alike"] = "alike"
    sharing: Sharing
    who: Who = ANYPONY
    count: Number
    partner: Who | None = None
    """Makes it one couple, which is all that a difference can be asked of."""
    chain: bool = True

    def words(self) -> str:
        if self.partner and self.partner != self.who:
            return f"ship {self.who.words()} with {self.partner.words()}, the two {self.sharing.words()}"
        ponies = f"{self.who.words(self.count)} {self.sharing.words()}"
        where = "together" if self.partner else "in one chain"
        return f"ship {ponies} {where}" if self.chain else f"have {ponies} on the grid"


class PlayedPonies(OfTurn):
    when: Literal["played-ponies"] = "played-ponies"
    who: Who = ANYPONY
    count: Number
    from_hand: bool = added(False)

    def words(self) -> str:
        return f"play {self.who.words(self.count)}{' from your hand' * self.from_hand} in a turn"


class PlayedShips(_Couples, OfTurn):
    when: Literal["played-ships"] = "played-ships"
    from_hand: bool = added(False)

    def words(self) -> str:
        if self.from_hand:
            return f"play {self.ships('from your hand in a turn')}"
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
    from_hand: bool = added(False)
    """For Ship cards and Love Poisons."""

    def words(self) -> str:
        text = _DEEDS[self.deed].format(str(self.count))
        if self.count == 1:
            text = re.sub(r"\b(card|Poison|time)s\b", r"\1", text)
        return text.replace(" in a turn", " from your hand in a turn") if self.from_hand else text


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


class Several(Data):
    when: Literal["several"] = "several"
    conditions: "tuple[Condition, ...]" = Field(min_length=2)
    every: bool
    """All at one moment, or else any one."""

    @property
    def yours(self) -> bool:
        return any(condition.yours for condition in self.conditions)

    def words(self) -> str:
        return (
            f"do {'all' if self.every else 'one'} of these: {'; '.join(c.words() for c in self.conditions)}"
        )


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
    | PulledAhead
    | Alike
    | Several,
    Field(discriminator="when"),
]
Several.model_rebuild()
