"""Replacing a Pony with one from the discards or the deck."""

from collections.abc import Iterable

from engine.core.prompt import Effect, Option
from engine.core.text import Text
from engine.shipfic.cards import verbs
from engine.shipfic.cards.plays import Replace
from engine.shipfic.rules import facts, resolve
from engine.shipfic.rules.action import Action, Source
from engine.shipfic.rules.ask import card_option, choose, pony_option, told
from engine.shipfic.rules.zones import grid, piles
from engine.shipfic.state.cells import Cell
from engine.shipfic.state.spots import replaceable

_ANYONE = Replace()


def _places(verb: verbs.Substitute, act: Action, ponies: Iterable[str]) -> dict[str, list[Cell]]:
    """Where each of these that could come in could go."""
    cards = (act.cards[pony] for pony in ponies)
    return {c.id: replaceable(act.board, c, _ANYONE) for c in cards if verb.incoming.fits(c.look)}


def _targets(verb: verbs.Substitute, act: Action, source: Source, fillable: set[Cell]) -> list[Option]:
    board, here = act.board, act.board.cells.get(source.card)
    return [
        pony_option(board, cell)
        for cell in board.fitting_in(verb.who, verb.area, source.card)
        if (cell in fillable or (verb.deck and board.allows("replace", cell)))
        and not (verb.other and cell == here)
        and (not verb.partner or here in board.partners[cell])
    ]


def substitute(verb: verbs.Substitute, act: Action, source: Source) -> Effect[None]:
    state, board = act.state, act.board
    deck, discards = state.decks["pony"], state.discards["pony"]
    places = _places(verb, act, reversed(discards) if verb.discards else ())
    options = _targets(verb, act, source, {cell for cells in places.values() for cell in cells})
    for old in (yield from choose(act, source, "substitute", told(verb), options, must=verb.must)):
        cell = board.cells[old]
        if verb.deck:
            act.log.seal()
            found = _places(verb, act, sorted(deck, key=lambda card: (act.title(card), card)))
            piles.show(state, list(found), source.seat)
            places |= found
        options = [card_option(act.cards[pony]) for pony, cells in places.items() if cell in cells]
        text = Text("who replaces {pony}?", pony=act.title(old))
        picked = yield from choose(act, source, "incoming", text, options, must=True)
        for pony in picked:
            (deck if pony in deck else discards).remove(pony)
            state.seen.pop(pony, None)
            made = len(state.ledger.made)
            act.say("play.replace", **facts.replacement(board, pony, old))
            grid.substitute(act, cell, pony)
            grid.record(act, "replaces")
            grid.record_ponies(act, "replaced-ponies", [board.looks[cell]])
            resolve.interrupted(act, pony, made, held=False)
        if verb.deck:
            piles.shuffle(state, deck)
            if not picked:
                act.say("search.deck")
