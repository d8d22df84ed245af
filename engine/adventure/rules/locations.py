"""Standees moving, and Locations coming and going."""

from collections.abc import Sequence

from engine.adventure.rules.action import Action
from engine.adventure.rules.challenges.chaos import face_chaos, resolve_situation
from engine.adventure.rules.challenges.clouds import cloud_final
from engine.adventure.rules.gains import gain
from engine.adventure.state.hidden import shuffled
from engine.core.prompt import Effect


def move(act: Action, seat: int, site: str) -> Effect[None]:
    act.board.players[seat].at = site
    yield from arrive(act, [seat])


def arrive(act: Action, seats: Sequence[int]) -> Effect[None]:
    """What follows any move, even a forced one."""
    for seat in seats:
        act.say("move", seat, cards=[act.board.players[seat].at])
        for card in act.board.situations:
            if not act.cards.situations[card].ambush:
                continue
            if (yield from face_chaos(act, seat, 1, {}, act.cards.title(card))):
                resolve_situation(act, seat, card)
                yield from gain(act, seat, {"cube": 1})
            else:
                cloud_final(act)


def replace(act: Action, site: str, new: str | None) -> list[int]:
    """Take a Location off the table. Returns who was sent to the Central one, and has yet to `arrive`."""
    board = act.board
    sites = ((new, ()) if card == site else (card, done) for card, done in board.sites.items())
    board.sites = {card: done for card, done in sites if card}
    sent = [seat for seat in board.around(act.seat) if board.players[seat].at == site]
    for player in board.players:
        player.cassettes = tuple(place for place in player.cassettes if place != site)
        if player.at == site:
            player.at = board.central
    return sent


def complete(act: Action, site: str) -> Effect[None]:
    state, board = act.state, act.board
    act.tell("complete", cards=[site])
    for seat in board.around(act.seat):
        yield from gain(act, seat, {"cube": 1})
    new = None
    if site == board.bridge:
        board.bridge = None
        board.removed += (site,)
    else:
        board.location_discards += (site,)
        if not state.locations:
            state.locations, board.location_discards = shuffled(board.location_discards, state.chance), ()
            state.locations_rebuilt = True
        new, state.locations = state.locations[-1], state.locations[:-1]
        act.tell("location", cards=[new])
        act.log.seal()
    yield from arrive(act, replace(act, site, new))
