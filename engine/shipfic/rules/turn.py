"""A turn: its opening, each play, and its end."""

from typing import assert_never

from engine.core.prompt import Effect, LazyStep, Prompt
from engine.core.text import Plural, Text
from engine.shipfic.cards.standing import Trigger
from engine.shipfic.rules import facts, moves, playing
from engine.shipfic.rules.action import Action, Source
from engine.shipfic.rules.by_hand import scoring, toolbox
from engine.shipfic.rules.ending import end_on_points
from engine.shipfic.rules.goals import spaces
from engine.shipfic.rules.menu import Menu
from engine.shipfic.rules.resolve import settle
from engine.shipfic.rules.zones import drawing, piles
from engine.shipfic.state.goals.worth import contradicted, measure
from engine.shipfic.state.hands import hand_limit, sorted_hand
from engine.shipfic.state.position import Ledger, State
from engine.shipfic.state.variants import GREASED_LIGHTNING, RIDICULOUSLY_LONG_HAUL, ROUNDS, SOLITAIRE

PLAY = "play"
"""The key of a turn's main prompt."""
_TO_PLAY = Text("play")


def act_once(act: Action) -> Effect[None]:
    act.looked = (act.board.cells, act.board.looks)
    if not act.state.begun:
        yield from _begin(act)
        return
    answer = yield Prompt(PLAY, act.seat, LazyStep(lambda: Menu(act).step()), _TO_PLAY)
    yield from _carry_out(act, moves.read_move(act.state, answer))


def _carry_out(act: Action, move: moves.Move) -> Effect[None]:
    if isinstance(move, moves.Play):
        act.state.ledger.plays += 1
        act.state.last_move = ()
    match move:
        case moves.Pair():
            yield from playing.pair(act, move)
        case moves.PairFromDeck():
            yield from playing.pair_from_deck(act, move)
        case moves.Slide():
            yield from playing.slide(act, move)
        case moves.Poison():
            yield from playing.poison(act, move)
        case moves.Replace():
            yield from playing.replace(act, move)
        case moves.StandIn():
            yield from playing.stand_in(act, move)
        case moves.Wreck():
            playing.wreck(act, move)
        case moves.WreckAll():
            playing.wreck_all(act, move)
        case moves.CashIn():
            yield from playing.cash_in(act, move)
        case moves.TradeIn():
            playing.trade_in(act, move)
        case moves.TimeTravel():
            playing.time_travel(act, move)
        case moves.GiveUp():
            playing.give_up_wish(act, move)
        case moves.UseByHand():
            yield from toolbox.use(act, move.card)
        case moves.Claim():
            yield from scoring.claim(act, move.goal)
        case moves.Redraw():
            yield from _redraw(act)
        case moves.EndTurn():
            yield from _end(act)
            return
        case _:
            assert_never(move)
    yield from settle(act)
    act.state.ledger.by_hand += isinstance(move, moves.UseByHand | moves.Claim)


def _begin(act: Action) -> Effect[None]:
    state = act.state
    _check_length(act)
    state.ledger.scores = state.scores()
    for space, slot in enumerate(state.goals):
        if not slot.card:
            continue
        goal = act.cards[slot.card]
        if slot.until is not None and (slot.until == act.seat or not state.players[slot.until].seated):
            act.tell("goal-passed.expired", cards=[goal.id])
            spaces.bury(act, spaces.take(act, space))
        elif (slot.owner is None and measure(act.board, slot).met) or contradicted(act.board, goal):
            act.tell("goal-passed.stale", cards=[goal.id])
            piles.discard(act, spaces.take(act, space))
    # Greased Lightning hands out Goals that come up true, but not in the opening deal.
    state.begun = GREASED_LIGHTNING in state.variants and state.turn > 0
    spaces.refill(act)
    state.begun = True
    yield from settle(act)
    if not state.turn:
        yield from _triggers(act, "game-start")
    yield from _triggers(act, "turn-start")


def _check_length(act: Action) -> None:
    state = act.state
    if SOLITAIRE in state.variants and state.turn >= ROUNDS:
        end_on_points(act, "over.turns")
    if RIDICULOUSLY_LONG_HAUL in state.variants and state.turn - state.last_win > ROUNDS * len(state.seated):
        end_on_points(act, "over.stalled")


def _triggers(act: Action, moment: str) -> Effect[None]:
    ponies = act.state.ponies
    for card, trigger in [
        (ponies[cell], rule) for cell, rule in act.board.rules(Trigger) if rule.on == moment
    ]:
        if card in act.board.cells:
            if moment != "turn-end":
                # Without an event, a match would take this for an unbegun action and could drop its question.
                act.tell("trigger", **facts.on_grid(act.board, [card]))
            yield from act.run(trigger.power, Source(card, act.seat))
            yield from settle(act)


def _redraw(act: Action) -> Effect[None]:
    act.state.ledger.redrew = True
    act.say("stuck")
    drawing.discard_hand(act, act.seat)
    missing = hand_limit(act.state, act.seat) - len(act.hand)
    yield from drawing.draw(act, act.seat, missing, Text("Draw a new hand."))


def _end(act: Action) -> Effect[None]:
    state, seat = act.state, act.seat
    if state.puzzle:
        raise act.game_over(
            "over.short", others=[seat], amounts={"points": state.score(seat)}, terms=["scored"]
        )
    yield from _triggers(act, "turn-end")
    borrowed = [card for card in sorted_hand(state, seat) if card in state.ledger.borrowed]
    drawing.discard_cards(act, "discard.unused", seat, borrowed)
    if act.pending:
        yield from settle(act)  # Before a draw can shuffle the discarded card away.
    extra = len(act.hand) - hand_limit(state, seat)
    if extra > 0:
        among = [card for card in sorted_hand(state, seat) if not piles.rebounds(state, card)]
        text = Plural(
            "Discard {count} card to end your turn.", "Discard {count} cards to end your turn.", extra
        )
        yield from drawing.discard_some(act, seat, extra, text, among)
    elif extra < 0:
        text = Plural("Draw {count} card to end your turn.", "Draw {count} cards to end your turn.", -extra)
        yield from drawing.draw(act, seat, -extra, text, usual=True)
    if act.pending or (act.looked and act.looked[1] is not act.board.looks):
        yield from settle(act)
    pass_turn(state)


def pass_turn(state: State) -> None:
    state.turn += 1
    state.active = _next_up(state)
    state.begun, state.ledger, state.changes = False, Ledger(), {}


def _next_up(state: State) -> int:
    if state.extra_turns and state.players[state.active].seated:
        state.extra_turns -= 1
        return state.active
    seat, missing = state.neighbour(state.active, state.direction), list(state.missing_turns)
    while seat in missing:
        missing.remove(seat)
        seat = state.neighbour(seat, state.direction)
    state.extra_turns, state.missing_turns = 0, tuple(missing)
    return seat
