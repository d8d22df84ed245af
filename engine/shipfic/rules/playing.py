"""Carrying out what a player picked from `engine.shipfic.rules.menu`."""

from collections.abc import Sequence

from engine.core.prompt import Effect
from engine.shipfic.cards.plays import CashIn, Replace, Wreck
from engine.shipfic.cards.standing import TradeIn
from engine.shipfic.rules import facts, menu
from engine.shipfic.rules.action import Action, Source, run
from engine.shipfic.rules.goals.claims import award
from engine.shipfic.rules.goals.spaces import space_of
from engine.shipfic.rules.powers.goals import give_up, winnable
from engine.shipfic.rules.resolve import (
    due_disguise,
    interrupted,
    lay_ship,
    play_pair,
    resolve_ship,
    settle,
    slide_ship,
)
from engine.shipfic.rules.zones import drawing, grid, piles
from engine.shipfic.state.cells import Cell, read_cell, read_edge


def carry_out(act: Action, answer: Sequence[str]) -> Effect[None]:
    state, cells = act.state, act.board.cells
    me = state.players[act.seat]
    match answer:
        case [menu.TRADE_IN, goal]:
            space, card = space_of(act, goal), state.ponies[act.board.rules(TradeIn)[0][0]]
            act.say("trade-in", **facts.removal(act.board, [card]))
            award(act, space, act.seat, winnable(act, act.seat)[space])
            grid.remove(act, [card])
        case [menu.TIME_TRAVEL, pony]:
            me.time_travelled, state.time_travellers = True, (*state.time_travellers, pony)
            act.touch()
            act.say("time-travel", **facts.on_grid(act.board, [pony]))
        case [menu.GIVE_UP, goal]:
            won = next(won for won in me.won if won.card == goal)
            act.say("give-up", cards=[goal], amounts={"points": won.points})
            give_up(act, act.seat, won)
        case [card, menu.CASH_IN]:
            cash_in = act.cards[card].play(CashIn)
            assert cash_in
            state.ledger.fired += (card,)
            drawing.discard_cards(act, "discard.cash-in", act.seat, [card])
            yield from run(act, cash_in.power, Source(card, act.seat))
        case _:
            state.ledger.plays += 1
            state.last_move = ()
            yield from _play(act, answer, cells)
    yield from settle(act)


def _play(act: Action, answer: Sequence[str], cells: dict[str, Cell]) -> Effect[None]:
    match answer:
        case [menu.STAND_IN, pony, target]:
            yield from _replace(act, pony, cells[target], Replace())
        case [pony, menu.REPLACE, target]:
            way = menu.replace_way(act, act.cards[pony])
            assert way
            act.state.ledger.fired += (pony,)
            yield from _replace(act, pony, cells[target], way)
        case [pony, menu.FREE_SHIP, spot, partner]:
            ship = _top_ship(act)
            act.state.ledger.fired += (pony,)
            yield from play_pair(
                act, ship, piles.from_hand(act, pony), cells[partner], read_cell(spot), "from-hand"
            )
        case [ship, menu.AS_SHIP, *rest]:
            act.state.ledger.fired += (ship,)
            yield from _play_ship(act, ship, rest, cells)
        case [wrecker, target] if act.cards[wrecker].play(Wreck):
            _wreck(act, wrecker, target)
        case [pony, ship, *rest] if act.cards[pony].pile == "pony":
            yield from _play_ship(act, ship, [pony, *rest], cells)
        case [ship, *rest]:
            yield from _play_ship(act, ship, rest, cells)


def _play_ship(act: Action, ship: str, answer: Sequence[str], cells: dict[str, Cell]) -> Effect[None]:
    piles.from_hand(act, ship)
    match answer:
        case [menu.SLIDE, gap]:
            yield from slide_ship(act, ship, *read_edge(gap))
        case [menu.POISON, pony, spot, partner]:
            act.say("play.poison", **facts.pairing(act.board, pony, read_cell(spot), cells[partner], ship))
            grid.lift(act, cells[pony])
            if due_disguise(act, pony):
                # A new disguise comes with its power, and the old one must win nothing meanwhile.
                act.change(pony, act.change_of(pony)._replace(disguise=None))
            lay_ship(act, ship, cells[partner], read_cell(spot), pony)
            grid.tidy(act)
            yield from resolve_ship(act, ship, pony)
        case [pony, spot, partner]:
            how = "from-hand" if pony in act.hand else "played"
            pony = piles.from_hand(act, pony) if pony in act.hand else act.state.discards["pony"].pop()
            yield from play_pair(act, ship, pony, cells[partner], read_cell(spot), how)


def _replace(act: Action, pony: str, cell: Cell, way: Replace) -> Effect[None]:
    board, ledger = act.board, act.state.ledger
    act.say("play.replace", **facts.replacement(board, pony, act.state.ponies[cell]))
    made = len(ledger.made)
    if way.impersonate:
        look = board.looks[cell]
        act.change(pony, act.change_of(pony)._replace(disguise=look))
    grid.substitute(act, cell, piles.from_hand(act, pony), "hand" if way.retrieve else "discard")
    grid.record(act, "replaces")
    if not interrupted(act, pony, made):
        yield from run(act, way.then, Source(pony, act.seat))


def _top_ship(act: Action) -> str:
    act.log.seal()
    passed = []
    while act.cards[card := piles.restock(act, "ship").pop()].type != "ship":
        passed.append(card)
    for wrecker in passed:
        act.say("discard.turned-up", cards=[wrecker])
        piles.discard(act, wrecker)
    act.state.seen.pop(card, None)
    return card


def _wreck(act: Action, wrecker: str, target: str) -> None:
    state = act.state
    if target != menu.WRECK_ALL:
        act.say("play.wreck", **facts.removal(act.board, [wrecker, target]))
        piles.discard(act, piles.from_hand(act, wrecker))
        grid.remove(act, [target])
        return
    wreck = act.cards[wrecker].play(Wreck)
    assert wreck
    others = [card for card in act.hand if card != wrecker and act.cards[card].play(Wreck)]
    spent = [wrecker, *others][: wreck.full_set]
    act.say("play.wreck-all", **facts.removal(act.board, [*spent, *state.ships]))
    for card in spent:
        piles.discard(act, piles.from_hand(act, card))
    grid.record(act, "wrecks")
    grid.remove(act, list(state.ships))
