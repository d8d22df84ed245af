"""What a Goal asks for. `state/goals/progress.py` measures each of these."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from engine.core.data import Data
from engine.core.text import Plural, Text, Words, joined, listed
from engine.shipfic.cards.base import ONE, Number, Spelled, counted_points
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

    def words(self) -> Words:
        return Text("claim it, and have another person confirm it")


class Partners(Data):
    who: Who = ANYPONY
    count: Number = ONE


class Shipped(OfGrid):
    when: Literal["shipped"] = "shipped"
    pony: Who = ANYPONY
    partners: tuple[Partners, ...] = Field(min_length=1, max_length=8)
    """No Pony can stand for two of these, unless they `overlap`."""
    overlap: bool = False

    def words(self) -> Words:
        partners = listed(each.who.words(each.count) for each in self.partners)
        goal = Text("ship {pony} with {partners}", pony=self.pony.words(), partners=partners)
        return Text("{goal} (one card can be several of these)", goal=goal) if self.overlap else goal


def _in_a_chain(ponies: Words, *, couple: bool = False) -> Text:
    if couple:
        return Text("ship {ponies} together", ponies=ponies)
    return Text("ship {ponies} in one chain", ponies=ponies)


class Chain(OfGrid):
    when: Literal["chain"] = "chain"
    who: Who = ANYPONY
    count: Number
    unrepeated: Number | None = None
    """The Goal's worth when no name repeats."""
    distinct: bool = False
    """No name may repeat."""

    def words(self) -> Words:
        if self.distinct and len(self.who.names) == self.count:
            names, rest = listed(self.who.names), self.who.model_copy(update={"names": ()})
            if rest == ANYPONY:
                return _in_a_chain(names)
            return Text("ship {ponies} in one chain, each {pony}", ponies=names, pony=rest.words())
        goal = _in_a_chain(self.who.words(self.count), couple=self.count == 2)
        if self.distinct:
            goal = Text("{goal}, with no name repeated", goal=goal)
        if self.unrepeated:
            goal = Text(
                "{goal}, for {points} if no name repeats", goal=goal, points=counted_points(self.unrepeated)
            )
        return goal


class OnGrid(OfGrid):
    when: Literal["on-grid"] = "on-grid"
    who: Who = ANYPONY
    count: Number

    def words(self) -> Words:
        return Text("have {ponies} on the grid", ponies=self.who.words(self.count))


class _Couples(Data):
    one: Who = ANYPONY
    other: Who = ANYPONY
    count: Number = ONE

    def _couple(self) -> Words | None:
        """Nothing, if any will do."""
        if self.one != self.other:
            return listed((self.one.words(), self.other.words()))
        return None if self.one == ANYPONY else self.one.words(Spelled(2))


class ShipsOnGrid(_Couples, OfGrid):
    when: Literal["ships-on-grid"] = "ships-on-grid"

    def words(self) -> Words:
        if couple := self._couple():
            return Plural(
                "have {count} Ship on the grid between {couple}",
                "have {count} Ships on the grid, each between {couple}",
                self.count,
                couple=couple,
            )
        return Plural("have {count} Ship on the grid", "have {count} Ships on the grid", self.count)


class Versions(OfGrid):
    when: Literal["versions"] = "versions"
    count: Number

    def words(self) -> Words:
        return Plural(
            "ship a Pony with {count} version of one Pony",
            "ship a Pony with {count} versions of one Pony",
            self.count,
        )


class Opposites(OfGrid):
    when: Literal["opposites"] = "opposites"

    def words(self) -> Words:
        return Text("ship a male and a female version of the same Pony")


_SHARING = {
    ("race", True): Text("of the same race"),
    ("race", False): Text("of different races"),
    ("gender", True): Text("of the same gender"),
    ("gender", False): Text("of different genders"),
    ("timeline", True): Text("of the same timeline"),
    ("timeline", False): Text("of different timelines"),
    ("name", True): Text("of the same name"),
    ("name", False): Text("of different names"),
    ("keyword", True): Text("with a keyword or name in common"),
    ("keyword", False): Text("with no keyword or name in common"),
}


class Sharing(Data):
    trait: Literal["race", "gender", "timeline", "name", "keyword"]
    same: bool

    def words(self) -> Words:
        return _SHARING[self.trait, self.same]


class Alike(OfGrid):
    when: Literal["alike"] = "alike"
    sharing: Sharing
    who: Who = ANYPONY
    count: Number
    partner: Who | None = None
    """Makes it one couple, which is all that a difference can be asked of."""
    chain: bool = True

    def words(self) -> Words:
        kind = self.sharing.words()
        if self.partner and self.partner != self.who:
            return Text(
                "ship {pony} with {partner}, the two {of_a_kind}",
                pony=self.who.words(),
                partner=self.partner.words(),
                of_a_kind=kind,
            )
        ponies = Text("{ponies} {of_a_kind}", ponies=self.who.words(self.count), of_a_kind=kind)
        if self.chain:
            return _in_a_chain(ponies, couple=bool(self.partner))
        return Text("have {ponies} on the grid", ponies=ponies)


class PlayedPonies(OfTurn):
    when: Literal["played-ponies"] = "played-ponies"
    who: Who = ANYPONY
    count: Number
    from_hand: bool = False

    def words(self) -> Words:
        if self.from_hand:
            return Text("play {ponies} from your hand in a turn", ponies=self.who.words(self.count))
        return Text("play {ponies} in a turn", ponies=self.who.words(self.count))


