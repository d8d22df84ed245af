"""Powers that are made of others, and so the list of them all."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from engine.core.text import Text, Words, joined
from engine.shipfic.cards.areas import Area, within
from engine.shipfic.cards.base import ONE, Number
from engine.shipfic.cards.checks import Check
from engine.shipfic.cards.verbs.changes import Alter, Copy, Infest
from engine.shipfic.cards.verbs.decks import Draw, Mill, Peek, Retrieve, Search, TurnPiles
from engine.shipfic.cards.verbs.goals import (
    Backlash,
    DropGoal,
    ExtraGoal,
    Forfeit,
    NewGoal,
    RedealGoals,
    StealGoal,
    SweepGoals,
    Wish,
)
from engine.shipfic.cards.verbs.placing import (
    Attract,
    Engulf,
    Exchange,
    Matchmake,
    Rearrange,
    Recruit,
    Substitute,
    Summon,
    Swap,
    SwapCouples,
    Trade,
    Wander,
)
from engine.shipfic.cards.verbs.players import Barter, Deal, EndGame, Hands, Rob, Score, Steal, TurnOrder
from engine.shipfic.cards.verbs.removals import Banish, Blaze, Discard, Exile, Gather, Purge, Spin, Take
from engine.shipfic.cards.verbs.verb import ByHand, Compulsory, Verb, led_by, sentences
from engine.shipfic.cards.who import ANYPONY, Who


class Choose(Verb):
    do: Literal["choose"] = "choose"
    options: "tuple[AnyVerb, ...]" = Field(min_length=2)
    picks: Number = ONE
    """A card that copies this power gets one pick."""

    def clause(self) -> Words:
        actions = joined((option.clause() for option in self.options), "; ")
        if self.picks == 1:
            return Text("do one of these: {actions}", actions=actions)
        return Text(
            "do up to {number} of these (one, if copied): {actions}", number=self.picks, actions=actions
        )


class IfShipped(Compulsory):
    do: Literal["if-shipped"] = "if-shipped"
    who: Who
    then: "tuple[AnyVerb, ...]"
    otherwise: "tuple[AnyVerb, ...]" = ()

    def words(self) -> Words:
        return _branches(
            Text("this is shipped with {ponies}", ponies=self.who.words()), self.then, self.otherwise
        )


class If(Compulsory):
    do: Literal["if"] = "if"
    check: Check
    then: "tuple[AnyVerb, ...]"
    otherwise: "tuple[AnyVerb, ...]" = ()

    def words(self) -> Words:
        return _branches(self.check.words(), self.then, self.otherwise)


class IfDone(Compulsory):
    do: Literal["if-done"] = "if-done"
    first: "AnyVerb"
    then: "tuple[AnyVerb, ...]"

    def clause(self) -> Words:
        return self.first.clause()

    def words(self) -> Words:
        return joined((self.first.words(), led_by(Text("If you do"), self.then)))


class ForEach(Verb):
    """A draw, a discard or a score, multiplied."""

    do: Literal["for-each"] = "for-each"
    each: Draw | Score | Deal = Field(discriminator="do")
    of: Literal["won", "forfeited-point", "pony", "other-pony", "partner"]
    who: Who = ANYPONY
    area: Area | None = None

    def clause(self) -> Words:
        ponies = self.who.every()
        things = {
            "won": Text("every Goal that you have won"),
            "forfeited-point": Text("every point that you gave up"),
            "pony": Text("{ponies} on the grid", ponies=ponies),
            "other-pony": Text("{ponies} elsewhere on the grid", ponies=ponies),
            "partner": Text("{ponies} shipped with this one", ponies=ponies),
        }[self.of]
        things = within(ponies, self.area) if self.area else things
        if self.who.cards:
            things = Text("{ponies} (a card counts once)", ponies=things)
        return Text("{action} for {every_thing}", action=self.each.clause(), every_thing=things)


class InTurn(Compulsory):
    do: Literal["in-turn"] = "in-turn"
    others: bool = False
    then: "tuple[AnyVerb, ...]"

    def clause(self) -> Words:
        return Text("have each player in turn {action}", action=self.then[0].clause())

    def words(self) -> Words:
        if self.others:
            return Text("For every other player in turn: {sentences}", sentences=sentences(self.then))
        return Text("For every player in turn, you first: {sentences}", sentences=sentences(self.then))


def _branches(check: Words, then: Sequence[Verb], otherwise: Sequence[Verb]) -> Words:
    if_not = led_by(Text("If not"), otherwise) if otherwise else None
    return joined((led_by(Text("If {check}", check=check), then), if_not))


AnyVerb = Annotated[
    (ByHand | Draw | Mill | Search | Peek | Steal | Hands | TurnPiles)
    | (Swap | Trade | SwapCouples | Matchmake | Rearrange | Attract | Wander | Engulf | Summon)
    | (Discard | Purge | Blaze | Take | Gather | Banish)
    | (Alter | Infest | Copy | Choose | IfShipped)
    | (NewGoal | ExtraGoal | SweepGoals | Wish | StealGoal | Backlash | EndGame)
    | (Exchange | Recruit | Exile | Rob | Deal | Score | TurnOrder | If | IfDone)
    | (Substitute | Retrieve | Barter | DropGoal | Forfeit | ForEach | InTurn | Spin | RedealGoals),
    Field(discriminator="do"),
]
Power = tuple[AnyVerb, ...]
Choose.model_rebuild()
IfShipped.model_rebuild()
If.model_rebuild()
IfDone.model_rebuild()
InTurn.model_rebuild()
