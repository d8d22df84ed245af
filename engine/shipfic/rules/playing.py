"""Carrying out each of the moves in `moves.py`."""

from engine.core.prompt import Effect
from engine.shipfic.cards.plays import CashIn, Replace, Wreck
from engine.shipfic.cards.standing import TradeIn
from engine.shipfic.rules import facts, menu, moves
from engine.shipfic.rules.action import Action, Source
from engine.shipfic.rules.goals.claims import award
from engine.shipfic.rules.goals.spaces import space_of
from engine.shipfic.rules.powers.goals import give_up, winnable
from engine.shipfic.rules.resolve import (
    due_disguise,
    interrupted,
    lay_ship,
    play_pair,
    resolve_ship,
    slide_ship,
)
from engine.shipfic.rules.zones import drawing, grid, piles


def pair(act: Action, move: moves.Pair) -> Effect[None]:
    _spend_ship(act, move.ship)
    held = move.pony in act.hand
    if held:
        piles.from_hand(act, move.pony)
    else:
        act.state.discards["pony"].remove(move.pony)
    partner = act.board.cells[move.partner]
    yield from play_pair(act, move.ship, move.pony, partner, move.spot, "from-hand" if held else "played")


def pair_from_deck(act: Action, move: moves.PairFromDeck) -> Effect[None]:
    ship, partner = _top_ship(act), act.board.cells[move.partner]
    act.state.ledger.fired += (move.pony,)
    yield from play_pair(
        act, ship, piles.from_hand(act, move.pony), partner, move.spot, "from-hand", held=False
    )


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


def slide(act: Action, move: moves.Slide) -> Effect[None]:
    yield from slide_ship(act, _spend_ship(act, move.ship), *move.gap)


def poison(act: Action, move: moves.Poison) -> Effect[None]:
    ship, pony, partner = _spend_ship(act, move.ship), move.pony, act.board.cells[move.partner]
    act.say("play.poison", **facts.pairing(act.board, pony, move.spot, partner, ship))
    grid.lift(act, act.board.cells[pony], firing=True)
    if due_disguise(act, pony):
        # A new disguise comes with its power, and the old one must win nothing meanwhile.
        act.change(pony, act.change_of(pony)._replace(disguise=None))
    lay_ship(act, ship, partner, move.spot, pony)
    grid.tidy(act)
    yield from resolve_ship(act, ship, pony)


def _spend_ship(act: Action, ship: str) -> str:
    if act.cards[ship].pile == "pony":
        act.state.ledger.fired += (ship,)  # Being a Ship is its power.
    return piles.from_hand(act, ship)


def replace(act: Action, move: moves.Replace) -> Effect[None]:
    way = menu.replace_way(act, act.cards[move.pony])
    assert way
    act.state.ledger.fired += (move.pony,)
    yield from _replace(act, move.pony, move.target, way)


def stand_in(act: Action, move: moves.StandIn) -> Effect[None]:
    yield from _replace(act, move.pony, move.target, Replace())


def _replace(act: Action, pony: str, target: str, way: Replace) -> Effect[None]:
    board, made = act.board, len(act.state.ledger.made)
    cell = board.cells[target]
    act.say("play.replace", **facts.replacement(board, pony, target))
    if way.impersonate:
        act.change(pony, act.change_of(pony)._replace(disguise=board.looks[cell]))
    grid.substitute(act, cell, piles.from_hand(act, pony), "hand" if way.retrieve else "discard")
    grid.record(act, "replaces")
    grid.record_ponies(act, "replaced-ponies", [board.looks[cell]])
    if not interrupted(act, pony, made):
        yield from act.run(way.then, Source(pony, act.seat, replaced=board.looks[cell]))


def wreck(act: Action, move: moves.Wreck) -> None:
    act.say("play.wreck", **facts.removal(act.board, [move.wrecker, move.ship]))
    piles.discard(act, piles.from_hand(act, move.wrecker))
    grid.remove(act, [move.ship])


def wreck_all(act: Action, move: moves.WreckAll) -> None:
    way, ships = act.cards[move.wrecker].play(Wreck), list(act.state.ships)
    assert way
    others = [card for card in act.hand if card != move.wrecker and act.cards[card].play(Wreck)]
    spent = [move.wrecker, *others][: way.full_set]
    act.say("play.wreck-all", **facts.removal(act.board, [*spent, *ships]))
    for card in spent:
        piles.discard(act, piles.from_hand(act, card))
    grid.record(act, "wrecks")
    grid.remove(act, ships)


def cash_in(act: Action, move: moves.CashIn) -> Effect[None]:
    way = act.cards[move.card].play(CashIn)
    assert way
    act.state.ledger.fired += (move.card,)
    drawing.discard_cards(act, "discard.cash-in", act.seat, [move.card])
    yield from act.run(way.power, Source(move.card, act.seat))


def trade_in(act: Action, move: moves.TradeIn) -> None:
    space, card = space_of(act, move.goal), act.state.ponies[act.board.rules(TradeIn)[0][0]]
    act.say("trade-in", **facts.removal(act.board, [card]))
    award(act, space, act.seat, winnable(act, act.seat)[space])
    grid.remove(act, [card])


def time_travel(act: Action, move: moves.TimeTravel) -> None:
    act.say("time-travel", **facts.on_grid(act.board, [move.pony]))
    act.state.players[act.seat].time_travelled = True
    act.state.time_travellers += (move.pony,)
    act.touch()


def give_up_wish(act: Action, move: moves.GiveUp) -> None:
    won = next(won for won in act.state.players[act.seat].won if won.card == move.goal)
    act.say("give-up", cards=[won.card], amounts={"points": won.points})
    give_up(act, act.seat, won)