class PlayedShips(_Couples, OfTurn):
    when: Literal["played-ships"] = "played-ships"
    from_hand: bool = False

    def words(self) -> Words:
        if self.from_hand:
            if couple := self._couple():
                return Plural(
                    "play {count} Ship from your hand in a turn between {couple}",
                    "play {count} Ships from your hand in a turn, each between {couple}",
                    self.count,
                    couple=couple,
                )
            return Plural(
                "play {count} Ship from your hand in a turn",
                "play {count} Ships from your hand in a turn",
                self.count,
            )
        if couple := self._couple():
            return Plural(
                "make {count} Ship in a turn between {couple}",
                "make {count} Ships in a turn, each between {couple}",
                self.count,
                couple=couple,
            )
        return Plural("make {count} Ship in a turn", "make {count} Ships in a turn", self.count)


class BrokeUp(_Couples, OfTurn):
    when: Literal["broke-up"] = "broke-up"

    def words(self) -> Words:
        if self.count == 1 and self.other == ANYPONY:
            return Text("break up {pony} and any partner", pony=self.one.words())
        if self.count == 1:
            return Text("break up {pony} and {partner}", pony=self.one.words(), partner=self.other.words())
        if couple := self._couple():
            return Plural(
                "break {count} Ship in a turn between {couple}",
                "break {count} Ships in a turn, each between {couple}",
                self.count,
                couple=couple,
            )
        return Plural("break {count} Ship in a turn", "break {count} Ships in a turn", self.count)


class BrokeUpAgain(OfTurn):
    when: Literal["broke-up-again"] = "broke-up-again"
    count: Number

    def words(self) -> Words:
        return Plural(
            "break the same Pony card's Ships on {count} occasion in a turn",
            "break the same Pony card's Ships on {count} occasions in a turn",
            self.count,
        )


Deed = Literal[
    "ship-cards", "love-poisons", "swaps", "replaces", "shuffles", "right-passes", "wrecks", "clears"
]
Tally = Deed | Literal["swapped-ponies", "replaced-ponies"]
"""What a turn keeps count of."""


class Did(OfTurn):
    when: Literal["did"] = "did"
    deed: Deed
    count: Number = ONE
    from_hand: bool = False
    """For Ship cards and Love Poisons."""
    ponies: bool = False
    """For swaps and replaces: a card counts once for each Pony that it counts as."""

    @property
    def tally(self) -> Tally:
        if self.ponies:
            return "swapped-ponies" if self.deed == "swaps" else "replaced-ponies"
        return self.deed

    def words(self) -> Words:
        match self.deed:
            case "ship-cards" if self.from_hand:
                return Plural(
                    "play {count} Ship card from your hand in a turn",
                    "play {count} Ship cards from your hand in a turn",
                    self.count,
                )
            case "ship-cards":
                return Plural(
                    "play {count} Ship card in a turn", "play {count} Ship cards in a turn", self.count
                )
            case "love-poisons" if self.from_hand:
                return Plural(
                    "play {count} Love Poison from your hand in a turn",
                    "play {count} Love Poisons from your hand in a turn",
                    self.count,
                )
            case "love-poisons":
                return Plural(
                    "play {count} Love Poison in a turn", "play {count} Love Poisons in a turn", self.count
                )
            case "swaps" if self.ponies:
                return Plural(
                    "move {count} Pony in a turn by swapping",
                    "move {count} Ponies in a turn by swapping",
                    self.count,
                )
            case "replaces" if self.ponies:
                return Plural(
                    "replace {count} Pony in a turn", "replace {count} Ponies in a turn", self.count
                )
            case "swaps":
                return Plural(
                    "move {count} Pony card in a turn by swapping",
                    "move {count} Pony cards in a turn by swapping",
                    self.count,
                )
            case "replaces":
                return Plural(
                    "replace {count} Pony card in a turn", "replace {count} Pony cards in a turn", self.count
                )
            case "shuffles":
                return Plural(
                    "shuffle the hands together {count} time in a turn",
                    "shuffle the hands together {count} times in a turn",
                    self.count,
                )
            case "right-passes":
                return Plural(
                    "pass the hands to the right {count} time in a turn",
                    "pass the hands to the right {count} times in a turn",
                    self.count,
                )
            case "wrecks":
                return Text("wreck the whole grid with a full set of Shipwreckers")
            case "clears":
                return Text("clear the grid of everything but the Start card")


class Became(OfTurn):
    when: Literal["became"] = "became"
    who: Who = ANYPONY
    now: Who

    def words(self) -> Words:
        return Text("turn {pony} into {other}", pony=self.who.words(), other=self.now.words())


class WonTheRest(OfTurn):
    when: Literal["won-the-rest"] = "won-the-rest"

    def words(self) -> Words:
        return Text("win all the other Goals in play in one turn")


class PulledAhead(OfTurn):
    when: Literal["pulled-ahead"] = "pulled-ahead"
    points: Number

    def words(self) -> Words:
        return Text(
            "open a lead of {points} over a rival during your turn", points=counted_points(self.points)
        )


class Several(Data):
    when: Literal["several"] = "several"
    conditions: "tuple[Condition, ...]" = Field(min_length=2)
    every: bool
    """All at one moment, or else any one."""

    @property
    def yours(self) -> bool:
        return any(condition.yours for condition in self.conditions)

    def words(self) -> Words:
        goals = joined((each.words() for each in self.conditions), "; ")
        if self.every:
            return Text("do all of these: {actions}", actions=goals)
        return Text("do one of these: {actions}", actions=goals)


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
