"""Whether to attempt the Hurdle or the Final Challenge now."""

from collections import Counter
from itertools import combinations, product

from engine.adventure.cards.currencies import key_of, total
from engine.adventure.rules.challenges.hurdles import chaos_count
from engine.adventure.rules.payment import prices
from engine.adventure.rules.payment.shares import first_payment, team_payers
from engine.adventure.state.board import Board
from engine.adventure.state.view import View


def odds(board: Board, seat: int, to_come: int = 0) -> float:
    """The share of Chaos reveals that the team could pay for, among the Hurdles that are out of sight.

    `to_come` of those lie under the active one, so the Chaos deck is rebuilt that much sooner.
    """
    hurdles, count = board.cards.hurdles, chaos_count(board)
    unseen = [card for card in hurdles if card != board.hurdle and card not in board.hurdle_discards]
    if len(unseen) - to_come < count:
        unseen += board.hurdle_discards
    demands = {
        card: [prices.of_trouble(board, seat, cost) for cost in hurdles[card].chaos] for card in unseen
    }
    demand, payers = board.challenge.demand(board.size), team_payers(board, seat)
    payable: dict[str, bool] = {}
    outcomes: Counter[bool] = Counter()
    for cards in combinations(unseen, count):
        costs = {key_of(cost): cost for cost in map(total, product(*(demands[card] for card in cards)))}
        for key in costs.keys() - payable.keys():
            payable[key] = first_payment(board, payers, total((demand, costs[key]))) is not None
        outcomes[any(payable[key] for key in costs)] += 1
    return outcomes[True] / outcomes.total()


def should_attempt(view: View, seat: int) -> bool:
    """A Hurdle soaks up Clouds until its Setback, so it pays to leave it standing while there is time."""
    board = view.board
    room = board.final_limit - board.final_clouds
    if not board.hurdle:
        return room <= 1 or view.adventure <= 1 or odds(board, seat) >= (0.3 if room == 2 else 0.55)
    slack = 0 if board.setback else board.challenge.limit_for(board.size) - board.hurdle_clouds - 1
    if slack <= 0:
        return odds(board, seat) >= 0.5
    spare = sum(board.team_cubes().values()) - sum(board.challenge.demand(board.size).values())
    rich = spare >= 4 * board.size + 2
    hurried = view.adventure < 8 * (len(view.levels) + 1)
    return (rich or hurried or slack == 1) and odds(board, seat) >= 0.9
