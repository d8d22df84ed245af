"""Powers over players: their hands, points and turns."""

from typing import Literal

from engine.core.text import Plural, Text, Words
from engine.shipfic.cards.base import ONE, Number, counted_cards, counted_points
from engine.shipfic.cards.verbs.verb import Verb
from engine.shipfic.cards.who import ANYPONY, Who


class Steal(Verb):
    do: Literal["steal"] = "steal"
    side: Literal["left", "right"]

    def clause(self) -> Words:
        if self.side == "left":
            return Text("steal a random card from the next player (on your left)")
        return Text("steal a random card from the previous player (on your right)")


class Rob(Verb):
    do: Literal["rob"] = "rob"
    look: bool
    take: bool = True

    def clause(self) -> Words:
        if not self.look:
            return Text("steal a random card from a player you choose")
        if self.take:
            return Text("look at the hand of a player you choose, and take a card from it")
        return Text("look at the hand of a player you choose")


class Barter(Verb):
    do: Literal["barter"] = "barter"

    def clause(self) -> Words:
        return Text("pick another player, so that each of you sees the other's hand and takes a card from it")


class Deal(Verb):
    """Some players draw, or discard from their hands."""

    do: Literal["deal"] = "deal"
    players: Literal["you", "others", "all", "chosen", "next"]
    how: Literal["draw", "discard", "discard-at-random", "discard-all"]
    count: Number = ONE
    pile: Literal["pony", "ship"] | None = None
    who: Who = ANYPONY
    """With `pile`, it limits what is discarded."""

    def cards(self) -> Words:
        named = self.who.words(self.count) if self.who != ANYPONY else None
        if self.how != "discard-at-random":
            return named or counted_cards(self.count, self.pile)
        if named:
            return Text("{ponies} at random", ponies=named)
        return {
            "pony": Plural("{count} random Pony card", "{count} random Pony cards", self.count),
            "ship": Plural("{count} random Ship card", "{count} random Ship cards", self.count),
            None: Plural("{count} random card", "{count} random cards", self.count),
        }[self.pile]

    def clause(self) -> Words:
        if self.how == "discard-all":
            return Text("discard your hand")
        if self.players == "you" and self.how == "draw":
            return Text("draw {cards}", cards=self.cards())
        if self.players == "you":
            return Text("discard {cards} from your hand", cards=self.cards())
        players = {
            "others": Text("every other player"),
            "all": Text("everyone"),
            "chosen": Text("another player of your choice"),
            "next": Text("the next player"),
        }[self.players]
        if self.how == "draw":
            return Text("have {players} draw {cards}", players=players, cards=self.cards())
        return Text("have {players} discard {cards}", players=players, cards=self.cards())


class Hands(Verb):
    do: Literal["hands"] = "hands"
    how: Literal["pilfer", "shuffle", "rotate", "redraw"]

    def clause(self) -> Words:
        return {
            "pilfer": Text("have everyone steal a random card from the next player"),
            "shuffle": Text("mix every hand together and deal the cards out evenly"),
            "rotate": Text("have everyone pass their hand left, or everyone pass it right"),
            "redraw": Text("have everyone discard their hand and draw as many new cards"),
        }[self.how]


class Score(Verb):
    do: Literal["score"] = "score"
    points: Number
    loss: bool = False

    def clause(self) -> Words:
        if self.loss:
            return Text("lose {points}, down to none", points=counted_points(self.points))
        return Text("gain {points}", points=counted_points(self.points))


class TurnOrder(Verb):
    do: Literal["turn-order"] = "turn-order"
    how: Literal["reverse", "again", "skip-own", "skip-next", "skip-chosen"]

    def clause(self) -> Words:
        return {
            "reverse": Text("reverse the order of turns"),
            "again": Text("take another turn after this one"),
            "skip-own": Text("miss your next turn"),
            "skip-next": Text("make the next player miss a turn"),
            "skip-chosen": Text("make another player of your choice miss a turn"),
        }[self.how]


class EndGame(Verb):
    do: Literal["end-game"] = "end-game"

    def clause(self) -> Words:
        return Text("end the game at once, in a tie between everyone")
