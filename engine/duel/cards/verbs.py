"""What abilities can do. Each verb words itself, so the text shown is always the text enforced.

Its words are a clause that gives an order. `me` is what the card calls its own character.
"""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, PositiveInt

from engine.core.data import Data
from engine.core.text import Plural, Text, Words, a, listed
from engine.duel.cards.phrases import (
    WEARER,
)
from engine.duel.cards.who import PLAYED, SELF, Count, Have, Target, Who, for_each, retired, yours


class _Verb(Data):
    given: Have | None = None
    """This step is left out unless it holds."""


# Characters in the lines


class Inspire(_Verb):
    verb: Literal["inspire"]
    by: int
    to: Target
    per: Count | None = None

    def words(self, me: Words) -> Words:
        whom, by = self.to.words(me), f"{self.by:+}"
        if not self.to.has_limits:
            return for_each(Text("give {whom} {change} inspo this turn", whom=whom, change=by), self.per)
        if self.per:
            return Text(
                "give {change} inspo this turn per {noun} to {whom}", change=by, noun=self.per.each, whom=whom
            )
        return Text("give {change} inspo this turn to {whom}", change=by, whom=whom)


class Mark(_Verb):
    """The verbs that need nothing but their targets."""

    verb: Literal["protect", "retire", "remove", "tap", "treat", "untreat", "strip", "move"]
    to: Target = SELF

    def words(self, me: Words) -> Words:
        if self.verb == "strip" and self.to.pick == "self" and me == WEARER:
            return Text("retire this item")
        whom = (self.to.model_copy(update={"adorned": False}) if self.verb == "strip" else self.to).words(me)
        if self.verb == "treat" and self.to.count > 1:
            return Text("give a Treat to each of {whom}", whom=whom)
        return {
            "protect": Text("{whom} survives any contact this turn", whom=whom),
            "retire": Text("retire {whom}", whom=whom),
            "remove": Text("remove {whom} from the game", whom=whom),
            "tap": Text("tap {whom}", whom=whom),
            "treat": Text("give a Treat to {whom}", whom=whom),
            "untreat": Text("take the Treat off {whom}", whom=whom),
            "strip": Text("retire the item on {whom}", whom=whom),
            "move": Text("move {whom} to an empty line", whom=whom),
        }[self.verb]


class Switch(_Verb):
    verb: Literal["switch"]
    rival: bool = False

    def words(self, me: Words) -> Words:
        return Text("switch two rival characters") if self.rival else Text("switch two of your characters")


class Enter(_Verb):
    """A Pre-plan puts its own card into play."""

    verb: Literal["enter"]

    def words(self, me: Words) -> Words:
        return Text("put this on a character of yours") if me == WEARER else Text("this enters an empty line")


# Hands, decks and retired cards


class Draw(_Verb):
    verb: Literal["draw"]
    count: PositiveInt = 1
    both: bool = False
    per: Count | None = None

    def words(self, me: Words) -> Words:
        if self.both:
            return for_each(
                Plural("both players draw {count}", "both players draw {count}", self.count), self.per
            )
        return for_each(Plural("draw {count}", "draw {count}", self.count), self.per)


class Shed(_Verb):
    """The verbs that only send cards away."""

    verb: Literal["discard", "tuck", "mill", "snatch"]
    count: PositiveInt = 1

    def words(self, me: Words) -> Words:
        return {
            "discard": Plural("discard {count}", "discard {count}", self.count),
            "tuck": Plural(
                "put {count} card from your hand under your deck",
                "put {count} cards from your hand under your deck",
                self.count,
            ),
            "mill": Plural("retire your top {count} card", "retire your top {count} cards", self.count),
            "snatch": Plural(
                "retire {count} card at random from your rival's hand",
                "retire {count} cards at random from your rival's hand",
                self.count,
            ),
        }[self.verb]


