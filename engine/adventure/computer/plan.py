"""Planning the rest of a turn: Tasks, at most one move, and purchases with what is left."""

from itertools import combinations
from typing import NamedTuple

from engine.adventure.cards.card import TASKS
from engine.adventure.cards.currencies import FLEETING, TOKEN_YIELD, TOKENS
from engine.adventure.cards.verbs import Remove
from engine.adventure.computer.worth import Worth
from engine.adventure.rules.payment import prices
from engine.adventure.rules.payment.shares import Payers, Payment, first_payment, task_payers
from engine.adventure.state.board import Board, task_place, without


class Plan(NamedTuple):
    value: float
    steps: tuple[str, ...] = ()
    """Option ids."""


class Planner:
    def __init__(self, worth: Worth) -> None:
        self.worth, self.seat = worth, worth.seat
        board = worth.board
        self._wares = [
            (card, prices.of_card(board, self.seat, card)["help"], value)
            for card in dict.fromkeys(board.on_sale)
            if (value := worth.purchase(card)) > 0
        ]
        self._baskets: dict[tuple[int, int], Plan] = {}
        self._rewards: dict[tuple[str, int], float] = {}
        self._ambush = any(board.cards.situations[card].ambush for card in board.situations)

    def best(self, board: Board, *, moved: bool = False, after: tuple[str, int] = ("", 0)) -> Plan:
        """Tasks are tried in one order only, since their order changes nothing."""
        me = board.players[self.seat]
        basket = self._basket(me.has("help"), min(2, sum(me.holding(TOKENS).values())))
        plans = [Plan(basket.value + self._prospects(board), basket.steps)]
        for site in sorted({me.at, *me.cassettes}):
            tasks = (task for task in board.open_tasks(site) if (site, task) > after)
            plans += filter(None, (self._after_task(board, site, task, moved) for task in tasks))
        if not moved:
            plans += filter(None, (self._after_move(board, site) for site in board.sites if site != me.at))
        return max(plans, key=lambda plan: plan.value)

    def _paid(self, board: Board, way: Payment) -> tuple[Board, float]:
        """What vanishes at the end of the turn costs nothing to spend."""
        board = board.copy()
        for seat, share in way.shares.items():
            board.players[seat].add(share, -1)
        board.players[self.seat].add(way.change)
        lasting = {
            currency: n
            for currency, n in way.spent.items()
            if currency not in FLEETING or "energon" in currency
        }
        return board, self.worth.price(lasting)

    def _after_move(self, board: Board, site: str) -> Plan | None:
        way = first_payment(board, Payers(self.seat), prices.of_move(board, self.seat, site))
        if way is None:
            return None
        board, price = self._paid(board, way)
        board.players[self.seat].at = site
        rest = self.best(board, moved=True)
        return Plan(rest.value - price - 0.3 - 0.5 * self._ambush, (f"go:{site}", *rest.steps))

    def _after_task(self, board: Board, site: str, task: int, moved: bool) -> Plan | None:
        payers = task_payers(board, self.seat, site)
        way = first_payment(board, payers, prices.of_task(board, self.seat, site, task))
        if way is None or (value := self._reward(site, task)) <= 0:
            return None
        board, price = self._paid(board, way)
        me = board.players[self.seat]
        if me.at != site:
            me.cassettes = without(me.cassettes, site)
        if board.cards.locations[site].tasks[task].repeatable:
            board.ledger.repeated += ((site, task),)
        else:
            board.sites[site] += (task,)
            # Each Task is a step toward everyone's cube.
            share = (0.15, 0.25, 0.6)[len(board.sites[site]) - 1]
            value += share * self.worth.cube("cube") * len(board.seated)
        step = f"task:{task_place(site, task)}"
        if len(board.sites[site]) == TASKS and me.at == site:
            me.at = board.central
        rest = self.best(board, moved=moved, after=(site, task))
        return Plan(rest.value + value - price, (step, *rest.steps))

    def _reward(self, site: str, number: int) -> float:
        if (site, number) not in self._rewards:
            board = self.worth.board
            task = board.cards.locations[site].tasks[number]
            value = self.worth.effects(task.verbs)
            removals = [verb for verb in task.verbs if isinstance(verb, Remove)]
            if len(removals) == len(task.verbs):
                cards = (card for verb in removals for card in board.players[self.seat].removable(verb))
                worst = min(map(self.worth.card, cards), default=9.0)
                value = (1.0 - worst) * self.worth.plays * 0.6
            self._rewards[site, number] = value
        return self._rewards[site, number]

    def _prospects(self, board: Board) -> float:
        """Of starting the next turn here."""
        site = board.players[self.seat].at
        location = board.cards.locations[site]
        if location.central:
            return self.worth.amounts(location.gives) + 0.3
        left = [task for task in range(TASKS) if task not in board.sites[site]]
        margins = [self._reward(site, task) / sum(location.tasks[task].cost.values()) for task in left]
        return max(margins, default=0.0) * 0.9 + 0.2 * len(left)

    def _basket(self, help_: int, tokens: int) -> Plan:
        if (help_, tokens) not in self._baskets:
            plans = [Plan(0.0)]
            for count in (1, 2):
                for wares in combinations(self._wares, count):
                    needed = -((help_ - sum(cost for _, cost, _ in wares)) // TOKEN_YIELD)
                    if needed <= tokens:
                        value = sum(value for *_, value in wares) - self.worth.price(
                            {"token": max(0, needed)}
                        )
                        plans.append(Plan(value, tuple(f"buy:{card}" for card, *_ in wares)))
            self._baskets[help_, tokens] = max(plans, key=lambda plan: plan.value)
        return self._baskets[help_, tokens]
