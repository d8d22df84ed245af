"""What abilities can do. Each verb words itself, so the text shown is always the text enforced."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, PositiveInt

from engine.core.data import Data
from engine.core.english import counted, listed
from engine.duel.cards.who import PLAYED, SELF, Count, Have, Target, Who


class _Verb(Data):
    given: Have | None = None
    """This step is left out unless it holds."""


# Characters in the lines


class Inspire(_Verb):
    verb: Literal["inspire"]
    by: int
    to: Target
    per: Count | None = None

    def words(self, me: str) -> str:
        whom, gift = self.to.words(me), f"{self.by:+} inspo this turn{self.per.per if self.per else ''}"
        return f"give {gift} to {whom}" if self.to.limits else f"give {whom} {gift}"


class Mark(_Verb):
    """The verbs that need nothing but their targets."""

    verb: Literal["protect", "retire", "remove", "tap", "treat", "untreat", "strip", "move"]
    to: Target = SELF

    def words(self, me: str) -> str:
        whom = self.to.words(me)
        bare = whom.removesuffix(" wearing an item")
        return {
            "protect": f"{whom} survives any contact this turn",
            "retire": f"retire {whom}",
            "remove": f"remove {whom} from the game",
            "tap": f"tap {whom}",
            "treat": f"give a Treat to {'each of ' * (self.to.count > 1)}{whom}",
            "untreat": f"take the Treat off {whom}",
            "strip": "retire this item" if whom == "the wearer" else f"retire the item on {bare}",
            "move": f"move {whom} to an empty line",
        }[self.verb]


class Switch(_Verb):
    verb: Literal["switch"]
    rival: bool = False

    def words(self, me: str) -> str:
        return f"switch two {'rival' if self.rival else 'of your'} characters"


class Enter(_Verb):
    """A Pre-plan puts its own card into play."""

    verb: Literal["enter"]

    def words(self, me: str) -> str:
        return "put this on a character of yours" if me == "the wearer" else "this enters an empty line"


# Hands, decks and retired cards


class Draw(_Verb):
    verb: Literal["draw"]
    count: PositiveInt = 1
    both: bool = False
    per: Count | None = None

    def words(self, me: str) -> str:
        return f"{'both players ' * self.both}draw {self.count}{self.per.per if self.per else ''}"


class Shed(_Verb):
    """The verbs that only send cards away."""

    verb: Literal["discard", "tuck", "mill", "snatch"]
    count: PositiveInt = 1

    def words(self, me: str) -> str:
        cards = counted(self.count, "card")
        return {
            "discard": f"discard {self.count}",
            "tuck": f"put {cards} from your hand under your deck",
            "mill": f"retire your top {cards}",
            "snatch": f"retire {cards} at random from your rival's hand",
        }[self.verb]


class Recover(_Verb):
    verb: Literal["recover", "recruit"]
    who: Who

    def words(self, me: str) -> str:
        if self.verb == "recover":
            return f"take back a retired {self.who.noun()}{self.who.limits}"
        return f"bring a retired {self.who.noun()} of yours{self.who.limits} into an empty line"


class Search(_Verb):
    verb: Literal["search"]
    count: PositiveInt
    take: tuple[Who, ...] = Field(min_length=1)
    """One card for each."""
    enters: bool = False
    """What is taken goes to a line, and not to the hand."""
    rest: Literal["retire", "leave", "under", "arrange"] = "retire"

    def words(self, me: str) -> str:
        taken = listed(who.some(self.take.count(who)) for who in dict.fromkeys(self.take))
        taking = f"bring {taken} into an empty line" if self.enters else f"take {taken}"
        rest = {
            "retire": "retire the others",
            "leave": "leave the others on top",
            "under": "put the others under your deck",
            "arrange": "arrange the others on top",
        }[self.rest]
        return f"show your top {self.count} cards, {taking} and {rest}"


class Peek(_Verb):
    verb: Literal["peek"]
    secret: bool = False
    scenes: bool = False

    def words(self, me: str) -> str:
        top, deck = ("scene", "scene deck") if self.scenes else ("card", "deck")
        seeing = "look at" if self.secret else "show"
        return f"{seeing} your top {top}, then leave it or put it under your {deck}"


class Wager(_Verb):
    verb: Literal["wager"]
    who: Who
    draw: PositiveInt

    def words(self, me: str) -> str:
        return f"show your top card, and draw {self.draw} if it is {self.who.some()}"


# Scenes


def _scenes(count: int, kind: str, *, rival: bool = False) -> str:
    return "{} of {} {}scenes".format(
        "one" if count == 1 else count, "your rival's" if rival else "your", kind
    )


class Untap(_Verb):
    verb: Literal["untap"]
    count: PositiveInt = 1

    def words(self, me: str) -> str:
        return f"untap {_scenes(self.count, '')}"


class Turn(_Verb):
    verb: Literal["turn"]
    face: Literal["up", "down"]
    count: PositiveInt = 1
    rival: bool = False
    untap: bool = False
    """Only a tapped scene will do, and it untaps."""

    def words(self, me: str) -> str:
        scenes = _scenes(self.count, "tapped " * self.untap, rival=self.rival)
        return f"turn {scenes} face {self.face}" + " and untap it" * self.untap


class Gain(_Verb):
    verb: Literal["gain"]
    rival: bool = False
    tapped: bool = False
    down: bool = False
    among: PositiveInt = 1
    """How many are shown to choose from."""

    def words(self, me: str) -> str:
        how = ", " + listed(["face down"] * self.down + ["tapped"] * self.tapped)
        how *= self.down or self.tapped
        if self.among > 1:
            whose, gains = ("your rival's", "they gain") if self.rival else ("your", "gain")
            return f"show {whose} top {self.among} scenes, {gains} one{how}, and put the others under"
        return f"{'your rival gains' if self.rival else 'gain'} a scene{how}"


class Spoil(_Verb):
    """The verbs that single out one of the rival's scenes."""

    verb: Literal["bury", "block"]

    def words(self, me: str) -> str:
        if self.verb == "bury":
            return f"put {_scenes(1, '', rival=True)} under their scene deck"
        return f"{_scenes(1, 'face-up ', rival=True)} cannot boost this turn"


