"""Goals that a set of cards can never meet. In doubt, a Goal is taken to be possible."""

from collections import Counter
from typing import TypeVar

from engine.shipfic.board import Board
from engine.shipfic.cards import conditions as c
from engine.shipfic.cards import verbs
from engine.shipfic.cards.base import parts
from engine.shipfic.cards.card import Card
from engine.shipfic.cards.plays import LovePoison, Replace, Wreck
from engine.shipfic.cards.standing import Convert, GateVictory, ReplacePartners, Swarm, TimeTravel
from engine.shipfic.cards.who import Who
from engine.shipfic.goals.worth import contradicted
from engine.shipfic.state import State

T = TypeVar("T")
SIDES = 4


class _Stock:
    """The most that these cards could ever put on a grid."""

    def __init__(self, state: State) -> None:
        self.cards: tuple[Card, ...] = tuple(state.cards.values())
        self.ponies: list[Card] = state.cards.ponies
        self.alters = self.find(verbs.Alter)
        self.converts = self.find(Convert)
        self.mimics = sum(
            bool(card.disguise or any(way.impersonate for way in parts(card.plays, Replace)))
            or any(copy.become for copy in parts(card.power, verbs.Copy))
            for card in self.ponies
        )
        self.extra = sum((alter.ponies or 1) - 1 for alter in self.alters) + sum(
            swarm.ponies for swarm in self.find(Swarm)
        )
        self.dystopian = bool(self.find(TimeTravel)) or any(alter.dystopian for alter in self.alters)

    def find(self, kind: type[T]) -> list[T]:
        return list(parts(tuple(card for card in self.cards if card.type != "goal"), kind))

    def can_grant(self, who: Who) -> dict[str, object]:
        """The demands that some card could satisfy for any Pony, each with the value that waives it."""
        any_keyword = any(alter.chosen_keyword for alter in self.alters)
        granted = {word for alter in self.alters for word in alter.keywords}
        granted |= {convert.keyword for convert in self.converts}
        races = {alter.race for alter in self.alters} | {convert.race for convert in self.converts}
        genders = any(alter.gender for alter in self.alters)
        waivers = (
            ("keywords", (), any_keyword or granted & set(who.keywords)),
            ("racial", False, any_keyword),
            ("races", (), races & {"chosen", "every", *who.races}),
            ("gender", None, genders),
            ("gender_swapped", False, genders),
            ("timeline", None, self.dystopian),
        )
        return {name: waived for name, waived, possible in waivers if possible}

    def most(self, who: Who) -> int:
        loose = who.model_copy(update={"unless": None, **self.can_grant(who)})
        count = sum(loose.count(card.look) for card in self.ponies)
        return count and count + self.mimics + self.extra

    def allows(self, condition: c.Condition) -> bool:
        match condition:
            case c.Shipped(pony=pony, partners=groups):
                crowds = self.extra or any(card.ponies > 1 for card in self.ponies)
                roomy = crowds or any(alter.shipped_with_all for alter in self.alters)
                fits = roomy or sum(group.count for group in groups) <= SIDES
                return bool(fits and self.most(pony)) and all(self.most(g.who) >= g.count for g in groups)
            case c.Chain(who=who, count=count) | c.OnGrid(who=who, count=count):
                return self.most(who) >= count
            case c.PlayedPonies(who=who):
                return self.most(who) > 0
            case c.ShipsOnGrid() | c.PlayedShips() | c.BrokeUp():
                return self.most(condition.one) > 0 and self.most(condition.other) > 0
            case c.Became(who=who, now=now):
                return self.most(who) > 0 and self.most(now) > 0 and self._can_become(now)
            case c.Versions() | c.Opposites():
                names = Counter(name for card in self.ponies for name in card.look.names)
                return max(names.values()) + self.mimics + self.extra >= getattr(condition, "count", 2)
            case c.Did(deed=deed):
                return self._can_do(deed)
        return True

    def _can_become(self, now: Who) -> bool:
        return bool(self.mimics or self.can_grant(now).keys() & now.model_dump(exclude_defaults=True).keys())

    def _can_do(self, deed: c.Deed) -> bool:
        hands = {verb.how for verb in self.find(verbs.Hands)}
        wrecks = self.find(Wreck)
        means = {
            "love-poisons": self.find(LovePoison),
            "swaps": any([self.find(verbs.Swap), self.find(verbs.Trade), self.find(verbs.Matchmake)]),
            "replaces": any([self.find(Replace), self.find(ReplacePartners)]),
            "shuffles": "shuffle" in hands,
            "right-passes": "rotate" in hands,
            "wrecks": any(len(wrecks) >= wreck.full_set for wreck in wrecks),
        }
        return bool(means.get(deed, True))


def hopeless_goals(state: State) -> list[Card]:
    stock, board = _Stock(state), Board(state)
    goals = ((card, card.condition) for card in stock.cards if card.condition)
    return [goal for goal, condition in goals if contradicted(board, goal) or not stock.allows(condition)]


def hopeless_gates(state: State) -> list[GateVictory]:
    """What the Start demands of a winner, where these cards can never supply it."""
    stock = _Stock(state)
    gates = (gate for _, gate in Board(state).rules(GateVictory)) if state.target else ()
    return [gate for gate in gates if not stock.allows(gate.needs)]
