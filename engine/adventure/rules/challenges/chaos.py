"""Revealing Chaos cards and meeting their demands."""

from itertools import product

from engine.adventure.cards.currencies import CUBES, Amounts, listed, total, words
from engine.adventure.rules.action import Action
from engine.adventure.rules.payment import prices
from engine.adventure.rules.payment.paying import Terms, pay
from engine.adventure.rules.payment.shares import payments, team_payers
from engine.adventure.state.board import without
from engine.adventure.state.hidden import shuffled
from engine.core.prompt import Effect
from engine.core.text import Text


def _reveal(act: Action) -> None:
    state, board = act.state, act.board
    if not state.chaos:
        state.chaos, board.hurdle_discards = shuffled(board.hurdle_discards, state.chance), ()
        state.chaos_rebuilt = True
    card, state.chaos = act.cards.hurdles[state.chaos[-1]], state.chaos[:-1]
    board.chaos += (card.id,)
    act.tell("chaos", cards=[card.id])
    act.log.seal()


def face_chaos(act: Action, seat: int, count: int, besides: Amounts, title: str) -> Effect[bool]:
    """Reveal Chaos, and pay for all of it and `besides`, or for nothing."""
    board = act.board
    for _ in range(count):
        _reveal(act)
    demands = [
        [prices.of_trouble(board, seat, cost, own_turn=seat == act.seat) for cost in card.chaos]
        for card in map(act.cards.hurdles.__getitem__, board.chaos)
    ]
    costs = [total((besides, *picks)) for picks in product(*demands)]
    payers = team_payers(board, seat)
    what = Text(
        "{card} and the Chaos of {cards}", card=title, cards=listed(map(act.cards.title, board.chaos))
    )
    if not payments(board, payers, costs):
        act.tell("short", cards=board.chaos)
    base = {currency: count for currency, count in besides.items() if currency in CUBES}
    question = Text("Pay what for Chaos?")
    if base:
        question = Text("The attempt takes {cubes}. Pay what for Chaos?", cubes=words(base))
    paid = yield from pay(
        act, payers, costs, what, Terms("chaos", question, Text("Take a Cloud instead"), base)
    )
    board.hurdle_discards += board.chaos
    board.chaos = ()
    return paid


def resolve_situation(act: Action, seat: int, card: str) -> None:
    act.board.situations = without(act.board.situations, card)
    act.board.row_discards += (card,)
    act.say("resolve", seat, cards=[card])
