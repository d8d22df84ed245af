"""Attempts, Intercept, and the Cloud that ends each turn."""

from engine.adventure.cards.card import Intercept
from engine.adventure.cards.currencies import listed, words
from engine.adventure.rules import piles
from engine.adventure.rules.action import Action
from engine.adventure.rules.challenges.chaos import face_chaos
from engine.adventure.rules.challenges.clouds import cloud_final
from engine.adventure.rules.effects import resolve
from engine.adventure.state.board import Board
from engine.adventure.state.hidden import shuffled
from engine.core.prompt import Effect
from engine.core.text import Plural, Text, Words, joined

_CHAOS = Text(
    "Chaos asks for another cube, or for Help, Info or Move. "
    "Unless all is paid, a Cloud falls on the Final Challenge."
)


def chaos_count(board: Board) -> int:
    return 1 if board.hurdle else 2


def intercepts(board: Board) -> list[Intercept]:
    if not board.hurdle:
        return []
    sources = (board.cards.situations[card].intercept for card in board.situations)
    return [each for each in (board.cards.hurdles[board.hurdle].intercept, *sources) if each]


def risks(board: Board) -> Words:
    """What an attempt brings besides its cubes."""
    count, taken = chaos_count(board), [intercept.prey for intercept in intercepts(board)]
    if taken:
        reveals = Plural(
            "An attempt reveals {count} Chaos card, and Intercepts {cards} from the Row.",
            "An attempt reveals {count} Chaos cards, and Intercepts {cards} from the Row.",
            count,
            cards=listed(taken),
        )
    else:
        reveals = Plural(
            "An attempt reveals {count} Chaos card.", "An attempt reveals {count} Chaos cards.", count
        )
    return joined((reveals, _CHAOS))


def needs(board: Board) -> Words:
    """In brief, for the attempt's button."""
    cost = Plural(
        "Needs {cubes}, and the price of {count} Chaos card.",
        "Needs {cubes}, and the price of {count} Chaos cards.",
        chaos_count(board),
        cubes=words(board.challenge.demand(board.size)),
    )
    taken = [intercept.prey for intercept in intercepts(board)]
    return joined((cost, Text("Intercepts {cards}.", cards=listed(taken)))) if taken else cost


def attempt(act: Action) -> Effect[None]:
    board, challenge = act.board, act.board.challenge
    board.ledger.attempted = True
    act.say("attempt", cards=[challenge.id])
    for intercept in intercepts(board):
        _intercept(act, intercept)
    if not (
        yield from face_chaos(
            act, act.seat, chaos_count(board), challenge.demand(board.size), challenge.title
        )
    ):
        act.tell("fail", cards=[challenge.id])
        cloud_final(act)
    elif board.hurdle:
        _overcome(act, board.hurdle)
    else:
        raise act.game_over("over.won", board.seated, cards=[challenge.id], others=board.seated)


def _intercept(act: Action, intercept: Intercept) -> None:
    board = act.board
    matching = [
        (space, card)
        for space, card in enumerate(board.row)
        if card and intercept.type in ("card", act.cards.playable[card].type)
    ][: intercept.count]
    for space, card in matching:
        piles.leave_gap(act, space)
        board.intercepted += (card,)
    if matching:
        act.tell("intercept.taken", cards=[card for _, card in matching])


def _overcome(act: Action, hurdle: str) -> None:
    state, board = act.state, act.board
    act.tell("overcome", cards=[hurdle])
    if board.intercepted and board.setback:
        board.removed += board.intercepted
        act.tell("intercept.removed", cards=board.intercepted)
    elif board.intercepted:
        state.adventure = shuffled(state.adventure + board.intercepted, state.chance)
        state.returned += board.intercepted
        act.tell("intercept.returned", cards=board.intercepted)
    board.hurdle_discards += (hurdle,)
    board.intercepted, board.hurdle_clouds, board.setback = (), 0, False
    board.hurdle = state.hurdles[-1] if state.hurdles else None
    state.hurdles = state.hurdles[:-1]
    act.tell("hurdle.next" if board.hurdle else "hurdle.final", cards=[board.challenge.id])


def gather_clouds(act: Action) -> Effect[None]:
    board = act.board
    if not board.hurdle or board.setback:
        cloud_final(act)
        return
    hurdle = act.cards.hurdles[board.hurdle]
    limit = hurdle.limit_for(board.size)
    board.hurdle_clouds += 1
    act.tell("cloud", cards=[hurdle.id], amounts={"added": 1, "clouds": board.hurdle_clouds, "limit": limit})
    if board.hurdle_clouds >= limit:
        board.setback = True
        act.tell("setback", cards=[hurdle.id])
        yield from resolve(act, hurdle.setback, hurdle.id)
