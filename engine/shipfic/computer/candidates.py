"""The few plays that are worth trying, out of the thousands that a turn offers."""

from collections.abc import Iterator
from functools import cached_property
from heapq import nlargest

from engine.core.events import Log
from engine.core.prompt import Option
from engine.shipfic.cards import verbs
from engine.shipfic.cards.card import Card
from engine.shipfic.cards.look import Look
from engine.shipfic.cards.plays import LovePoison
from engine.shipfic.computer.powers import likely_answers
from engine.shipfic.computer.worth import Judge
from engine.shipfic.rules import menu, moves
from engine.shipfic.rules.action import Action
from engine.shipfic.rules.effects import perform
from engine.shipfic.rules.moves import Move
from engine.shipfic.state.cells import Cell, sides
from engine.shipfic.state.spots import replaceable, sides_for
from engine.shipfic.state.view import ShipficMatch

Scored = tuple[float, Move]


def _centrality(cell: Cell) -> int:
    """Breaks ties, which would otherwise build a tower too tall to read."""
    return -abs(cell[0]) - abs(cell[1])


class Candidates:
    def __init__(self, judge: Judge, match: ShipficMatch, breadth: int) -> None:
        """`breadth` is how many targets to try for each card or pair of cards."""
        assert match.prompt
        self.judge, self.match, self.step, self.breadth = judge, match, match.prompt.step, breadth
        self.board, self.prospects = judge.prospects(match)
        self.act = Action(match.state, Log(), perform)
        self.menu = menu.Menu(self.act)
        self._partners: dict[tuple[str, int], list[tuple[float, Cell]]] = {}

    def best(self, most: int) -> list[Move]:
        found: list[Scored] = []
        tried = set()
        for option in self.step.options:
            if option.button:
                continue
            if option.card is None:
                found += [(1.0, move) for move in self._others(option)]
            elif (
                option.card in self.judge.known
                and (kind := self._kind(self.act.cards[option.card])) not in tried
            ):
                tried.add(kind)
                found += self._of(self.act.cards[option.card], option)
        return [
            move for _, move in nlargest(most, found, key=lambda scored: (scored[0], self._liking(scored[1])))
        ]

    def _liking(self, move: Move) -> int:
        """Of plays that do equally well, the search keeps the first."""
        if not isinstance(move, moves.Pair | moves.PairFromDeck | moves.Poison):
            return 0
        return sum(self.judge.likes(self.act.cards[card]) for card in (move.pony, move.partner))

    @staticmethod
    def _kind(card: Card) -> str:
        return card.id if card.pile == "pony" else card.rules_key

    def _others(self, option: Option) -> list[Move]:
        step = option.next_step()
        found = likely_answers(self.judge, self.match, step, self.breadth) if step else [()]
        return [moves.read_move(self.match.state, (option.id, *answer)) for answer in found]

    def _of(self, card: Card, option: Option) -> Iterator[Scored]:
        step = option.next_step()
        assert step
        if card.type == "shipwrecker":
            yield from ((0.5, move) for move in self._others(option))
            return
        tried = set()
        for route in step.options:
            if route.card and not route.detour:
                other = self.act.cards[route.card]
                if other.id in self.judge.known and self._kind(other) not in tried:
                    tried.add(self._kind(other))
                    pony, ship = (other, card) if other.pile == "pony" else (card, other)
                    yield from self._pairs(pony, ship)
            elif route.id == menu.FREE_SHIP:
                yield from self._pairs(card, None)
            elif route.id == menu.REPLACE:
                yield from self._replaces(card)
            elif route.id == menu.SLIDE:
                yield from self._slides(card)
            elif route.id == menu.POISON:
                for score, pony_id, spot, partner in self._poisons:
                    yield score + self._ship_bonus(card), moves.Poison(card.id, pony_id, spot, partner)
            elif route.id == menu.AS_SHIP:
                yield from self._of(card, route)
            elif route.id == menu.CASH_IN:
                yield 0.6, moves.CashIn(card.id)

    def _deed(self, *deeds: str) -> float:
        return sum(prospect.weight for prospect in self.prospects if prospect.want.deed in deeds)

    def _ship_bonus(self, ship: Card | None) -> float:
        if ship is None:
            return 0.0
        poison = self._deed("love-poisons") if ship.play(LovePoison) else 0.0
        return self._deed("ship-cards") + poison - 0.1 * self.judge.card(ship)

    def _power_bonus(self, pony: Card) -> float:
        """What its power might be good for."""
        kinds = {type(verb) for verb in pony.power}
        if kinds <= {verbs.Draw, verbs.NewGoal, verbs.Mill, verbs.Peek}:
            return 0.3 * bool(kinds)
        movable = (p.weight for p in self.prospects if p.want.others or p.want.namesakes or p.want.deed)
        return 0.4 + 0.7 * max(movable, default=0.0)

    def _pairs(self, pony: Card, ship: Card | None) -> Iterator[Scored]:
        alters = sum(isinstance(verb, verbs.Alter) for verb in (*pony.power, *(ship.power if ship else ())))
        if (pony.id, alters) not in self._partners:
            looks = self.judge.guises(pony, pony.look)
            scored = [
                (
                    max(
                        sum(p.joining(k, cell, alters) + p.single(k, alters) for p in self.prospects)
                        for k in looks
                    ),
                    cell,
                )
                for cell in self.menu.partners_for(pony)
            ]
            best = nlargest(
                self.breadth,
                scored,
                key=lambda to: (to[0], self.judge.likes(self.board.card(to[1])), _centrality(to[1])),
            )
            floor = min(score for score, _ in scored)
            self._partners[pony.id, alters] = best[:1] + [found for found in best[1:] if found[0] > floor]
        bonus = self._ship_bonus(ship) + self._power_bonus(pony) - 0.05 * self.judge.card(pony)
        for rank, (score, partner) in enumerate(self._partners[pony.id, alters]):
            spot = max(sides_for(self.board, pony, partner), key=lambda side: self._setting(pony.look, side))
            to = spot, self.board.state.ponies[partner]
            move = moves.Pair(ship.id, pony.id, *to) if ship else moves.PairFromDeck(pony.id, *to)
            yield score + bonus - 0.2 * rank, move

    def _setting(self, look: Look, spot: Cell) -> float:
        """Prefer a spot beside Ponies worth a later slide, then one near the middle."""
        beside = [side for side in sides(spot) if side in self.board.looks]
        slides = sum(prospect.joining(look, side) for prospect in self.prospects for side in beside)
        return slides + 0.01 * _centrality(spot)

    def _replaces(self, pony: Card) -> Iterator[Scored]:
        way = menu.replace_way(self.act, pony)
        assert way
        bonus = self._deed("replaces") + sum(prospect.single(pony.look) for prospect in self.prospects)
        scored = [
            (sum(p.seating(pony.look, cell) + p.leaving(cell) for p in self.prospects), cell)
            for cell in replaceable(self.board, pony, way)
        ]
        for rank, (score, cell) in enumerate(nlargest(self.breadth, scored, key=lambda found: found[0])):
            yield score + bonus - 0.2 * rank, moves.Replace(pony.id, self.board.state.ponies[cell])

    def _slides(self, ship: Card) -> Iterator[Scored]:
        looks, alters = self.board.looks, bool(ship.power)

        def score(one: Cell, other: Cell) -> float:
            return sum(
                max(prospect.joining(looks[one], other, alters), prospect.joining(looks[other], one, alters))
                for prospect in self.prospects
            )

        scored = [(score(*gap), gap) for gap in self.menu.gaps]
        for rank, (gain, gap) in enumerate(nlargest(self.breadth, scored, key=lambda found: found[0])):
            if gain > 0 or not rank:
                yield gain + self._ship_bonus(ship) - 0.2 * rank, moves.Slide(ship.id, gap)

    @cached_property
    def _poisons(self) -> list[tuple[float, str, Cell, str]]:
        """The same for every Love Poison: a score, the Pony, its new spot and its new partner."""
        board = self.board
        partners = [cell for cell in board.ordered if any(side not in board.looks for side in sides(cell))]
        guesses = []
        for mover in self.menu.movers:
            card = board.card(mover)
            own = sum(prospect.leaving(mover) for prospect in self.prospects) + 0.8 * self._power_bonus(card)
            joins = {
                partner: max(
                    sum(p.joining(look, partner, leaving=mover) for p in self.prospects) for look in looks
                )
                for looks in [self.judge.guises(card, board.looks[mover])]
                for partner in partners
                if partner != mover
            }
            guesses.append((own + max(joins.values(), default=0.0), own, mover, joins))
        found = []
        for _, own, mover, joins in nlargest(2 * self.breadth + 1, guesses, key=lambda guess: guess[0]):
            spot, partner = max(self.menu.landings(mover), key=lambda to: (joins[to[1]], _centrality(to[0])))
            cards = board.state.ponies
            found.append((own + joins[partner], cards[mover], spot, cards[partner]))
        return nlargest(self.breadth + 1, found, key=lambda scored: scored[0])