# Plans


class Plan(_Verb):
    verb: Literal["plan"]
    source: Literal["deck", "hand", "retired", "self"] = "deck"
    who: Who = Who(kinds=PLAYED)
    """Which retired cards will do."""

    def words(self, me: str) -> str:
        card = {
            "deck": "your top card",
            "hand": "a card from your hand",
            "retired": f"a retired {self.who.noun()} of yours{self.who.limits}",
            "self": me,
        }[self.source]
        return f"make {card} a plan"


class Look(_Verb):
    verb: Literal["look"]
    rival: bool = False
    count: PositiveInt | None = None
    """None means all."""

    def words(self, me: str) -> str:
        some = {None: "all", 1: "one"}.get(self.count, self.count)
        return "look at {} of {} plans".format(some, "your rival's" if self.rival else "your")


class Rework(_Verb):
    verb: Literal["rearrange", "uncover"]

    def words(self, me: str) -> str:
        if self.verb == "rearrange":
            return "look at your plans and rearrange them"
        return "uncover any one of your rival's plans"


# In force until the turn ends


class Bounty(_Verb):
    verb: Literal["bounty"]
    rival: bool = True

    def words(self, me: str) -> str:
        whom = "a rival character" if self.rival else "a character of yours"
        return f"this turn, draw 1 whenever contact retires {whom}"


class Cheapen(_Verb):
    verb: Literal["cheapen"]
    by: PositiveInt
    who: Who

    def words(self, me: str) -> str:
        return f"your next {self.who.noun()}{self.who.limits} this turn costs {self.by} less"


class Foil(_Verb):
    verb: Literal["foil"]

    def words(self, me: str) -> str:
        return "this turn, your rival's uncovered plans go to their hand without any Pre-plan"


Aimed: TypeAlias = Inspire | Mark
Lasting: TypeAlias = Bounty | Cheapen | Foil
Verb: TypeAlias = Annotated[
    Aimed | Switch | Enter | Draw | Shed | Recover | Search | Peek | Wager
    | Untap | Turn | Gain | Spoil | Plan | Look | Rework | Lasting,
    Field(discriminator="verb"),
]  # fmt: skip