class Recover(_Verb):
    verb: Literal["recover", "recruit"]
    who: Who

    def words(self, me: Words) -> Words:
        noun = retired(self.who.noun())
        if self.verb == "recover":
            return Text("take back {card}", card=a(self.who.limited(noun)))
        return Text("bring {cards} into an empty line", cards=a(self.who.limited(yours(noun))))


class Search(_Verb):
    verb: Literal["search"]
    count: PositiveInt
    take: tuple[Who, ...] = Field(min_length=1)
    """One card for each."""
    enters: bool = False
    """What is taken goes to a line, and not to the hand."""
    rest: Literal["retire", "leave", "under", "arrange"] = "retire"

    def words(self, me: Words) -> Words:
        cards = listed(who.some(self.take.count(who)) for who in dict.fromkeys(self.take))
        taking = (
            Text("bring {cards} into an empty line", cards=cards)
            if self.enters
            else Text("take {cards}", cards=cards)
        )
        rest = {
            "retire": Text("retire the others"),
            "leave": Text("leave the others on top"),
            "under": Text("put the others under your deck"),
            "arrange": Text("arrange the others on top"),
        }[self.rest]
        return listed(
            [Plural("show your top {count} card", "show your top {count} cards", self.count), taking, rest]
        )


class Peek(_Verb):
    verb: Literal["peek"]
    secret: bool = False
    scenes: bool = False

    def words(self, me: Words) -> Words:
        return {
            (False, False): Text("show your top card, then leave it or put it under your deck"),
            (False, True): Text("show your top scene, then leave it or put it under your scene deck"),
            (True, False): Text("look at your top card, then leave it or put it under your deck"),
            (True, True): Text("look at your top scene, then leave it or put it under your scene deck"),
        }[self.secret, self.scenes]


class Wager(_Verb):
    verb: Literal["wager"]
    who: Who
    draw: PositiveInt

    def words(self, me: Words) -> Words:
        return Plural(
            "show your top card, and draw {count} if it is {kind}",
            "show your top card, and draw {count} if it is {kind}",
            self.draw,
            kind=self.who.some(),
        )


# Scenes


def _scenes(count: int, *, rival: bool = False, tapped: bool = False) -> Text:
    if count == 1 and tapped:
        return Text("one of your rival's tapped scenes") if rival else Text("one of your tapped scenes")
    if count == 1:
        return Text("one of your rival's scenes") if rival else Text("one of your scenes")
    return {
        (False, False): Plural("{count} of your scenes", "{count} of your scenes", count),
        (False, True): Plural("{count} of your tapped scenes", "{count} of your tapped scenes", count),
        (True, False): Plural("{count} of your rival's scenes", "{count} of your rival's scenes", count),
        (True, True): Plural(
            "{count} of your rival's tapped scenes", "{count} of your rival's tapped scenes", count
        ),
    }[rival, tapped]


class Untap(_Verb):
    verb: Literal["untap"]
    count: PositiveInt = 1

    def words(self, me: Words) -> Words:
        return Text("untap {scenes}", scenes=_scenes(self.count))


class Turn(_Verb):
    verb: Literal["turn"]
    face: Literal["up", "down"]
    count: PositiveInt = 1
    rival: bool = False
    untap: bool = False
    """Only a tapped scene will do, and it untaps."""

    def words(self, me: Words) -> Words:
        scenes = _scenes(self.count, rival=self.rival, tapped=self.untap)
        return {
            ("up", False): Text("turn {scenes} face up", scenes=scenes),
            ("down", False): Text("turn {scenes} face down", scenes=scenes),
            ("up", True): Text("turn {scenes} face up and untap it", scenes=scenes),
            ("down", True): Text("turn {scenes} face down and untap it", scenes=scenes),
        }[self.face, self.untap]


def gained(gain: Words, *, down: bool, tapped: bool) -> Words:
    """Adds how the scene lies."""
    return {
        (False, False): gain,
        (False, True): Text("{gain_scene}, tapped", gain_scene=gain),
        (True, False): Text("{gain_scene}, face down", gain_scene=gain),
        (True, True): Text("{gain_scene}, face down and tapped", gain_scene=gain),
    }[down, tapped]


