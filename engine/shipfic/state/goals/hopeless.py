"""Goals that a set of cards can never meet. In doubt, a Goal is taken to be possible."""

from collections import Counter, defaultdict
from collections.abc import Collection
from itertools import accumulate
from typing import TypeVar

from engine.core.data import Data
from engine.shipfic.cards import conditions as c
from engine.shipfic.cards import verbs
from engine.shipfic.cards.base import parts
from engine.shipfic.cards.card import Card
from engine.shipfic.cards.plays import LovePoison, Replace, Wreck
from engine.shipfic.cards.standing import Aura, Convert, GateVictory, ReplacePartners, Swarm, TimeTravel
from engine.shipfic.cards.who import Who
from engine.shipfic.state.board import Board
from engine.shipfic.state.goals.worth import contradicted
from engine.shipfic.state.position import State

T = TypeVar("T")
SIDES = 4
_SWAPS = (verbs.Swap, verbs.Trade, verbs.Exchange, verbs.Matchmake)


class _Stock:
    """The most that these cards could ever put on a grid.

    Uploads can bring thousands of Goals and thousands of Ponies, so no Goal walks through all the cards.
    """

    def __init__(self, state: State) -> None:
        self._pieces: dict[type, list[Data]] = defaultdict(list)
        for card in state.cards.values():
            if card.type != "goal":
                for piece in parts((*card.power, *card.plays, *card.standing), Data):
                    self._pieces[type(piece)].append(piece)
        self.mimics = sum(map(_is_mimic, state.cards.ponies))
        self.looks = [card.look for card in state.cards.ponies]
        self._marked: dict[str, set[int]] = defaultdict(set)
        """Positions in `looks`, by each name, title and keyword."""
        for at, look in enumerate(self.looks):
            for mark in (*look.names, *look.titles, *look.keywords):
                self._marked[mark].add(at)
        alters, converts = self.find(verbs.Alter), self.find(Convert)
        if self.find(verbs.ByHand):  # Its player can give any Pony any trait.
            alters.append(verbs.Alter(gender="chosen", race="chosen", chosen_keyword=True, dystopian=True))
        self.extra = sum((alter.ponies or 1) - 1 for alter in alters)
        self.extra += sum(swarm.ponies for swarm in self.find(Swarm))
        crowds = self.extra or any(look.ponies > 1 for look in self.looks)
        self.roomy = crowds or any(alter.shipped_with_all for alter in alters)
        self.versions = max(Counter(name for look in self.looks for name in look.names).values())
        self.dystopian = bool(self.find(TimeTravel)) or any(alter.dystopian for alter in alters)
        self.any_keyword = any(alter.chosen_keyword for alter in alters)
        self.keywords = {word for alter in alters for word in alter.keywords} | {c.keyword for c in converts}
        self.races = {alter.race for alter in alters} | {convert.race for convert in converts}
        self.genders = any(alter.gender for alter in alters)
        auras = self.find(Aura)
        self.keywords |= {word for aura in auras for word in aura.keywords}
        self.races |= {aura.race for aura in auras}
        self.genders |= any(aura.gender for aura in auras)
        self.timelines = {aura.timeline for aura in auras if aura.timeline}
        self.deeds = self._deeds()
        self._answers: dict[tuple[Who, int], bool] = {}

    def find(self, kind: type[T]) -> list[T]:
        found = (pieces for each, pieces in self._pieces.items() if issubclass(each, kind))
        return [piece for pieces in found for piece in pieces if isinstance(piece, kind)]

    def can_grant(self, who: Who) -> dict[str, object]:
        """The demands that some card could satisfy for any Pony, each with the value that waives it."""
        waivers = (
            ("keywords", (), self.any_keyword or self.keywords & set(who.keywords)),
            ("racial", False, self.any_keyword),
            ("races", (), self.races & {"chosen", "every", *who.races}),
            ("gender", None, self.genders),
            ("gender_swapped", False, self.genders),
            ("timeline", None, self.dystopian or who.timeline in self.timelines),
        )
        return {name: waived for name, waived, possible in waivers if possible}

    def has(self, who: Who, count: int = 1) -> bool:
        """Whether so many could fit at once. Mimics and extra Ponies need a real one to take after."""
        if (who, count) not in self._answers:
            loose = who.model_copy(update={"unless": None, "too": None, **self.can_grant(who)})
            totals = accumulate(loose.count(self.looks[at]) for at in self._likely(loose))
            needed = max(1, count - self.mimics - self.extra)
            enough = any(total >= needed for total in totals)
            self._answers[who, count] = enough and (not who.too or bool(who.also) or self.has(who.too, count))
        return self._answers[who, count]

    def _likely(self, who: Who) -> Collection[int]:
        """Where in `looks` to look: all that fit are among these."""
        marked: set[int] = set()
        for each in _alternatives(who):
            if not (marks := each.names or each.titles or each.keywords):
                return range(len(self.looks))
            marked.update(*(self._marked[mark] for mark in marks))
        return marked

    def allows(self, condition: c.Condition) -> bool:
        match condition:
            case c.Shipped(pony=pony, partners=groups):
                fits = self.roomy or condition.overlap or sum(group.count for group in groups) <= SIDES
                return bool(fits) and self.has(pony) and all(self.has(g.who, g.count) for g in groups)
            case c.Chain(who=who, count=count) | c.OnGrid(who=who, count=count):
                return self.has(who, count)
            case c.PlayedPonies(who=who):
                return self.has(who)
            case c.ShipsOnGrid() | c.PlayedShips() | c.BrokeUp():
                return self.has(condition.one) and self.has(condition.other)
            case c.Became(who=who, now=now):
                return self.has(who) and self.has(now) and self._can_become(now)
            case c.Versions() | c.Opposites():
                return self.versions + self.mimics + self.extra >= getattr(condition, "count", 2)
            case c.Alike(who=who, partner=partner, count=count):
                return self.has(who) and self.has(partner) if partner else self.has(who, count)
            case c.Several(conditions=conditions, every=every):
                return (all if every else any)(map(self.allows, conditions))
            case c.Did(deed=deed):
                return self.deeds.get(deed, True)
        return True

    def _can_become(self, now: Who) -> bool:
        if now.too and self._can_become(now.too):
            return True
        return bool(self.mimics or self.can_grant(now).keys() & now.model_dump(exclude_defaults=True).keys())

    def _deeds(self) -> dict[str, bool]:
        hands = {verb.how for verb in self.find(verbs.Hands)}
        wrecks = self.find(Wreck)
        means = {
            "love-poisons": self.find(LovePoison),
            "swaps": any(kind in self._pieces for kind in _SWAPS),
            "replaces": any([self.find(Replace), self.find(ReplacePartners), self.find(verbs.Substitute)]),
            "shuffles": "shuffle" in hands,
            "right-passes": "rotate" in hands,
            "wrecks": any(len(wrecks) >= wreck.full_set for wreck in wrecks),
        }
        return {deed: bool(possible or self.find(verbs.ByHand)) for deed, possible in means.items()}


def _is_mimic(card: Card) -> bool:
    impersonates = any(way.impersonate for way in parts(card.plays, Replace))
    return bool(card.disguise) or impersonates or any(copy.become for copy in parts(card.power, verbs.Copy))


def _alternatives(who: Who) -> list[Who]:
    return [who, *(_alternatives(who.also) if who.also else ())]


def hopeless_goals(state: State) -> list[Card]:
    stock, board = _Stock(state), Board(state)
    goals = ((card, card.condition) for card in state.cards.values() if card.condition)
    return [goal for goal, condition in goals if contradicted(board, goal) or not stock.allows(condition)]


def hopeless_gates(state: State) -> list[GateVictory]:
    """What the Start demands of a winner, where these cards can never supply it."""
    gates = (gate for _, gate in Board(state).rules(GateVictory)) if state.target else ()
    return [gate for gate in gates if not _Stock(state).allows(gate.needs)]
