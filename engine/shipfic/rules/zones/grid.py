"""Every change to the grid. Each verb writes to the turn's ledger. Callers ask `Board.allows` first."""

from collections.abc import Iterable, Mapping
from typing import Literal

from engine.shipfic.cards.conditions import Deed, Tally
from engine.shipfic.cards.look import Look
from engine.shipfic.rules import facts, triggers
from engine.shipfic.rules.action import Action
from engine.shipfic.rules.zones import piles
from engine.shipfic.state.board import Board
from engine.shipfic.state.cells import Cell, Edge, edge, place
from engine.shipfic.state.position import Couple, Played

Fate = Literal["discard", "hand", "held"]
"""Where a card goes from the grid. The caller puts a "held" one somewhere."""


def record(act: Action, deed: Deed, times: int = 1) -> None:
    act.state.ledger.deeds += (deed,) * times


def record_ponies(act: Action, tally: Tally, looks: Iterable[Look]) -> None:
    """Kept only if some Goal asks."""
    if tally in act.state.cards.tallies:
        act.state.ledger.deeds += (tally,) * sum(look.ponies for look in looks)


def _couple(board: Board, ends: Edge, weight: int = 1, occasion: int = 0) -> Couple:
    one, other = ends
    ponies = board.state.ponies
    return Couple((ponies[one], ponies[other]), ((board.looks[one], board.looks[other]),), weight, occasion)


def couples(act: Action) -> dict[frozenset[str], Couple]:
    found = (_couple(act.board, ends, act.board.ship_weight) for ends in act.state.ships.values())
    return {frozenset(couple.cards): couple for couple in found}


def _broke(act: Action, edges: Iterable[Edge], *, follows: bool = False) -> None:
    """`follows`: the effect behind the last break-up caused these too, so they are the same occasion."""
    ledger = act.state.ledger
    occasion = ledger.broken[-1].occasion if follows and ledger.broken else len(ledger.broken)
    ledger.broken += tuple(_couple(act.board, ends, occasion=occasion) for ends in edges)


def _made(act: Action, edges: Iterable[Edge]) -> None:
    board = act.board
    act.state.ledger.made += tuple(_couple(board, ends, board.ship_weight) for ends in edges)


def _arrived(act: Action, *cards: str) -> None:
    act.state.last_move += cards
    act.undisguised += cards
    for card in cards:
        change = act.change_of(card)
        own = act.cards[change.infested_by or card].disguise
        if change.disguise and own and own.on_moving:
            # A new disguise is due, and the old one must win nothing meanwhile.
            act.change(card, change._replace(disguise=None))
    act.touch()


def _leaving(act: Action, cards: list[str], fate: Fate, seat: int | None) -> None:
    if act.cards.watchful:
        triggers.befall(act, cards, "left", seat=seat)
        lost = [
            c for c in cards if not any(piles.rebounds(act.state, c, way) for way in (None, "grid-discard"))
        ]
        triggers.befall(act, lost if fate == "discard" else (), "grid-discard", seat=seat)


def attach(act: Action, ship: str, one: Cell, other: Cell, pony: str | None = None) -> None:
    """Lay a Ship between two cells, with a Pony arriving at `other`."""
    if pony:
        act.state.ponies[other] = pony
        _arrived(act, pony)
    act.state.ships[ship] = edge(one, other)
    act.state.last_move += (ship,)
    act.touch()
    _made(act, [edge(one, other)])


def count_played(act: Action, pony: str) -> None:
    board = act.board
    act.state.ledger.ponies += (Played(pony, (board.looks[board.cells[pony]],)),)


def substitute(
    act: Action,
    cell: Cell,
    pony: str,
    fate: Fate = "discard",
    seat: int | None = None,
    *,
    follows: bool = False,
) -> str:
    """Put a Pony in another's place, keeping the Ships. Returns the one that left."""
    state = act.state
    edges = [state.ships[ship] for ship in act.board.ships_at(cell)]
    if fate != "held":
        triggers.befall(act, [state.ponies[cell]], "replaced", seat=seat)
    if fate == "discard" and piles.rebounds(state, state.ponies[cell], "replaced"):
        act.say("rebound", seat, cards=[state.ponies[cell]])
        fate = "hand"
    _leaving(act, [state.ponies[cell]], fate, seat)
    _broke(act, edges, follows=follows)
    outgoing, state.ponies[cell] = state.ponies[cell], pony
    _arrived(act, pony)
    _made(act, edges)
    _send(act, outgoing, fate, seat)
    return outgoing


