"""Laying out the grid afresh, in steps that each leave it whole."""

from collections.abc import Iterator
from functools import partial

from engine.core.prompt import Answer, Effect, Option, Step
from engine.core.text import Text
from engine.shipfic.cards import verbs
from engine.shipfic.rules import facts, triggers
from engine.shipfic.rules.action import Action, Source
from engine.shipfic.rules.ask import (
    DONE,
    choose_lazily,
    gap_option,
    pony_option,
    ship_options,
    spot_step,
    where_to,
)
from engine.shipfic.rules.powers.swaps import swap_options, swap_picked
from engine.shipfic.rules.zones import grid
from engine.shipfic.state.board import Board
from engine.shipfic.state.cells import Cell, place, reach, read_cell, read_edge
from engine.shipfic.state.spots import landings, open_gaps

REARRANGE = "rearrange"
MOST_STEPS = 200


def _loose_ends(board: Board) -> list[Cell]:
    """Ponies that hold on by one Ship. Any layout can be reached by moving these, and swapping."""
    ends = [c for c in board.allowing("move") if len(board.links[c]) == 1 and not board.looks[c].start]
    return [cell for cell in ends if landings(board, cell, board.ordered)]


def _spare_ships(board: Board) -> dict[str, list[Option]]:
    """For each Ship, the gaps that it could move to without cutting anything off."""
    gaps, moves = open_gaps(board, board.looks), {}
    for ship, (one, other) in board.state.ships.items() if gaps else ():
        links = {**board.links, one: [c for c in board.links[one] if c != other]}
        links[other] = [cell for cell in links[other] if cell != one]
        held = set(reach(links, board.anchors, board.looks))
        whole = len(held) == len(board.looks)
        if fitting := [gap for gap in gaps if whole or (gap[0] in held) != (gap[1] in held)]:
            moves[ship] = [gap_option(board, gap) for gap in fitting]
    return moves


def _options(board: Board) -> Iterator[Option]:
    def spots(cell: Cell) -> Step:
        return spot_step(board, where_to(board.title(cell)), landings(board, cell, board.ordered))

    def swaps() -> Step:
        return Step(Text("Who moves?"), swap_options(board, movable))

    if len(movable := board.allowing("move")) > 1:
        yield Option("swap", Text("Swap two Ponies"), then=swaps)
    if ends := [pony_option(board, cell, partial(spots, cell)) for cell in _loose_ends(board)]:
        yield Option("move", Text("Move a Pony with one Ship"), then=partial(Step, Text("Who moves?"), ends))
    moves = _spare_ships(board)
    if ships := ship_options(board, moves):
        for ship in ships:
            ship.then = partial(Step, Text("Where does the Ship go?"), moves[ship.id])
        yield Option("ship", Text("Move a Ship"), then=partial(Step, Text("Which Ship?"), ships))


def take_step(act: Action, answer: Answer) -> None:
    match answer:
        case ["swap", *ponies]:
            swap_picked(act, ponies)
        case ["move", pony, spot, partner]:
            cells = act.board.cells
            (ship,) = act.board.ships_at(cells[pony])
            grid.lift(act, cells[pony], keeping=ship)
            grid.attach(act, ship, cells[partner], read_cell(spot), pony)
        case ["ship", ship, gap]:
            grid.attach(act, ship, *read_edge(gap))


def rearrange(verb: verbs.Rearrange, act: Action, source: Source) -> Effect[None]:
    state = act.state
    if len(state.ponies) + len(state.ships) < verb.least_cards:
        return
    ledger, before = state.ledger, act.board
    kept, couples = (ledger.made, ledger.broken, ledger.deeds), grid.couples(act)
    pending, set_off = act.pending.copy(), act.set_off.copy()
    for _ in range(MOST_STEPS):
        text = Text("rearrange the grid, a step at a time. Goals are checked when you are done.")
        answer = yield from choose_lazily(act, source, REARRANGE, text, partial(_options, act.board), DONE)
        if answer in ((), (DONE.id,)):
            break
        take_step(act, answer)
    if act.board is not before:
        # Only the difference between the first layout and the last counts for Goals.
        ledger.made, ledger.broken, ledger.deeds = kept
        now = grid.couples(act)
        ledger.made += tuple(couple for pair, couple in now.items() if pair not in couples)
        gone = [couple for pair, couple in couples.items() if pair not in now]
        ledger.broken += tuple(couple._replace(weight=1, occasion=len(ledger.broken)) for couple in gone)
        moved = {
            pony: place(cell) for pony, cell in act.board.cells.items() if cell != before.cells.get(pony)
        }
        broken = [couple.cards for couple in gone]
        act.say("rearrange", **facts.on_grid(before, list(moved), to=moved, broken=broken))
        act.pending, act.set_off = pending, set_off
        triggers.befall(act, moved, "moved")
