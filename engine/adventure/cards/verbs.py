"""What a card, a Task, an ability or a Setback can do. Each verb words itself.

A verb's text is a whole clause: an order ("draw 1 card") or a statement ("everyone draws 1 card"). It is
never an infinitive, even where English puts "to" before it. A template that does so calls it `{orders}`.

Field names, `goods` among them, are the pack format and are stored with each game.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, ClassVar, Literal, TypeAlias

from pydantic import AfterValidator, Field

from engine.adventure.cards.currencies import Amounts, Currency, listed, words
from engine.core.data import Data
from engine.core.text import Plural, Text, Words, capital, either, joined

Count = Annotated[int, Field(ge=1, le=20, strict=True)]
Mark = Literal["moon", "mountain", "star", "autobot", "decepticon"]
"""A Trait or a Keyword."""
Who = Literal["you", "friend", "everyone"]
Priced = Literal["card", "ally", "action", "artifact", "task", "move", "trouble"]

TOKEN_COPIES = 3
"""How many Mini-Cassettes there are, and how many Dinobots."""
MARKS: dict[Mark, Words] = {
    "moon": Text("Moon"),
    "mountain": Text("Mountain"),
    "star": Text("Star"),
    "autobot": "Autobot",
    "decepticon": "Decepticon",
}
_PRICED: dict[Priced, Text] = {
    "card": Text("Row cards"),
    "ally": Text("Allies"),
    "action": Text("Actions"),
    "artifact": Text("Artifacts"),
    "task": Text("Tasks"),
    "move": Text("moves"),
    "trouble": Text("Chaos and Situations"),
}


def _no_dinobots(amounts: dict[Currency, int]) -> dict[Currency, int]:
    if "dinobot" in amounts:
        raise ValueError("Dinobots come only from the verb `dinobots`")
    return amounts


PrintedAmounts = Annotated[dict[Currency, Count], AfterValidator(_no_dinobots)]
SomePrintedAmounts = Annotated[PrintedAmounts, Field(min_length=1)]


class Verb(Data):
    statement: ClassVar[bool] = False
    """Its text has a subject of its own."""

    @property
    def text(self) -> Words:
        raise NotImplementedError

    @property
    def order(self) -> Words:
        """Its text without "you may", for after a price: to pay is to choose it."""
        return self.text

    def gist(self, *, first: bool) -> Words:
        """Shorter, for a list of Tasks, where the first reward follows an arrow."""
        return self.text

    @property
    def plain(self) -> bool:
        """It asks nothing and does no harm, so `Play all` may do it."""
        return False

    @property
    def command(self) -> bool:
        """Its text tells the player to do something, so it can follow "to"."""
        return not self.statement and getattr(self, "who", "you") == "you"


def sentence(clause: Words) -> Words:
    return capital(Text("{clause}.", clause=clause))


def sentences(verbs: Iterable[Verb]) -> Words:
    return joined(sentence(verb.text) for verb in verbs)


def clauses(verbs: Iterable[Verb]) -> Words:
    return listed(verb.text for verb in verbs)


def orders(verbs: Sequence[Verb]) -> Words:
    """What a price buys, or nothing unless all of it is for the player to do."""
    return listed(verb.order for verb in verbs) if all(verb.command for verb in verbs) else ""


def paying(cost: Amounts, verbs: Sequence[Verb]) -> Text:
    if bought := orders(verbs):
        return Text("pay {cost} to {orders}", cost=words(cost, cost=True), orders=bought)
    return Text("pay {cost}: {effects}", cost=words(cost, cost=True), effects=clauses(verbs))


def by_amount(changes: Mapping[Priced, int]) -> dict[int, Words]:
    """What each change of price falls on."""
    return {
        amount: listed(_PRICED[on] for on in changes if changes[on] == amount) for amount in changes.values()
    }


class Gain(Verb):
    do: Literal["gain"] = "gain"
    goods: SomePrintedAmounts
    who: Who = "you"

    @property
    def text(self) -> Words:
        return self._gains(words(self.goods))

    def gist(self, *, first: bool) -> Words:
        goods = words(self.goods, short=True)
        return goods if first and self.who == "you" else self._gains(goods)

    def _gains(self, goods: Words) -> Text:
        return {
            "you": Text("gain {goods}", goods=goods),
            "friend": Text("a player of your choice gains {goods}", goods=goods),
            "everyone": Text("everyone gains {goods}", goods=goods),
        }[self.who]

    @property
    def plain(self) -> bool:
        return self.who != "friend" and "cube" not in self.goods


class Choose(Verb):
    do: Literal["choose"]
    among: Annotated[tuple[SomePrintedAmounts, ...], Field(min_length=2, max_length=6)]

    @property
    def text(self) -> Words:
        return Text("gain {goods}", goods=either(map(words, self.among)))

    def gist(self, *, first: bool) -> Words:
        goods = either(words(each, short=True) for each in self.among)
        return goods if first else Text("gain {goods}", goods=goods)


class Draw(Verb):
    do: Literal["draw"]
    count: Count = 1
    who: Who = "you"

    @property
    def text(self) -> Words:
        return {
            "you": Plural("draw {count} card", "draw {count} cards", self.count),
            "friend": Plural(
                "a player of your choice draws {count} card",
                "a player of your choice draws {count} cards",
                self.count,
            ),
            "everyone": Plural("everyone draws {count} card", "everyone draws {count} cards", self.count),
        }[self.who]

    @property
    def plain(self) -> bool:
        return self.who != "friend"


class Discard(Verb):
    do: Literal["discard"]
    count: Count = 1
    who: Who = "you"

    @property
    def text(self) -> Words:
        return {
            "you": Plural("discard {count} card", "discard {count} cards", self.count),
            "friend": Plural(
                "a player of your choice discards {count} card",
                "a player of your choice discards {count} cards",
                self.count,
            ),
            "everyone": Plural(
                "everyone discards {count} card", "everyone discards {count} cards", self.count
            ),
        }[self.who]


class Remove(Verb):
    """Your own cards, out of the game, if you wish."""

    do: Literal["remove"]
    count: Count = 1
    hand: bool = False
    """From the hand too, and not only the discards."""

    @property
    def text(self) -> Words:
        if self.count == 1:
            return Text("remove 1 held or discarded card") if self.hand else Text("remove 1 discarded card")
        if self.hand:
            return Plural(
                "remove up to {count} held or discarded card",
                "remove up to {count} held or discarded cards",
                self.count,
            )
        return Plural(
            "remove up to {count} discarded card", "remove up to {count} discarded cards", self.count
        )


class Discount(Verb):
    do: Literal["discount"]
    on: Priced
    amount: Count = 1
    statement: ClassVar[bool] = True

    @property
    def text(self) -> Words:
        return Text("{things} cost {amount} less this turn", things=_PRICED[self.on], amount=self.amount)

    @property
    def plain(self) -> bool:
        return True


class Travel(Verb):
    do: Literal["travel"]
    who: Literal["you", "friend"] = "you"

    @property
    def text(self) -> Words:
        if self.who == "you":
            return Text("you may move your standee for free")
        return Text("you may move any standee for free")

    @property
    def order(self) -> Words:
        return Text("move your standee for free") if self.who == "you" else Text("move any standee for free")

    @property
    def command(self) -> bool:
        return True


class Clear(Verb):
    do: Literal["clear"]
    count: Count = 1

    @property
    def text(self) -> Words:
        return Plural("remove {count} Cloud", "remove {count} Clouds", self.count)


class Discover(Verb):
    do: Literal["discover"]
    mark: Mark
    goods: SomePrintedAmounts
    every: Count = 1

    @property
    def text(self) -> Words:
        mark, goods = MARKS[self.mark], words(self.goods)
        if self.every == 1:
            return Text("Discover {mark}: {goods} for each", mark=mark, goods=goods)
        return Text("Discover {mark}: {goods} for every {number}", mark=mark, goods=goods, number=self.every)

    @property
    def plain(self) -> bool:
        return "cube" not in self.goods


class Take(Verb):
    do: Literal["take"]
    most: Count

    @property
    def text(self) -> Words:
        return Text("you may take a Row card of cost {most} or less into your discards", most=self.most)

    @property
    def order(self) -> Words:
        return Text("take a Row card of cost {most} or less into your discards", most=self.most)


class Flip(Verb):
    do: Literal["flip"]

    @property
    def text(self) -> Words:
        return Text("you may flip your Character for free")

    @property
    def order(self) -> Words:
        return Text("flip your Character for free")


class Charge(Verb):
    do: Literal["charge"]
    who: Who = "you"

    @property
    def text(self) -> Words:
        return {
            "you": Text("complete a Battery"),
            "friend": Text("a player of your choice completes a Battery"),
            "everyone": Text("everyone completes a Battery"),
        }[self.who]


class Bonus(Verb):
    """A Pet's bonus for its own pony."""

    do: Literal["bonus"]
    pony: str
    effects: "SomeEffects"
    statement: ClassVar[bool] = True

    @property
    def text(self) -> Words:
        return Text("if you are {pony}, {effects}", pony=self.pony, effects=clauses(self.effects))

    @property
    def plain(self) -> bool:
        return all(verb.plain for verb in self.effects)