class Gain(_Verb):
    verb: Literal["gain"]
    rival: bool = False
    tapped: bool = False
    down: bool = False
    among: PositiveInt = 1
    """How many are shown to choose from."""

    def words(self, me: Words) -> Words:
        if self.among == 1:
            gain: Words = Text("your rival gains a scene") if self.rival else Text("gain a scene")
            return gained(gain, down=self.down, tapped=self.tapped)
        gain = gained(
            Text("they gain one") if self.rival else Text("gain one"), down=self.down, tapped=self.tapped
        )
        if self.rival:
            show = Plural(
                "show your rival's top {count} scene", "show your rival's top {count} scenes", self.among
            )
        else:
            show = Plural("show your top {count} scene", "show your top {count} scenes", self.among)
        return Text("{show_scenes}, {gain_one}, and put the others under", show_scenes=show, gain_one=gain)


class Spoil(_Verb):
    """The verbs that single out one of the rival's scenes."""

    verb: Literal["bury", "block"]

    def words(self, me: Words) -> Words:
        if self.verb == "bury":
            return Text("put one of your rival's scenes under their scene deck")
        return Text("one of your rival's face-up scenes cannot boost this turn")


# Plans


class Plan(_Verb):
    verb: Literal["plan"]
    source: Literal["deck", "hand", "retired", "self"] = "deck"
    who: Who = Who(kinds=PLAYED)
    """Which retired cards will do."""

    def words(self, me: Words) -> Words:
        return {
            "deck": Text("make your top card a plan"),
            "hand": Text("make a card from your hand a plan"),
            "retired": Text("make {card} a plan", card=a(self.who.limited(yours(retired(self.who.noun()))))),
            "self": Text("make {card} a plan", card=me),
        }[self.source]


class Look(_Verb):
    verb: Literal["look"]
    rival: bool = False
    count: PositiveInt | None = None
    """None means all."""

    def words(self, me: Words) -> Words:
        if self.count is None:
            return (
                Text("look at all of your rival's plans") if self.rival else Text("look at all of your plans")
            )
        if self.count == 1:
            return (
                Text("look at one of your rival's plans") if self.rival else Text("look at one of your plans")
            )
        if self.rival:
            return Plural(
                "look at {count} of your rival's plans", "look at {count} of your rival's plans", self.count
            )
        return Plural("look at {count} of your plans", "look at {count} of your plans", self.count)


class Rework(_Verb):
    verb: Literal["rearrange", "uncover"]

    def words(self, me: Words) -> Words:
        if self.verb == "rearrange":
            return Text("look at your plans and rearrange them")
        return Text("uncover any one of your rival's plans")


# In force until the turn ends


class Bounty(_Verb):
    verb: Literal["bounty"]
    rival: bool = True

    def words(self, me: Words) -> Words:
        if self.rival:
            return Text("this turn, draw 1 whenever contact retires a rival character")
        return Text("this turn, draw 1 whenever contact retires a character of yours")


class Cheapen(_Verb):
    verb: Literal["cheapen"]
    by: PositiveInt
    who: Who

    def words(self, me: Words) -> Words:
        return Text(
            "your next {noun} this turn costs {amount} less",
            noun=self.who.limited(self.who.noun()),
            amount=self.by,
        )


class Foil(_Verb):
    verb: Literal["foil"]

    def words(self, me: Words) -> Words:
        return Text("this turn, your rival's uncovered plans go to their hand without any Pre-plan")


Aimed: TypeAlias = Inspire | Mark
Lasting: TypeAlias = Bounty | Cheapen | Foil
Verb: TypeAlias = Annotated[
    Aimed | Switch | Enter | Draw | Shed | Recover | Search | Peek | Wager
    | Untap | Turn | Gain | Spoil | Plan | Look | Rework | Lasting,
    Field(discriminator="verb"),
]  # fmt: skip
