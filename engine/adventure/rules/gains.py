"""Gaining and losing currency."""

from itertools import combinations_with_replacement

from engine.adventure.cards.currencies import CUBES, Amounts, Currency, as_facts, key_of, tally, total, words
from engine.adventure.rules.action import Action
from engine.adventure.rules.orders import CUBES_ORDER, NEEDED
from engine.adventure.rules.payment.shares import Payers, payments
from engine.adventure.state.board import Board
from engine.core.prompt import Effect, Option
from engine.core.text import Plural, Text, joined


def shortfall(board: Board) -> dict[Currency, int]:
    """By colour, the cubes that the team lacks for what it faces now. Below zero is a surplus."""
    demand = board.challenge.demand(board.size)
    return {cube: demand.get(cube, 0) - held for cube, held in board.team_cubes().items()}


def _most_needed(board: Board, count: int) -> tuple[Currency, ...]:
    """First for the Hurdle, then for the Final Challenge."""
    short = shortfall(board)
    later = board.cards.finals[board.final].demand(board.size) if board.hurdle else {}
    picks = []
    for _ in range(count):
        picks.append(max(CUBES, key=lambda cube: (short[cube] > 0, short[cube] + later.get(cube, 0))))
        short[picks[-1]] -= 1
    return tuple(sorted(picks, key=CUBES.index))


def _pick_cubes(act: Action, seat: int, count: int) -> Effect[Amounts]:
    needed = _most_needed(act.board, count)
    if act.state.order(seat, CUBES_ORDER) == NEEDED:
        return tally(needed)
    mixes = {key_of(tally(mix)): mix for mix in combinations_with_replacement(CUBES, count)}
    options = [
        Option(
            key,
            words(tally(mix)),
            Text("Most needed") if mix == needed else "",
            button=count == 1,
            default=mix == needed,
        )
        for key, mix in mixes.items()
    ]
    short = {cube: lack for cube, lack in shortfall(act.board).items() if lack > 0}
    lacking = Text("The team is {cubes} short.", cubes=words(short)) if short else None
    text = joined((Plural("Take {count} cube.", "Take {count} cubes.", count), lacking))
    return tally(mixes[(yield from act.ask("cubes", text, options, Text("pick a cube"), seat))])


def receive(act: Action, seat: int, amounts: Amounts) -> Effect[Amounts]:
    """Returns what was added, with each cube's colour picked, for the caller to log."""
    if "cube" in amounts:
        picked = yield from _pick_cubes(act, seat, amounts["cube"])
        amounts = total(({each: count for each, count in amounts.items() if each != "cube"}, picked))
    act.board.players[seat].add(amounts)
    return amounts


def gain(act: Action, seat: int, amounts: Amounts) -> Effect[None]:
    gained = yield from receive(act, seat, amounts)
    if gained and not (act.quiet and seat == act.seat):
        act.reward(seat, gained)


def lose(act: Action, seat: int, amounts: Amounts) -> Effect[None]:
    """As much of it as the player has. A Dinobot is no Resource token here."""
    player = act.board.players[seat]
    lost = {
        currency: min(count, player.has(currency))
        for currency, count in amounts.items()
        if player.has(currency)
    }
    player.add(lost, -1)
    if count := min(amounts.get("cube", 0), sum(player.holding(CUBES).values())):
        ways = {way.key: way.cost for way in payments(act.board, Payers(seat), [{"cube": count}])}
        options = [Option(key, words(cubes), button=count == 1) for key, cubes in ways.items()]
        question = act.asking(Text("Which do you lose?"))
        picked = ways[(yield from act.ask("lose", question, options, Text("give up a cube"), seat))]
        player.add(picked, -1)
        lost = total((lost, picked))
    if lost:
        act.say("lose", seat, amounts=as_facts(lost=lost))