class Trade(Verb):
    do: Literal["trade"]
    cost: SomePrintedAmounts
    effects: "SomeEffects"

    @property
    def text(self) -> Words:
        cost = words(self.cost, cost=True)
        if bought := orders(self.effects):
            return Text("you may pay {cost} to {orders}", cost=cost, orders=bought)
        return Text("you may pay {cost}: {effects}", cost=cost, effects=clauses(self.effects))

    @property
    def order(self) -> Words:
        return paying(self.cost, self.effects)


class Lasso(Verb):
    do: Literal["lasso"]

    @property
    def text(self) -> Words:
        return Text("lasso a Row card, to buy into your hand at half price on a later turn")


class Cassettes(Verb):
    do: Literal["cassettes"]

    @property
    def text(self) -> Words:
        return Plural(
            "place {count} Mini-Cassette on a Location, good for a Task there from afar",
            "place {count} Mini-Cassettes on Locations, each good for a Task there from afar",
            TOKEN_COPIES,
        )


class Dinobots(Verb):
    do: Literal["dinobots"]

    @property
    def text(self) -> Words:
        return Plural(
            "share out {count} Dinobot, worth 2 Help, Info or Move",
            "share out {count} Dinobots, each worth 2 Help, Info or Move",
            TOKEN_COPIES,
        )


