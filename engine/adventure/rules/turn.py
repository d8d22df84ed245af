"""The start and the end of a turn."""

from engine.adventure.cards.currencies import FLEETING, as_facts
from engine.adventure.rules import batteries, piles
from engine.adventure.rules.action import Action
from engine.adventure.rules.challenges.hurdles import gather_clouds
from engine.adventure.rules.gains import receive
from engine.adventure.state.board import HAND, Ledger
from engine.core.prompt import Effect


def begin(act: Action) -> Effect[None]:
    act.board.ledger.begun = True
    piles.refill_row(act)
    location, character = act.cards.locations[act.me.at], act.board.character(act.seat)
    if gained := (yield from receive(act, act.seat, location.gives)):
        act.say("gain.location", cards=[location.id], amounts=as_facts(gained=gained))
    if act.me.flipped and (gained := (yield from receive(act, act.seat, character.flipped_gives))):
        act.say("gain.flipped", cards=[character.id], amounts=as_facts(gained=gained))


def end(act: Action) -> Effect[None]:
    board = act.board
    # It would vanish otherwise, and a complete Battery never hurts.
    batteries.store(act, batteries.incomplete(board, act.seat))
    if not board.ledger.bought and board.on_sale:
        card = board.on_sale[-1]
        piles.take_from_row(act, card)
        board.row_discards += (card,)
        act.tell("row", cards=[card])
    yield from gather_clouds(act)
    piles.discard(act, act.seat, act.me.hand)
    pass_on(act)


def pass_on(act: Action) -> None:
    state, board, me = act.state, act.board, act.me
    me.discards, me.played = me.discards + me.played, ()
    piles.draw(act, act.seat, HAND - len(me.hand))
    for player in board.players:
        player.add(player.holding(FLEETING), -1)
    board.ledger = Ledger()
    state.active = board.around(act.seat + 1)[0]
    state.turn += 1
