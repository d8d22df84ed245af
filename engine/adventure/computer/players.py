"""The two computer players: `hard` plans its turn, and `easy` does the first useful thing that it sees."""

from collections.abc import Callable, Iterator

from engine.adventure.cards.currencies import from_key
from engine.adventure.cards.verbs import Clear, Trade
from engine.adventure.computer.odds import should_attempt
from engine.adventure.computer.plan import Planner
from engine.adventure.computer.worth import Worth
from engine.adventure.rules.menu import TURN
from engine.adventure.rules.payment.paying import NO
from engine.adventure.state.board import Board
from engine.adventure.state.position import State
from engine.adventure.state.view import View
from engine.core.chance import Chance
from engine.core.match import Match
from engine.core.prompt import SKIP, Answer, Prompt


def hard(match: Match[State, View], seed: int) -> Answer:
    prompt = match.prompt
    assert prompt
    offered = [option.id for option in prompt.step.options]
    if prompt.key == TURN and "all" in offered:
        return ("all",)
    view = match.view(prompt.seat)
    if prompt.key == TURN:
        return (next(wish for wish in _wishes(view, prompt.seat, offered) if wish in offered),)
    return _choose(view, prompt)


def easy(match: Match[State, View], seed: int) -> Answer:
    prompt = match.prompt
    assert prompt
    if prompt.key != TURN:
        return _choose(match.view(prompt.seat), prompt)
    board = match.view(prompt.seat).board
    idle = board.players[prompt.seat].at == board.central
    kinds = ["all", "play", "unleash", "flip", "lassoed", "attempt", *["go"] * idle, "task", "resolve", "buy"]
    for kind in kinds:
        options = [option for option in prompt.step.options if option.id.partition(":")[0] == kind]
        if kind == "task":
            options = [option for option in options if option.card != board.central] or options[-1:] * idle
        if options:
            return (Chance(seed).pick(options).id,)
    return prompt.default()


def _wishes(view: View, seat: int, offered: list[str]) -> Iterator[str]:
    """What to do next, best first. Whatever is not on offer is passed over."""
    board, character = view.board, view.board.character(seat)
    yield from (option for option in offered if option.startswith("play:"))
    yield "lassoed"
    clears = any(isinstance(verb, Clear) for verb in character.flipped[:1])
    if not clears or board.final_clouds + board.hurdle_clouds:
        yield "unleash"
    me, ability = board.players[seat], board.ability(seat)
    if ability and not ability.cost:
        yield "ability"
    if "attempt" in offered and should_attempt(view, seat):
        yield "attempt"
    worth = Worth(view, seat)
    steps = Planner(worth).best(board).steps
    if steps and steps[0].startswith("task:"):
        yield steps[0]
    for card in board.situations:
        if board.cards.situations[card].raises and worth.turns > 4:
            yield f"resolve:{card}"
    yield from steps[:1]
    yield "store"
    if ability and all(me.has(currency) >= count for currency, count in ability.cost.items()):
        yield "ability"
    if character.flip_cost:
        if worth.effects(character.flipped) > worth.price(character.flip_cost):
            yield "flip"
    # A standing discount is worth more than most Flipped abilities, until a flip would leave a Battery over.
    elif not ability or (len(me.batteries) == 3 and not {"task", "move"} & ability.discount.keys()):
        yield "flip"
    if board.final_clouds > 1 and clears:
        yield "flip"
    yield "end"


def _choose(view: View, prompt: Prompt) -> Answer:
    board, seat = view.board, prompt.seat
    worth = Worth(view, seat)

    def outlook(change: Callable[[Board], None]) -> float:
        trial = board.copy()
        change(trial)
        return Planner(worth).best(trial).value

    def travel(site: str) -> float:
        return outlook(
            lambda trial: setattr(trial.players[seat], "at", site if site in trial.sites else here)
        )

    def trade(key: str) -> float:
        card = board.cards.playable.get(prompt.card or "")
        offers = [verb for verb in card.verbs if isinstance(verb, Trade)] if card else []
        gained = worth.effects(offers[0].effects) if offers else 0.0
        return 0.0 if key == NO else gained - worth.price(from_key(key))

    def remove(key: str) -> float:
        pile, _, card = key.partition(":")
        return 1.0 - worth.card(card) - 0.1 * (pile == "hand") if card else 0.1

    here = board.players[seat].at
    judges: dict[str, Callable[[str], float]] = {
        "pay": lambda key: -worth.price(from_key(key)),
        "lose": lambda key: -worth.price(from_key(key)),
        "chaos": lambda key: -1000.0 if key == NO else -worth.price(from_key(key)),
        "trade": trade,
        "choose": lambda key: outlook(lambda trial: trial.players[seat].add(from_key(key))),
        "travel": travel,
        "discard": lambda card: -abs(worth.card(card)),
        "remove": remove,
        "take": lambda card: 0.0 if card == SKIP.id else worth.purchase(card),
        "lasso": lambda card: worth.purchase(board.players[seat].lassoed or "" if card == SKIP.id else card),
        "flip": lambda key: float((key == "flip") != board.players[seat].flipped),
    }
    if prompt.key == "cassettes":
        return tuple(sorted(board.sites, key=lambda site: site == board.central)[:3])
    if judge := judges.get(prompt.key):
        return (max((option.id for option in prompt.step.options), key=judge),)
    return prompt.default()