class Bridge(Verb):
    do: Literal["bridge"]

    @property
    def text(self) -> Words:
        return Text("open the Space Bridge to an extra Location, 1 Energon away")


class Clouds(Verb):
    do: Literal["clouds"]
    count: Count = 1
    per_discarded_location: bool = False

    @property
    def text(self) -> Words:
        if self.per_discarded_location:
            return Plural(
                "put {count} Cloud on the Final Challenge for each discarded Location",
                "put {count} Clouds on the Final Challenge for each discarded Location",
                self.count,
            )
        return Plural(
            "put {count} Cloud on the Final Challenge",
            "put {count} Clouds on the Final Challenge",
            self.count,
        )


class Lose(Verb):
    do: Literal["lose"]
    goods: SomePrintedAmounts
    who: Who = "you"

    @property
    def text(self) -> Words:
        goods = words(self.goods)
        return {
            "you": Text("lose {goods}", goods=goods),
            "friend": Text("a player of your choice loses {goods}", goods=goods),
            "everyone": Text("everyone loses {goods}", goods=goods),
        }[self.who]


class Mill(Verb):
    do: Literal["mill"]
    count: Count

    @property
    def text(self) -> Words:
        return Plural(
            "discard the top {count} card of the Adventure Deck",
            "discard the top {count} cards of the Adventure Deck",
            self.count,
        )


class Drain(Verb):
    do: Literal["drain"]
    statement: ClassVar[bool] = True

    @property
    def text(self) -> Words:
        return Text("everyone's Batteries become incomplete")


class Recall(Verb):
    do: Literal["recall"]
    statement: ClassVar[bool] = True

    @property
    def text(self) -> Words:
        return Text("every standee moves to the Central Location")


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
