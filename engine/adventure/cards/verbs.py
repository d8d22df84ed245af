"""What a card, a Task, an ability or a Setback can do. Each verb words itself.

Field names, `goods` among them, are the pack format and are stored with each game.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, ClassVar, Literal, TypeAlias

from pydantic import AfterValidator, Field

from engine.adventure.cards.currencies import Currency, listed, words
from engine.core.data import Data
from engine.core.english import counted, sentence

Count = Annotated[int, Field(ge=1, le=20, strict=True)]
Mark = Literal["moon", "mountain", "star", "autobot", "decepticon"]
"""A Trait or a Keyword."""
Who = Literal["you", "friend", "everyone"]
Priced = Literal["card", "ally", "action", "artifact", "task", "move", "trouble"]

TOKEN_COPIES = 3
"""How many Mini-Cassettes there are, and how many Dinobots."""
_PRICED: dict[Priced, str] = {
    "card": "Row cards",
    "ally": "Allies",
    "action": "Actions",
    "artifact": "Artifacts",
    "task": "Tasks",
    "move": "moves",
    "trouble": "Chaos and Situations",
}


def _no_dinobots(amounts: dict[Currency, int]) -> dict[Currency, int]:
    if "dinobot" in amounts:
        raise ValueError("Dinobots come only from the verb `dinobots`")
    return amounts


PrintedAmounts = Annotated[dict[Currency, Count], AfterValidator(_no_dinobots)]
SomePrintedAmounts = Annotated[PrintedAmounts, Field(min_length=1)]


class Verb(Data):
    optional: ClassVar[bool] = False
    statement: ClassVar[bool] = False
    """Its clause has a subject of its own."""

    @property
    def clause(self) -> str:
        raise NotImplementedError

    @property
    def text(self) -> str:
        return "you may " * self.optional + self.clause

    def gist(self, *, first: bool) -> str:
        """Shorter, for a list of Tasks, where the first reward follows an arrow."""
        return self.text

    @property
    def plain(self) -> bool:
        """It asks nothing and does no harm, so `Play all` may do it."""
        return False

    @property
    def command(self) -> bool:
        """Its text tells the player to do something, so it can follow "to"."""
        return self.optional or (not self.statement and getattr(self, "who", "you") == "you")


def _subject(who: Who, verb: str) -> str:
    return {"you": verb, "friend": f"a player of your choice {verb}s", "everyone": f"everyone {verb}s"}[who]


def sentences(verbs: Iterable[Verb]) -> str:
    return " ".join(sentence(verb.text) for verb in verbs)


def clauses(verbs: Iterable[Verb]) -> str:
    return listed(verb.text for verb in verbs)


def in_return(verbs: Sequence[Verb]) -> str:
    """To follow a price: " to draw 1 card", but ": everyone draws 1 card"."""
    if all(verb.command for verb in verbs):
        return f" to {listed(verb.clause for verb in verbs)}"
    return f": {clauses(verbs)}"


def price_changes(changes: Mapping[Priced, int], way: Literal["more", "less"]) -> list[str]:
    return [
        f"{listed(_PRICED[on] for on in changes if changes[on] == amount)} cost {amount} {way}"
        for amount in dict.fromkeys(changes.values())
    ]


class Gain(Verb):
    do: Literal["gain"] = "gain"
    goods: SomePrintedAmounts
    who: Who = "you"

    @property
    def clause(self) -> str:
        return f"{_subject(self.who, 'gain')} {words(self.goods)}"

    def gist(self, *, first: bool) -> str:
        gains = "" if first and self.who == "you" else f"{_subject(self.who, 'gain')} "
        return gains + words(self.goods, short=True)

    @property
    def plain(self) -> bool:
        return self.who != "friend" and "cube" not in self.goods


class Choose(Verb):
    do: Literal["choose"]
    among: Annotated[tuple[SomePrintedAmounts, ...], Field(min_length=2, max_length=6)]

    @property
    def clause(self) -> str:
        return f"gain {listed(map(words, self.among), 'or')}"

    def gist(self, *, first: bool) -> str:
        return "gain " * (not first) + listed((words(each, short=True) for each in self.among), "or")


class Draw(Verb):
    do: Literal["draw"]
    count: Count = 1
    who: Who = "you"

    @property
    def clause(self) -> str:
        return f"{_subject(self.who, 'draw')} {counted(self.count, 'card')}"

    @property
    def plain(self) -> bool:
        return self.who != "friend"


class Discard(Verb):
    do: Literal["discard"]
    count: Count = 1
    who: Who = "you"

    @property
    def clause(self) -> str:
        return f"{_subject(self.who, 'discard')} {counted(self.count, 'card')}"


class Remove(Verb):
    """Your own cards, out of the game, if you wish."""

    do: Literal["remove"]
    count: Count = 1
    hand: bool = False
    """From the hand too, and not only the discards."""

    @property
    def clause(self) -> str:
        pile = "held or discarded" if self.hand else "discarded"
        return f"{'remove' if self.count == 1 else 'remove up to'} {counted(self.count, f'{pile} card')}"


class Discount(Verb):
    do: Literal["discount"]
    on: Priced
    amount: Count = 1
    statement: ClassVar[bool] = True

    @property
    def clause(self) -> str:
        return f"{_PRICED[self.on]} cost {self.amount} less this turn"

    @property
    def plain(self) -> bool:
        return True


class Travel(Verb):
    do: Literal["travel"]
    who: Literal["you", "friend"] = "you"
    optional: ClassVar[bool] = True

    @property
    def clause(self) -> str:
        return f"move {'your' if self.who == 'you' else 'any'} standee for free"


class Clear(Verb):
    do: Literal["clear"]
    count: Count = 1

    @property
    def clause(self) -> str:
        return f"remove {counted(self.count, 'Cloud')}"


class Discover(Verb):
    do: Literal["discover"]
    mark: Mark
    goods: SomePrintedAmounts
    every: Count = 1

    @property
    def clause(self) -> str:
        each = "each" if self.every == 1 else f"every {self.every}"
        return f"Discover {self.mark.title()}: {words(self.goods)} for {each}"

    @property
    def plain(self) -> bool:
        return "cube" not in self.goods


class Take(Verb):
    do: Literal["take"]
    most: Count
    optional: ClassVar[bool] = True

    @property
    def clause(self) -> str:
        return f"take a Row card of cost {self.most} or less into your discards"


class Flip(Verb):
    do: Literal["flip"]
    optional: ClassVar[bool] = True

    @property
    def clause(self) -> str:
        return "flip your Character for free"


class Charge(Verb):
    do: Literal["charge"]
    who: Who = "you"

    @property
    def clause(self) -> str:
        return f"{_subject(self.who, 'complete')} a Battery"


class Bonus(Verb):
    """A Pet's bonus for its own pony."""

    do: Literal["bonus"]
    pony: str
    effects: "SomeEffects"
    statement: ClassVar[bool] = True

    @property
    def clause(self) -> str:
        return f"if you are {self.pony}, {clauses(self.effects)}"

    @property
    def plain(self) -> bool:
        return all(verb.plain for verb in self.effects)