def swap(act: Action, moves: Mapping[Cell, Cell]) -> None:
    """Move each Pony to the cell given for it, all at once. Ships stay where they are."""
    state = act.state
    changed = [
        (one, other)
        for one, other in state.ships.values()
        if {moves.get(one, one), moves.get(other, other)} != {one, other}
    ]
    _broke(act, changed)
    movers = {to: state.ponies[cell] for cell, to in moves.items()}
    places = {pony: place(to) for to, pony in reversed(movers.items())}
    broken = [(state.ponies[one], state.ponies[other]) for one, other in changed]
    act.say("swap", **facts.on_grid(act.board, list(places), to=places, broken=broken))
    record_ponies(act, "swapped-ponies", (act.board.looks[cell] for cell in moves))
    triggers.befall(act, places, "moved", "swapped")
    state.ponies.update(movers)
    _arrived(act, *movers.values())
    _made(act, changed)
    record(act, "swaps", len(movers))
    if len(act.board.anchors) > 1:
        tidy(act)  # A Start may have left an island that it alone was holding.


def lift(act: Action, cell: Cell, keeping: str | None = None, *, firing: bool = False) -> str:
    """Take up a Pony that is about to be put down again. Its Ships break, and all but one are discarded.

    `firing`: its power will fire when it lands.
    """
    triggers.befall(act, [act.state.ponies[cell]], "moved", firing=firing)
    ships = act.board.ships_at(cell)
    _broke(act, [act.state.ships[ship] for ship in ships])
    for ship in ships:
        del act.state.ships[ship]
        _send(act, ship, "held" if ship == keeping else "discard")
    act.touch()
    return act.state.ponies.pop(cell)


def remove(
    act: Action,
    cards: Iterable[str],
    fate: Fate = "discard",
    seat: int | None = None,
    *,
    follows: bool = False,
) -> None:
    """Take Ponies and Ships off the grid together, with whatever that strands. They go down on top.

    `seat` is whose doing it is, if not the current player's.
    """
    state, board = act.state, act.board
    chosen = list(cards)
    if state.start in chosen:
        chosen.remove(state.start)
        _succeed(act)
        board, follows = act.board, True
    _leaving(act, chosen, fate, seat)
    cells = {board.cells[card] for card in chosen if card in board.cells}
    loose = [ship for ship, ends in state.ships.items() if ship in chosen or not cells.isdisjoint(ends)]
    _broke(act, [state.ships[ship] for ship in loose], follows=follows)
    for ship in loose:
        del state.ships[ship]
        if ship not in chosen:
            _send(act, ship, "discard", seat)
    for cell in cells:
        del state.ponies[cell]
    act.touch()
    tidy(act, seat)
    for card in chosen:
        _send(act, card, fate, seat)
    if (loose or cells) and len(state.ponies) == 1 and "clears" not in state.ledger.deeds:
        record(act, "clears")


def tidy(act: Action, seat: int | None = None) -> None:
    """Discard whatever no longer reaches a Start card."""
    board = act.board
    connected = board.connected()
    if len(connected) < len(board.looks):
        stranded = [act.state.ponies[cell] for cell in board.ordered if cell not in connected]
        act.tell("stranded", **facts.removal(board, stranded))
        remove(act, stranded, seat=seat, follows=True)


def _send(act: Action, card: str, fate: Fate, seat: int | None = None) -> None:
    if fate == "held":
        return
    seat = act.doer if seat is None else seat
    for each in (*act.state.under.pop(card, ()), card):
        if fate == "hand":
            piles.give(act, seat, each)
        elif piles.rebounds(act.state, each, "grid-discard"):
            act.say("rebound", seat, cards=[each])
            piles.give(act, seat, each)
        else:
            piles.discard(act, each, seat)
            piles.trigger_discarded(act, each, seat)


def _succeed(act: Action) -> None:
    """Only a Start with spares can be discarded. Its successor keeps its Ships."""
    state = act.state
    old, new = state.start, state.chance.pick(state.spare_starts)
    state.start, state.face_down = new, False
    state.spare_starts = tuple(old if spare == new else spare for spare in state.spare_starts)
    told = facts.replacement(act.board, new, old)
    substitute(act, act.board.cells[old], new, "held")
    act.tell("start.succeeds", **told)