class Trade(Verb):
    do: Literal["trade"]
    cost: SomePrintedAmounts
    effects: "SomeEffects"
    optional: ClassVar[bool] = True

    @property
    def clause(self) -> str:
        return f"pay {words(self.cost, cost=True)}{in_return(self.effects)}"


class Lasso(Verb):
    do: Literal["lasso"]

    @property
    def clause(self) -> str:
        return "lasso a Row card, to buy into your hand at half price on a later turn"


class Cassettes(Verb):
    do: Literal["cassettes"]

    @property
    def clause(self) -> str:
        return f"place {TOKEN_COPIES} Mini-Cassettes on Locations, each good for a Task there from afar"


class Dinobots(Verb):
    do: Literal["dinobots"]

    @property
    def clause(self) -> str:
        return f"share out {TOKEN_COPIES} Dinobots, each worth 2 Help, Info or Move"


class Bridge(Verb):
    do: Literal["bridge"]

    @property
    def clause(self) -> str:
        return "open the Space Bridge to an extra Location, 1 Energon away"


class Clouds(Verb):
    do: Literal["clouds"]
    count: Count = 1
    per_discarded_location: bool = False

    @property
    def clause(self) -> str:
        each = " for each discarded Location" if self.per_discarded_location else ""
        return f"put {counted(self.count, 'Cloud')} on the Final Challenge{each}"


class Lose(Verb):
    do: Literal["lose"]
    goods: SomePrintedAmounts
    who: Who = "you"

    @property
    def clause(self) -> str:
        return f"{_subject(self.who, 'lose')} {words(self.goods)}"


class Mill(Verb):
    do: Literal["mill"]
    count: Count

    @property
    def clause(self) -> str:
        return f"discard the top {counted(self.count, 'card')} of the Adventure Deck"


class Drain(Verb):
    do: Literal["drain"]
    statement: ClassVar[bool] = True

    @property
    def clause(self) -> str:
        return "everyone's Batteries become incomplete"


class Recall(Verb):
    do: Literal["recall"]
    statement: ClassVar[bool] = True

    @property
    def clause(self) -> str:
        return "every standee moves to the Central Location"


AnyVerb: TypeAlias = Annotated[
    (Gain | Choose | Draw | Discard | Remove | Discount | Travel | Clear | Discover | Take | Flip | Charge)
    | (Bonus | Trade | Lasso | Cassettes | Dinobots | Bridge)
    | (Clouds | Lose | Mill | Drain | Recall),
    Field(discriminator="do"),
]
Effects: TypeAlias = tuple[AnyVerb, ...]
SomeEffects: TypeAlias = Annotated[Effects, Field(min_length=1)]
Bonus.model_rebuild()
Trade.model_rebuild()
